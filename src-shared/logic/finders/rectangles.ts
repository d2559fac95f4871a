import { bitOf, countOf, digitsOf, lowestDigit, type Mask } from '../../puzzle/candidates.ts';
import type { Candidate, Cell, Digit } from '../../puzzle/cells.ts';
import { housesHolding, type House } from '../../puzzle/layout.ts';
import { removal, type Rectangle, type Step } from '../../puzzle/step.ts';
import { easiestFirst, plusTenths } from '../scale.ts';
import type { SolvingState } from '../solving-state.ts';
import { perLayout } from '../tables.ts';
import { twoDigitCells } from './links.ts';
import { subsetsWith } from './subsets.ts';

/** Blanks that could end up holding just one pair of digits, twice in each house they touch. */
export interface DeadlyPattern {
  /** A rectangle's are in order round it. */
  readonly corners: readonly Cell[];
  readonly pair: Mask;
  /** The corners that have other digits too, and those digits. */
  readonly roof: readonly Cell[];
  readonly extras: Mask;
}

/** What a type of rectangle concludes from a pattern, and the part of the evidence that it adds. */
interface Conclusion extends Pick<Rectangle, 'subset' | 'confined'> {
  readonly eliminations: readonly Candidate[];
  readonly tenths?: number;
}

/** For each cell, the rectangles in exactly two boxes that have it as their first corner. */
const rectanglesByCorner = perLayout(({ cells, cellAt, rowOf, columnOf, regionOf }) => {
  function listAt(cell: Cell): Cell[][] {
    const found: Cell[][] = [];
    for (const far of cells) {
      const inRow = cellAt(rowOf(cell), columnOf(far));
      const inColumn = cellAt(rowOf(far), columnOf(cell));
      if (inRow === cell || inColumn === cell) continue;
      if ((regionOf(inRow) === regionOf(cell)) === (regionOf(inColumn) === regionOf(cell)))
        continue;
      found.push([cell, inRow, far, inColumn]);
    }
    return found;
  }
  const known = new Array<Cell[][] | undefined>(cells.length);
  return (cell: Cell): Cell[][] => (known[cell] ??= listAt(cell));
});

export function patternOf(
  { candidates }: SolvingState,
  corners: readonly Cell[],
  pair: Mask,
): DeadlyPattern {
  const roof = corners.filter((cell) => candidates[cell] & ~pair);
  const extras = roof.reduce((mask, cell) => mask | candidates[cell], 0) & ~pair;
  return { corners, pair, roof, extras };
}

/** A corner may have lost one of the pair: the swap would be a solution of the givens even so. */
function rectanglesOf(state: SolvingState): DeadlyPattern[] {
  const { candidates } = state;
  const rectanglesAt = rectanglesByCorner(state.layout);
  const patterns: DeadlyPattern[] = [];
  for (const first of state.allowsUniqueness ? state.cached(twoDigitCells) : []) {
    const pair = candidates[first];
    for (const corners of rectanglesAt(first)) {
      const beside = candidates[corners[1]] & candidates[corners[3]] & pair;
      const opposite = candidates[corners[2]] & pair;
      if (!beside || !opposite || (beside | opposite) !== pair) continue;
      if (corners.some((cell) => cell < first && candidates[cell] === pair)) continue;
      patterns.push(patternOf(state, corners, pair));
    }
  }
  return patterns;
}

function isConfined(
  state: SolvingState,
  pattern: DeadlyPattern,
  digit: Digit,
  house: House,
): boolean {
  const corners = state.tables.slotsOf(house, pattern.corners);
  const places = state.places(house, digit);
  return places !== 0 && (places & ~corners) === 0;
}

const isAdjacent = ({ layout }: SolvingState, { roof }: DeadlyPattern): boolean =>
  roof.length === 2 && layout.sees(roof[0], roof[1]);

const loneRoof = (state: SolvingState, { roof, pair }: DeadlyPattern): Conclusion[] =>
  roof.length === 1 ? [{ eliminations: state.candidatesIn(roof, pair) }] : [];

const loneExtra = (state: SolvingState, { roof, extras }: DeadlyPattern): Conclusion[] =>
  roof.length > 1 && countOf(extras) === 1
    ? [{ eliminations: state.seeing(roof, lowestDigit(extras)) }]
    : [];

