import type { BoardState } from '../puzzle/board-state.ts';
import type { Mask } from '../puzzle/candidates.ts';
import type { Candidate, Cell, Digit } from '../puzzle/cells.ts';
import type { Mode } from './edits.ts';
import type { HintAction } from './hint.ts';
import type { NoteMode } from './notes.ts';

export interface EnterAction {
  readonly type: 'enter';
  readonly mode: Mode;
  readonly cells: readonly Cell[];
  /** In digit mode, 0 takes the digit out and leaves the notes. */
  readonly digit: Digit;
  /** A digit that is already there comes out. Notes and colours always do. */
  readonly toggle?: boolean;
}

export interface Strike {
  readonly type: 'strike';
  readonly cells: readonly Cell[];
  readonly digit: Digit;
  /** Where none of the cells has the candidate, it comes back. */
  readonly toggle?: boolean;
}

/** One that is struck out already comes back. */
export interface CombinationStrike {
  readonly type: 'strike-combination';
  /** Any cell of the cage. */
  readonly cell: Cell;
  readonly digits: Mask;
}

interface NoteColouring {
  readonly type: 'colour-note';
  readonly cells: readonly Cell[];
  readonly digit: Digit;
  readonly colour: number;
}

interface Erasure {
  readonly type: 'erase';
  readonly mode: Mode;
  readonly cells: readonly Cell[];
  readonly autoNotes?: boolean;
}

/** What can be done to a board without touching its clues or knowing its solution. */
export type PlayerAction =
  | EnterAction
  | HintAction
  | Strike
  | CombinationStrike
  | NoteColouring
  | Erasure
  | { readonly type: 'fill-notes'; readonly mode: NoteMode }
  | { readonly type: 'undo' | 'redo' | 'restart' };

export type Action =
  | PlayerAction
  | ({ readonly type: 'reveal' } & Candidate)
  /** A digit of 0 takes a clue out. */
  | { readonly type: 'set-clues'; readonly clues: readonly Candidate[] }
  | { readonly type: 'replace'; readonly board: BoardState };
