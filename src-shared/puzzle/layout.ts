import { symbolOf, type Cell, type Digit } from './cells.ts';
import { CLASSIC_RULES, isClassic, rulesKey, type Rules } from './rules.ts';

/** An index into a layout's houses. */
export type House = number;

export type HouseKind = 'row' | 'column' | 'box' | 'region' | 'diagonal' | 'window';

export interface BoxShape {
  readonly height: number;
  readonly width: number;
}

/**
 * Rules worked out into houses and peers, so that no other code does arithmetic on a size. It holds
 * functions: store and send its `rules`. Rows, columns and regions count from 0 here.
 */
export interface Layout {
  readonly rules: Rules;
  readonly size: number;
  readonly cells: readonly Cell[];
  readonly digits: readonly Digit[];
  /** The mask that holds every digit. */
  readonly allDigits: number;
  /** The usual boxes of this size. A jigsaw has none, but its notes are still set out this way. */
  readonly boxShape: BoxShape;
  /** Each house's cells in reading order: rows, columns, boxes or regions, diagonals, windows. */
  readonly houses: readonly (readonly Cell[])[];
  /** Each cell's row, column and box or region, then any other houses that it is in. */
  readonly housesOf: readonly (readonly House[])[];
  /** For each cell, those that cannot hold the same digit, in reading order. Cages count. */
  readonly peers: readonly (readonly Cell[])[];
  rowOf(cell: Cell): number;
  columnOf(cell: Cell): number;
  cellAt(row: number, column: number): Cell;
  /** The box or region that a cell is in. */
  regionOf(cell: Cell): House;
  kindOf(house: House): HouseKind;
  /** A house's number among those of its kind, from 1, as a person counts. */
  numberOf(house: House): number;
  /** Whether two cells are peers. */
  sees(a: Cell, b: Cell): boolean;
}

const range = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

/** As near to square as the size allows, and never higher than wide. */
export function boxShapeOf(size: number): BoxShape {
  let height = Math.floor(Math.sqrt(size));
  while (size % height !== 0) height--;
  return { height, width: size / height };
}

function housesByKind(rules: Rules): [HouseKind, Cell[][]][] {
  const { size, regions } = rules;
  const { height, width } = boxShapeOf(size);
  const lines = range(size);
  const boxAt = (top: number, left: number): Cell[] =>
    lines.map((slot) => (top + Math.floor(slot / width)) * size + left + (slot % width));
  const box = (index: number): Cell[] => boxAt(index - (index % height), (index % height) * width);
  const region = (index: number): Cell[] =>
    range(size * size).filter((cell) => regions?.[cell] === symbolOf(index + 1));
  // Windows stand one cell in from the edge, and one cell apart.
  const windowStarts = (side: number): number[] =>
    range(Math.floor((size - 1) / (side + 1))).map((index) => 1 + index * (side + 1));
  const windows = (): Cell[][] =>
    windowStarts(height).flatMap((top) => windowStarts(width).map((left) => boxAt(top, left)));
  const diagonals = (): Cell[][] => [
    lines.map((row) => row * size + row),
    lines.map((row) => row * size + size - 1 - row),
  ];
  return [
    ['row', lines.map((row) => lines.map((column) => row * size + column))],
    ['column', lines.map((column) => lines.map((row) => row * size + column))],
    regions ? ['region', lines.map(region)] : ['box', lines.map(box)],
    ['diagonal', rules.diagonals ? diagonals() : []],
    ['window', rules.windows ? windows() : []],
  ];
}

function compile(rules: Rules): Layout {
  const { size, cages = [] } = rules;
  const cellCount = size * size;
  const cells = range(cellCount);
  const byKind = housesByKind(rules);
  const houses = byKind.flatMap(([, ofKind]) => ofKind);
  const kinds = byKind.flatMap(([kind, ofKind]) => ofKind.map(() => kind));
  const housesOf = cells.map((): House[] => []);
  houses.forEach((members, house) => members.forEach((cell) => housesOf[cell].push(house)));

  const seen = new Uint8Array(cellCount * cellCount);
  for (const group of [...houses, ...cages.map((cage) => cage.cells)]) {
    for (const a of group) for (const b of group) if (a !== b) seen[a * cellCount + b] = 1;
  }
  const sees = (a: Cell, b: Cell): boolean => seen[a * cellCount + b] === 1;

  return {
    rules,
    size,
    cells,
    digits: range(size).map((index) => index + 1),
    allDigits: 2 ** size - 1,
    boxShape: boxShapeOf(size),
    houses,
    housesOf,
    peers: cells.map((cell) => cells.filter((other) => seen[cell * cellCount + other])),
    rowOf: (cell) => (cell / size) | 0,
    columnOf: (cell) => cell % size,
    cellAt: (row, column) => row * size + column,
    regionOf: (cell) => housesOf[cell][2],
    kindOf: (house) => kinds[house],
    numberOf: (house) => house - kinds.indexOf(kinds[house]) + 1,
    sees,
  };
}

export const CLASSIC: Layout = compile(CLASSIC_RULES);

/** Every jigsaw and Killer has rules of its own, so only the latest are kept. */
const KEPT_LAYOUTS = 64;
const compiled = new Map<string, Layout>();

/** Equal rules give the same object, so a view does not redraw when they arrive again over IPC. */
export function layoutOf(rules: Rules): Layout {
  if (isClassic(rules)) return CLASSIC;
  const key = rulesKey(rules);
  const layout = compiled.get(key) ?? compile(rules);
  compiled.delete(key);
  compiled.set(key, layout);
  const [oldest] = compiled.keys();
  if (compiled.size > KEPT_LAYOUTS) compiled.delete(oldest);
  return layout;
}

/** The houses that hold all of these cells. */
export const housesHolding = ({ housesOf }: Layout, cells: readonly Cell[]): House[] =>
  housesOf[cells[0]].filter((house) => cells.every((cell) => housesOf[cell].includes(house)));
