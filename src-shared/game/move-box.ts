import type { BoardState } from '../puzzle/board-state.ts';
import { cageAt } from '../puzzle/cages.ts';
import { COLUMN_LETTERS, symbolOf, type Candidate, type Cell } from '../puzzle/cells.ts';
import type { Layout } from '../puzzle/layout.ts';
import { message, type Message } from '../text/message.ts';
import { houseMessage } from '../text/places.ts';

export interface MoveFault {
  readonly fault: 'length' | 'form' | 'given' | 'repeat';
  readonly message: Message;
}

export const coordinateOf = (layout: Layout, cell: Cell): string =>
  `${COLUMN_LETTERS[layout.columnOf(cell)]}${layout.rowOf(cell) + 1}`;

/** The move that is given as an example, which must be one that this board has. */
export const exampleMove = (size: number): { row: number; digit: number } =>
  size < 7 ? { row: 2, digit: 4 } : { row: 5, digit: 7 };

const exampleOf = (size: number): Message => message('move.example', exampleMove(size));

function parse(layout: Layout, text: string): Candidate | MoveFault {
  const { size } = layout;
  const typed = [...text.toLowerCase().replace(/\s/g, '')];
  if (typed.length < 3 || typed.length > 2 + String(size).length) {
    return {
      fault: 'length',
      message: message(size > 9 ? 'move.lengthLarge' : 'move.length', {
        count: typed.length,
        example: exampleOf(size),
      }),
    };
  }
  const column = COLUMN_LETTERS.slice(0, size).indexOf(typed[0]);
  const row = layout.digits.map(String).indexOf(typed.slice(1, -1).join(''));
  const digit = ['0', ...layout.digits.map(symbolOf)].indexOf(
    typed[typed.length - 1].toUpperCase(),
  );
  return Math.min(column, row, digit) < 0
    ? {
        fault: 'form',
        message: message('move.form', {
          lastColumn: COLUMN_LETTERS[size - 1],
          size,
          example: exampleOf(size),
        }),
      }
    : { cell: layout.cellAt(row, column), digit };
}

/** Reads a typed move such as `c57`. A last digit of 0 erases. */
export function readTypedMove(
  layout: Layout,
  board: BoardState,
  text: string,
): Candidate | MoveFault {
  const move = parse(layout, text);
  if ('fault' in move) return move;
  const { cell, digit } = move;
  if (board[cell].given) {
    return { fault: 'given', message: message('move.given', { cell: coordinateOf(layout, cell) }) };
  }
  for (const house of digit ? layout.housesOf[cell] : []) {
    const twin = layout.houses[house].find(
      (other) => other !== cell && board[other].digit === digit,
    );
    if (twin === undefined) continue;
    const where =
      layout.kindOf(house) === 'column'
        ? message('place.column', { count: 1, numbers: COLUMN_LETTERS[layout.columnOf(cell)] })
        : houseMessage(layout, house);
    const values = { digit: symbolOf(digit), cell: coordinateOf(layout, twin), house: where };
    return { fault: 'repeat', message: message('move.repeat', values) };
  }
  const twin = cageAt(layout.rules, cell)?.cells.find(
    (other) => other !== cell && board[other].digit === digit,
  );
  if (!digit || twin === undefined) return move;
  const values = { digit: symbolOf(digit), cell: coordinateOf(layout, twin) };
  return { fault: 'repeat', message: message('move.repeatInCage', values) };
}
