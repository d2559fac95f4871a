import * as v from 'valibot';
import { layoutFor, type BoardText } from '../puzzle/board-text.ts';
import { gridTotal } from '../puzzle/cages.ts';
import { gridOf, gridStringOf } from '../puzzle/grid.ts';
import { rulesProblems } from '../puzzle/rules-problems.ts';
import { LARGEST_SIZE, SMALLEST_SIZE, type Rules } from '../puzzle/rules.ts';
import { text, wholeNumber } from './method.ts';

export const MOST_CELLS = LARGEST_SIZE ** 2;

/** A 16×16 cage of eight cells can have 526 combinations. */
const LONGEST_COMBINATIONS = 5000;

const grid = text(MOST_CELLS);

const cage = v.strictObject({
  sum: wholeNumber(0, gridTotal(LARGEST_SIZE)),
  cells: v.pipe(v.array(wholeNumber(0, MOST_CELLS - 1)), v.maxLength(MOST_CELLS)),
});

/** Rules of the right shape, which may be half drawn or faulty. */
export const draftRules: v.GenericSchema<Rules> = v.strictObject({
  size: wholeNumber(SMALLEST_SIZE, LARGEST_SIZE),
  regions: v.optional(grid),
  diagonals: v.optional(v.boolean()),
  windows: v.optional(v.boolean()),
  cages: v.optional(v.pipe(v.array(cage), v.maxLength(MOST_CELLS))),
});

/** Rules that describe a grid. */
const rules: v.GenericSchema<Rules> = v.config(
  v.pipe(
    draftRules,
    v.check((given) => rulesProblems(given).length === 0, 'The rules describe no grid'),
  ),
  { abortPipeEarly: true },
);

const masks: v.GenericSchema<readonly number[]> = v.pipe(
  v.array(wholeNumber(0, 2 ** LARGEST_SIZE - 1)),
  v.maxLength(MOST_CELLS),
);

const combinations: v.GenericSchema<readonly string[]> = v.pipe(
  v.array(text(LONGEST_COMBINATIONS)),
  v.maxLength(MOST_CELLS),
);

function fitsItsRules(board: BoardText): boolean {
  const { cells, size, allDigits } = layoutFor(board);
  const isGrid = (symbols: string): boolean =>
    symbols.length === cells.length &&
    gridStringOf(gridOf(symbols).filter((digit) => digit <= size)) === symbols;
  const areMasks = (sets: readonly number[]): boolean =>
    sets.length === cells.length && sets.every((mask) => mask <= allDigits);
  return (
    [board.givens, board.digits, board.revealed].every((one) => one === undefined || isGrid(one)) &&
    [board.notes, board.ruledOut, board.struck].every((one) => one === undefined || areMasks(one))
  );
}

export const boardTextFields = {
  rules: v.optional(rules),
  givens: grid,
  digits: v.optional(grid),
  revealed: v.optional(grid),
  notes: v.optional(masks),
  ruledOut: v.optional(masks),
  struck: v.optional(masks),
  struckCombinations: v.optional(combinations),
  name: v.optional(text(1000)),
};

/** Adds the check that every layer has the cells and digits of the board's own rules. */
export const checkedAgainstRules = <Board extends BoardText>(
  schema: v.GenericSchema<Board>,
): v.GenericSchema<Board> =>
  v.pipe(schema, v.check<Board, string>(fitsItsRules, 'The board does not fit its rules'));

export const boardText = checkedAgainstRules<BoardText>(v.strictObject(boardTextFields));
