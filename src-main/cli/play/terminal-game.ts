import { coordinateOf, readTypedMove } from '../../../src-shared/game/move-box.ts';
import {
  blankCount,
  digitsIn,
  startingBoard,
  wrongCells,
  type BoardState,
} from '../../../src-shared/puzzle/board-state.ts';
import { symbolOf, type Cell } from '../../../src-shared/puzzle/cells.ts';
import { gridStringOf, type Grid, type GridString } from '../../../src-shared/puzzle/grid.ts';
import type { Layout } from '../../../src-shared/puzzle/layout.ts';
import { t } from '../../../src-shared/text/index.ts';
import { counted } from '../../../src-shared/text/wording.ts';
import { listed } from '../output/english.ts';

export const HOW_TO_PLAY = `A move is a column, a row and a digit: c57 puts 7 in column c, row 5, and c50 erases it. You can also type undo, check, help or quit.`;

/** What a typed line comes to. */
export interface Reply {
  readonly text: string;
  readonly tone: 'good' | 'bad' | 'plain';
  /** The board is worth drawing again, with these cells picked out. */
  readonly marked?: readonly Cell[];
}

/** A game that is played by lines of text. It knows nothing of terminals or of time. */
export class TerminalGame {
  readonly #layout: Layout;
  readonly #solution: GridString;
  /** The newest is the board now. */
  readonly #boards: BoardState[];
  moves = 0;

  constructor(layout: Layout, givens: Grid, solution: Grid) {
    this.#layout = layout;
    this.#solution = gridStringOf(solution);
    this.#boards = [startingBoard(gridStringOf(givens))];
  }

  get #board(): BoardState {
    return this.#boards[this.#boards.length - 1];
  }

  get digits(): Grid {
    return digitsIn(this.#board);
  }

  get cellsLeft(): number {
    return blankCount(this.#board);
  }

  get isSolved(): boolean {
    return gridStringOf(this.digits) === this.#solution;
  }

  reply(line: string): Reply {
    const word = line.toLowerCase();
    if (word === 'help' || word === '?') return { text: HOW_TO_PLAY, tone: 'plain' };
    if (word === 'undo') return this.#undo();
    if (word === 'check') return this.#check();
    return this.#move(line);
  }

  #move(line: string): Reply {
    const move = readTypedMove(this.#layout, this.#board, line);
    if ('fault' in move) return { text: t(move.message), tone: 'bad' };
    const { cell, digit } = move;
    this.#boards.push(this.#board.with(cell, { ...this.#board[cell], digit }));
    this.moves++;
    // No digit repeats, so only a cage's sum can be at fault.
    if (this.cellsLeft === 0 && !this.isSolved) {
      return {
        text: 'The grid is full, but a cage does not add up. Type check to see where.',
        tone: 'bad',
        marked: [],
      };
    }
    const place = coordinateOf(this.#layout, cell);
    const done = digit ? `${symbolOf(digit)} in ${place}` : `${place} erased`;
    return { text: `${done}. ${counted(this.cellsLeft, 'cell')} left.`, tone: 'plain', marked: [] };
  }

  #undo(): Reply {
    if (this.#boards.length === 1) return { text: 'There is no move to undo.', tone: 'bad' };
    this.#boards.pop();
    return { text: 'Undone.', tone: 'plain', marked: [] };
  }

  #check(): Reply {
    const marked = wrongCells(this.#board, this.#solution);
    if (marked.length === 0) return { text: 'Everything is right so far.', tone: 'good' };
    const places = listed(marked.map((cell) => coordinateOf(this.#layout, cell)));
    return { text: `${counted(marked.length, 'mistake')}: ${places}.`, tone: 'bad', marked };
  }
}
