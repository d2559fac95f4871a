import { coordinateOf, readTypedMove } from '../../../src-shared/game/move-box.ts';
import {
  blankCount,
  digitsIn,
  startingBoard,
  wrongCells,
  type BoardState,
} from '../../../src-shared/puzzle/board-state.ts';
import { candidateGridOf } from '../../../src-shared/puzzle/candidate-grid.ts';
import { symbolOf, type Cell } from '../../../src-shared/puzzle/cells.ts';
import type { Engine } from '../../../src-shared/puzzle/engine.ts';
import { gridStringOf, type Grid, type GridString } from '../../../src-shared/puzzle/grid.ts';
import type { Layout } from '../../../src-shared/puzzle/layout.ts';
import { t } from '../../../src-shared/text/index.ts';
import { counted } from '../../../src-shared/text/wording.ts';
import { isHelp } from '../input/prompt.ts';
import { listed } from '../output/english.ts';

export const HOW_TO_PLAY = `A move is a column, a row and a digit: c57 puts 7 in column c, row 5, and c50 erases it. You can also type undo, check, hint, help or quit.`;

/** What a typed line comes to. */
export interface Reply {
  readonly text: string;
  readonly tone: 'good' | 'bad' | 'plain';
  /** The board is worth drawing again, with these cells picked out. */
  readonly marked?: readonly Cell[];
}

/** A game that is played by lines of text. It knows nothing of terminals or of time. */
export class TerminalGame {
  readonly #engine: Engine;
  readonly #layout: Layout;
  readonly #solution: GridString;
  /** The newest is the board now. */
  readonly #boards: BoardState[];
  /** The board for which a hint has said where to look. */
  #hinted: BoardState | undefined;
  moves = 0;

  constructor(engine: Engine, givens: Grid, solution: Grid) {
    this.#engine = engine;
    this.#layout = engine.layout;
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

  async reply(line: string): Promise<Reply> {
    const word = line.toLowerCase();
    if (isHelp(line)) return { text: HOW_TO_PLAY, tone: 'plain' };
    if (word === 'undo') return this.#undo();
    if (word === 'check') return this.#check();
    if (word === 'hint') return this.#hint();
    return this.#move(line);
  }

  #move(line: string): Reply {
    const move = readTypedMove(this.#layout, this.#board, line);
    if ('fault' in move) {
      const more = /\d/.test(line) ? '' : ' Type help for the other commands.';
      return { text: t(move.message) + more, tone: 'bad' };
    }
    const { cell, digit } = move;
    const place = coordinateOf(this.#layout, cell);
    if (this.#board[cell].digit === digit) {
      return { text: `${place} is already ${digit ? symbolOf(digit) : 'empty'}.`, tone: 'plain' };
    }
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
    const done = digit ? `${symbolOf(digit)} in ${place}` : `${place} erased`;
    return { text: `${done}. ${counted(this.cellsLeft, 'cell')} left.`, tone: 'plain', marked: [] };
  }

  #undo(): Reply {
    if (this.#boards.length === 1) return { text: 'There is no move to undo.', tone: 'bad' };
    this.#boards.pop();
    return { text: 'Undone.', tone: 'plain', marked: [] };
  }

  /** A mistake comes first. Then where to look, and the digit only when asked again. */
  async #hint(): Promise<Reply> {
    const checked = this.#check();
    if (checked.tone === 'bad') return checked;
    const position = candidateGridOf(this.#layout, this.digits, { unique: true });
    const { steps } = (await this.#engine.loadLogic()).explain(position);
    const needed = steps.slice(0, steps.findIndex(({ placements }) => placements.length > 0) + 1);
    const cell = needed.at(-1)?.placements[0].cell ?? this.digits.indexOf(0);
    const place = coordinateOf(this.#layout, cell);
    if (needed.length === 0 || this.#hinted === this.#board) {
      return { text: `${place} is ${this.#solution[cell]}.`, tone: 'plain', marked: [cell] };
    }
    this.#hinted = this.#board;
    const techniques = listed([
      ...new Set(needed.map(({ technique }) => t(`technique.${technique}`))),
    ]);
    return {
      text: `Look at ${place}: ${techniques}. Type hint again for the digit.`,
      tone: 'plain',
      marked: [cell],
    };
  }

  #check(): Reply {
    const marked = wrongCells(this.#board, this.#solution);
    if (marked.length === 0) return { text: 'Everything is right so far.', tone: 'good' };
    const places = listed(marked.map((cell) => coordinateOf(this.#layout, cell)));
    return { text: `${counted(marked.length, 'mistake')}: ${places}.`, tone: 'bad', marked };
  }
}
