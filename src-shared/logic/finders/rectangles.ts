import { ALL_DIGITS, boxOf, cellAt, CELLS, columnOf, rowOf } from '../../classic/cells.ts';
import { HOUSES_OF, sees } from '../../classic/houses.ts';
import { bitOf, countOf, digitsOf, lowestDigit, type Mask } from '../../puzzle/candidates.ts';
import type { Candidate, Cell, Digit } from '../../puzzle/cells.ts';
import { CLASSIC, housesHolding, type House } from '../../puzzle/layout.ts';
import { removal, type Rectangle, type Step } from '../../puzzle/step.ts';
import { slotOf } from '../bits.ts';
import { easiestFirst, plusTenths } from '../scale.ts';
import type { Sheet } from '../sheet.ts';
import { twoDigitCells } from './links.ts';
import { subsetsWith } from './subsets.ts';

/** Blanks that could end up holding just one pair of digits, twice in each house they touch. */
export interface Frame {
  /** A rectangle's are in order round it. */
  readonly corners: readonly Cell[];
  readonly pair: Mask;
  /** The corners that have other digits too, and those digits. */
  readonly roof: readonly Cell[];
  readonly extras: Mask;
}

/** What a type of rectangle concludes from a frame, and the part of the evidence that it adds. */
interface Conclusion extends Pick<Rectangle, 'subset' | 'confined'> {
  readonly eliminations: readonly Candidate[];
  readonly tenths?: number;
}

const RECTANGLES = new Map<Cell, Cell[][]>();

/** The rectangles in exactly two boxes that have a cell as their first corner. */
function rectanglesAt(cell: Cell): Cell[][] {
  const known = RECTANGLES.get(cell);
  if (known) return known;
  const found: Cell[][] = [];
  for (const far of CELLS) {
    const inRow = cellAt(rowOf(cell), columnOf(far));
    const inColumn = cellAt(rowOf(far), columnOf(cell));
    if (inRow === cell || inColumn === cell) continue;
    if ((boxOf(inRow) === boxOf(cell)) === (boxOf(inColumn) === boxOf(cell))) continue;
    found.push([cell, inRow, far, inColumn]);
  }
  RECTANGLES.set(cell, found);
  return found;
}

export function frameOf({ candidates }: Sheet, corners: readonly Cell[], pair: Mask): Frame {
  const roof = corners.filter((cell) => candidates[cell] & ~pair);
  const extras = roof.reduce((mask, cell) => mask | candidates[cell], 0) & ~pair;
  return { corners, pair, roof, extras };
}

/** A corner may have lost one of the pair: the swap would be a solution of the givens even so. */
function rectanglesOf(sheet: Sheet): Frame[] {
  const { candidates } = sheet;
  const frames: Frame[] = [];
  for (const first of sheet.unique ? sheet.surveyed(twoDigitCells) : []) {
    const pair = candidates[first];
    for (const corners of rectanglesAt(first)) {
      const beside = candidates[corners[1]] & candidates[corners[3]] & pair;
      const opposite = candidates[corners[2]] & pair;
      if (!beside || !opposite || (beside | opposite) !== pair) continue;
      if (corners.some((cell) => cell < first && candidates[cell] === pair)) continue;
      frames.push(frameOf(sheet, corners, pair));
    }
  }
  return frames;
}

function isConfined(sheet: Sheet, frame: Frame, digit: Digit, house: House): boolean {
  const corners = frame.corners.reduce((slots, cell) => slots | slotOf(house, cell), 0);
  const places = sheet.places(house, digit);
  return places !== 0 && (places & ~corners) === 0;
}

const isAdjacent = ({ roof }: Frame): boolean => roof.length === 2 && sees(roof[0], roof[1]);

const loneRoof = (sheet: Sheet, { roof, pair }: Frame): Conclusion[] =>
  roof.length === 1 ? [{ eliminations: sheet.candidatesIn(roof, pair) }] : [];

const loneExtra = (sheet: Sheet, { roof, extras }: Frame): Conclusion[] =>
  roof.length > 1 && countOf(extras) === 1
    ? [{ eliminations: sheet.seeing(roof, lowestDigit(extras)) }]
    : [];

