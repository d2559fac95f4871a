import * as v from 'valibot';
import type { Collected } from '../formats/collect.ts';
import type { BoardText } from '../puzzle/board-text.ts';
import type { Cell } from '../puzzle/cells.ts';
import type { Typos } from '../puzzle/fix.ts';
import type { GridString } from '../puzzle/grid.ts';
import { boardText } from './board-text.ts';
import { bytes, nothing, takes } from './method.ts';
import { LARGEST_INPUT_BYTES, type NamedFile } from './named-file.ts';

/** What is on the Solve screen, as it is kept between launches. */
export interface SavedDraft {
  readonly board: BoardText;
  /** Whether anything about these clues' solution has been shown, which bars a best time. */
  readonly solutionSeen: boolean;
}

export const savedDraft: v.GenericSchema<SavedDraft> = v.strictObject({
  board: boardText,
  solutionSeen: v.boolean(),
});

export type Faulty = Typos &
  (
    | { readonly status: 'unsolvable' }
    | { readonly status: 'conflict'; readonly cells: readonly Cell[] }
    /** `cells` are all those on which the solutions disagree. */
    | {
        readonly status: 'multiple';
        readonly solution: GridString;
        readonly cells: readonly Cell[];
      }
  );

/** The verdict on some clues, and how long the solver took to reach it. */
export type Examination = { readonly ms: number } & (
  { readonly status: 'unique'; readonly solution: GridString } | Faulty
);

/** The start of a file or of pasted text. */
export type Contents = Collected<BoardText>;

export const solveMethods = {
  'solve.draft': takes(nothing).gives<SavedDraft>(),
  'solve.keepDraft': takes(savedDraft).gives(),
  /** For another screen that shows the solution of the draft's clues. */
  'solve.markSolutionSeen': takes(nothing).gives(),
  'solve.examine': takes(boardText).gives<Examination>(),
  'solve.read': takes(bytes(LARGEST_INPUT_BYTES)).gives<Contents>(),
  'solve.chooseFile': takes(v.picklist(['any', 'photo'])).gives<NamedFile | null>(),
  'solve.takeLaunchFile': takes(nothing).gives<NamedFile | null>(),
};

export interface SolveEvents {
  'solve.launchFileWaiting': undefined;
  'solve.solutionSeen': undefined;
}
