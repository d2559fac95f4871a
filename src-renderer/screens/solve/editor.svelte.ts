import type { Action } from '../../../src-shared/editing/actions.ts';
import {
  changesBetween,
  hasAnswers,
  type BoardState,
  type Change,
} from '../../../src-shared/puzzle/board-state.ts';
import type { BoardText } from '../../../src-shared/puzzle/board-text.ts';
import type { Cell } from '../../../src-shared/puzzle/cells.ts';
import type { Layout } from '../../../src-shared/puzzle/layout.ts';
import { call, on } from '../../services/api.ts';
import { afterAction, draftOf, textOf, withPuzzle, withSolutionSeen, type Draft } from './draft.ts';
import type { Layer } from './typing.ts';

const changesDigitOrClue = ({ before, after }: Change): boolean =>
  before.digit !== after.digit || before.given !== after.given;

/** Holds the draft on the Solve screen. Main saves every change at once. */
export class Editor {
  layer = $state<Layer>('clues');
  /** Goes up whenever a digit on the board changes, and never comes back down. */
  revision = $state(0);
  #draft: Draft;

  constructor(draft: Draft) {
    this.#draft = $state.raw(draft);
  }

  get draft(): Draft {
    return this.#draft;
  }

  set draft(next: Draft) {
    const { board, solutionSeen } = this.#draft;
    this.#draft = next;
    if (next.board === board && next.solutionSeen === solutionSeen) return;
    void call('solve.keepDraft', { board: textOf(next), solutionSeen: next.solutionSeen });
    if (changesBetween(board, next.board).some(changesDigitOrClue)) this.revision++;
  }

  get layout(): Layout {
    return this.draft.layout;
  }

  get board(): BoardState {
    return this.draft.board;
  }

  get text(): BoardText {
    return textOf(this.draft);
  }

  act(action: Action): void {
    this.draft = afterAction(this.draft, action);
  }

  pick(cell: Cell): void {
    this.draft = { ...this.draft, caret: { cell, typed: false } };
  }

  open(puzzle: BoardText): void {
    this.draft = withPuzzle(this.draft, puzzle);
    this.revision++;
    this.layer = hasAnswers(this.board) ? 'answers' : 'clues';
  }

  markSolutionSeen(): void {
    this.draft = withSolutionSeen(this.draft);
  }
}

/** One for the life of the page, so that Undo still works after a visit to another screen. */
export const editor = new Editor(draftOf(await call('solve.draft')));
on('solve.solutionSeen', () => editor.markSolutionSeen());