/** The roof acts as one cell that holds the extras, and so completes a naked subset. */
function* roofInSubset(state: SolvingState, pattern: DeadlyPattern): Iterable<Conclusion> {
  for (const found of isAdjacent(state, pattern)
    ? subsetsWith(state, pattern.roof, pattern.extras)
    : []) {
    const { house, cells } = found.subset;
    // Sudoku Explainer may see it as the hidden subset of the house's other blanks.
    const others = countOf(state.blanksIn(house)) - pattern.roof.length - cells.length;
    yield { ...found, tenths: Math.min(cells.length, others) };
  }
}

function* confinedToRoof(state: SolvingState, pattern: DeadlyPattern): Iterable<Conclusion> {
  for (const house of isAdjacent(state, pattern) ? housesHolding(state.layout, pattern.roof) : []) {
    for (const digit of digitsOf(pattern.pair)) {
      if (!isConfined(state, pattern, digit, house)) continue;
      const eliminations = state.candidatesIn(pattern.roof, pattern.pair & ~bitOf(digit));
      yield { eliminations, confined: { digit, houses: [house] } };
    }
  }
}

function* confinedToCorners(state: SolvingState, pattern: DeadlyPattern): Iterable<Conclusion> {
  const { roof } = pattern;
  if (roof.length !== 2 || isAdjacent(state, pattern)) return;
  for (const digit of digitsOf(pattern.pair)) {
    for (const rowsThenColumns of [0, 1]) {
      const houses = roof.map((cell) => state.layout.housesOf[cell][rowsThenColumns]);
      if (!houses.every((house) => isConfined(state, pattern, digit, house))) continue;
      yield { eliminations: state.candidatesIn(roof, bitOf(digit)), confined: { digit, houses } };
    }
  }
}

function* confinedBesideCorner(state: SolvingState, pattern: DeadlyPattern): Iterable<Conclusion> {
  const { corners, roof, pair } = pattern;
  for (const corner of roof.length > 0 ? corners : []) {
    if (roof.includes(corners[(corners.indexOf(corner) + 2) % 4])) continue;
    const houses = state.layout.housesOf[corner].slice(0, 2);
    for (const digit of digitsOf(pair)) {
      if (!houses.every((house) => isConfined(state, pattern, digit, house))) continue;
      const eliminations = state.candidatesIn([corner], pair & ~bitOf(digit));
      yield { eliminations, confined: { digit, houses } };
    }
  }
}

const TYPES = {
  'unique-rectangle-1': { rating: 4.5, conclude: loneRoof },
  'unique-rectangle-2': {
    rating: 4.5,
    conclude: (state, pattern) => (isAdjacent(state, pattern) ? loneExtra(state, pattern) : []),
  },
  'unique-rectangle-3': { rating: 4.5, conclude: roofInSubset },
  'unique-rectangle-4': { rating: 4.5, conclude: confinedToRoof },
  'unique-rectangle-5': {
    rating: 4.5,
    conclude: (state, pattern) => (isAdjacent(state, pattern) ? [] : loneExtra(state, pattern)),
  },
  'unique-rectangle-6': { rating: 4.7, conclude: confinedToCorners },
  'hidden-rectangle': { rating: 4.8, conclude: confinedBesideCorner },
} satisfies Record<
  string,
  {
    rating: number;
    conclude: (state: SolvingState, pattern: DeadlyPattern) => Iterable<Conclusion>;
  }
>;

/** What 4, 6 and 8 corners add to a rating. */
const LOOP_TENTHS = [0, 1, 2];

export type RectangleType = keyof typeof TYPES;

export function rectangles(
  state: SolvingState,
  type: RectangleType,
  patterns: readonly DeadlyPattern[] = state.cached(rectanglesOf),
): Step<Rectangle>[] {
  const steps: Step<Rectangle>[] = [];
  for (const pattern of patterns) {
    const { corners, pair } = pattern;
    const conclusions: Iterable<Conclusion> = TYPES[type].conclude(state, pattern);
    for (const { eliminations, tenths = 0, ...detail } of conclusions) {
      if (eliminations.length === 0) continue;
      const whole = corners.every((cell) => (state.candidates[cell] & pair) === pair);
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
            candidates: state.candidatesIn(corners, state.layout.allDigits),
            whole,
            ...detail,
          },
        ),
      );
    }
  }
  return easiestFirst(steps);
}
