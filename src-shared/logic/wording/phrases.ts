import { columnOf, rowOf } from '../../classic/cells.ts';
import { houseWords } from '../../classic/houses.ts';
import type { Candidate, Cell, Digit } from '../../puzzle/cells.ts';
import { cellName, CLASSIC, type House } from '../../puzzle/layout.ts';
import { listed } from '../../wording.ts';

const inOrder = (numbers: readonly number[]): number[] => numbers.toSorted((a, b) => a - b);

export const numberWord = (count: number): string =>
  ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'][count] ??
  String(count);

/** `a 5`, `an 8`. */
export const aDigit = (digit: Digit): string => `${digit === 8 ? 'an' : 'a'} ${digit}`;

/** `row`, `column` or `box`. */
export const kindOf = (house: House): string => houseWords(house).split(' ')[0];

/** `rows 1 and 4`, or `row 1 and box 2`. */
export function housesWords(houses: readonly House[], conjunction = 'and'): string {
  const kinds = new Set(houses.map(kindOf));
  const sorted = inOrder(houses);
  if (houses.length === 1 || kinds.size > 1) return listed(sorted.map(houseWords), conjunction);
  const numbers = sorted.map((house) => (house % 9) + 1);
  const plural = kinds.has('box') ? 'boxes' : `${kindOf(houses[0])}s`;
  return `${plural} ${listed(numbers, conjunction)}`;
}

/** How a sentence names cells. */
export type Naming = (cells: readonly Cell[], conjunction?: string) => string;

/** `r1c2, r1c5 and r4c5`: for patterns with too many cells to spell out. */
export const shortNames: Naming = (cells, conjunction) =>
  listed(
    inOrder(cells).map((cell) => cellName(CLASSIC, cell)),
    conjunction,
  );

/** `column 2`, `columns 2 and 5`, `column 2 or 5`: lines by their numbers from 0. */
export function linesWords(kind: string, lines: readonly number[], conjunction = 'and'): string {
  const plural = lines.length > 1 && conjunction === 'and' ? 's' : '';
  const numbers = inOrder(lines).map((line) => line + 1);
  return `${kind}${plural} ${listed(numbers, conjunction)}`;
}

const linesAmong = (cells: readonly Cell[], lineOf: (cell: Cell) => number): number[] =>
  inOrder([...new Set(cells.map(lineOf))]);

/** `row 1, columns 2 and 5`, a line at a time. */
export const longNames: Naming = (cells, conjunction = 'and') => {
  const byRow = linesAmong(cells, rowOf).length <= linesAmong(cells, columnOf).length;
  const [along, across] = byRow ? [rowOf, columnOf] : [columnOf, rowOf];
  const [kind, otherKind] = byRow ? ['row', 'column'] : ['column', 'row'];
  return linesAmong(cells, along)
    .map((line) => {
      const others = cells.filter((cell) => along(cell) === line).map(across);
      return `${kind} ${line + 1}, ${linesWords(otherKind, others, conjunction)}`;
    })
    .join(`, ${conjunction} `);
};

/** Long names, unless the cells are too scattered for those to be read. */
export const namingFor = (...lists: (readonly Cell[])[]): Naming =>
  lists.every((cells) => [rowOf, columnOf].some((line) => linesAmong(cells, line).length <= 2))
    ? longNames
    : shortNames;

export const digitsAmong = (candidates: readonly Candidate[]): Digit[] =>
  inOrder([...new Set(candidates.map(({ digit }) => digit))]);

export const cellsAmong = (candidates: readonly Candidate[], digit?: Digit): Cell[] =>
  inOrder([
    ...new Set(
      candidates.filter((one) => (digit ?? one.digit) === one.digit).map(({ cell }) => cell),
    ),
  ]);

/** `That rules out 3 and 5 in r1c2; and 7 in r4c4.` */
export function ruledOut(eliminations: readonly Candidate[], names = shortNames): string {
  const byCells = new Map<string, Digit[]>();
  for (const digit of digitsAmong(eliminations)) {
    const cells = names(cellsAmong(eliminations, digit));
    byCells.set(cells, [...(byCells.get(cells) ?? []), digit]);
  }
  const parts = [...byCells].map(([cells, digits]) => `${listed(digits)} in ${cells}`);
  const last = parts.length > 1 ? `; and ${parts.pop()}` : '';
  return `That rules out ${parts.join('; ')}${last}.`;
}
