import * as v from 'valibot';
import { layoutFor, type BoardText } from '../puzzle/board-text.ts';
import { gridOf, gridStringOf } from '../puzzle/grid.ts';
import { CLASSIC_RULES, LARGEST_SIZE, type Rules } from '../puzzle/rules.ts';
import { text, wholeNumber } from './method.ts';

export const MOST_CELLS = LARGEST_SIZE ** 2;

/** The rules that there is an engine for. */
export const rules: v.GenericSchema<Rules> = v.strictObject({
  size: v.literal(CLASSIC_RULES.size),
});

const grid = text(MOST_CELLS);
const masks: v.GenericSchema<readonly number[]> = v.pipe(
  v.array(wholeNumber(0, 2 ** LARGEST_SIZE - 1)),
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
  name: v.optional(text(1000)),
};

/** Adds the check that every layer has the cells and digits of the board's own rules. */
export const checkedAgainstRules = <Board extends BoardText>(
  schema: v.GenericSchema<Board>,
): v.GenericSchema<Board> =>
  v.pipe(schema, v.check<Board, string>(fitsItsRules, 'The board does not fit its rules'));

export const boardText = checkedAgainstRules<BoardText>(v.strictObject(boardTextFields));