/** The roof acts as one cell that holds the extras, and so completes a naked subset. */
function* roofInSubset(sheet: Sheet, frame: Frame): Iterable<Conclusion> {
  for (const found of isAdjacent(frame) ? subsetsWith(sheet, frame.roof, frame.extras) : []) {
    const { house, cells } = found.subset;
    // Sudoku Explainer may see it as the hidden subset of the house's other blanks.
    const others = countOf(sheet.blanksIn(house)) - frame.roof.length - cells.length;
    yield { ...found, tenths: Math.min(cells.length, others) };
  }
}

function* confinedToRoof(sheet: Sheet, frame: Frame): Iterable<Conclusion> {
  for (const house of isAdjacent(frame) ? housesHolding(CLASSIC, frame.roof) : []) {
    for (const digit of digitsOf(frame.pair)) {
      if (!isConfined(sheet, frame, digit, house)) continue;
      const eliminations = sheet.candidatesIn(frame.roof, frame.pair & ~bitOf(digit));
      yield { eliminations, confined: { digit, houses: [house] } };
    }
  }
}

function* confinedToCorners(sheet: Sheet, frame: Frame): Iterable<Conclusion> {
  const { roof } = frame;
  if (roof.length !== 2 || isAdjacent(frame)) return;
  for (const digit of digitsOf(frame.pair)) {
    for (const rowsThenColumns of [0, 1]) {
      const houses = roof.map((cell) => HOUSES_OF[cell][rowsThenColumns]);
      if (!houses.every((house) => isConfined(sheet, frame, digit, house))) continue;
      yield { eliminations: sheet.candidatesIn(roof, bitOf(digit)), confined: { digit, houses } };
    }
  }
}

function* confinedBesideCorner(sheet: Sheet, frame: Frame): Iterable<Conclusion> {
  const { corners, roof, pair } = frame;
  for (const corner of roof.length > 0 ? corners : []) {
    if (roof.includes(corners[(corners.indexOf(corner) + 2) % 4])) continue;
    const houses = HOUSES_OF[corner].slice(0, 2);
    for (const digit of digitsOf(pair)) {
      if (!houses.every((house) => isConfined(sheet, frame, digit, house))) continue;
      const eliminations = sheet.candidatesIn([corner], pair & ~bitOf(digit));
      yield { eliminations, confined: { digit, houses } };
    }
  }
}

const TYPES = {
  'unique-rectangle-1': { rating: 4.5, conclude: loneRoof },
  'unique-rectangle-2': {
    rating: 4.5,
    conclude: (sheet, frame) => (isAdjacent(frame) ? loneExtra(sheet, frame) : []),
  },
  'unique-rectangle-3': { rating: 4.5, conclude: roofInSubset },
  'unique-rectangle-4': { rating: 4.5, conclude: confinedToRoof },
  'unique-rectangle-5': {
    rating: 4.5,
    conclude: (sheet, frame) => (isAdjacent(frame) ? [] : loneExtra(sheet, frame)),
  },
  'unique-rectangle-6': { rating: 4.7, conclude: confinedToCorners },
  'hidden-rectangle': { rating: 4.8, conclude: confinedBesideCorner },
} satisfies Record<
  string,
  { rating: number; conclude: (sheet: Sheet, frame: Frame) => Iterable<Conclusion> }
>;

/** What 4, 6 and 8 corners add to a rating. */
const LOOP_TENTHS = [0, 1, 2];

export type RectangleType = keyof typeof TYPES;

export function rectangles(
  sheet: Sheet,
  type: RectangleType,
  frames: readonly Frame[] = sheet.surveyed(rectanglesOf),
): Step<Rectangle>[] {
  const steps: Step<Rectangle>[] = [];
  for (const frame of frames) {
    const { corners, pair } = frame;
    const conclusions: Iterable<Conclusion> = TYPES[type].conclude(sheet, frame);
    for (const { eliminations, tenths = 0, ...detail } of conclusions) {
      if (eliminations.length === 0) continue;
      const whole = corners.every((cell) => (sheet.candidates[cell] & pair) === pair);
      steps.push(
        removal(
          type,
          plusTenths(
            TYPES[type].rating,
            tenths + (whole ? 0 : 3) + (LOOP_TENTHS.at(corners.length / 2 - 2) ?? 5),
          ),
          eliminations,
          {
            kind: 'rectangle',
            corners,
            pair: digitsOf(pair),
            candidates: sheet.candidatesIn(corners, ALL_DIGITS),
            whole,
            ...detail,
          },
        ),
      );
    }
  }
  return easiestFirst(steps);
}
