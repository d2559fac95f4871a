import * as v from 'valibot';
import { EMPTY_GRID_STRING } from '../classic/grid.ts';
import type { Slide } from '../classic/solver/slides.ts';
import type { Typos } from '../classic/solver/typos.ts';
import type { Collected } from '../formats/collect.ts';
import type { Cell } from '../puzzle/cells.ts';
import type { GridString } from '../puzzle/grid.ts';
import { bytes, line, masks, nothing, takes, text } from './method.ts';
import { LARGEST_INPUT_BYTES, type NamedFile } from './named-file.ts';

export const draftSchema = v.strictObject({
  givens: line,
  answers: line,
  /** Digits that Nonet gave away. */
  revealed: line,
  /** Pencil marks that came with a file. */
  notes: masks,
  /** Candidates that hints have eliminated. */
  ruledOut: masks,
  name: text(300),
  /** Whether anything about these clues' solution has been shown, which bars a best time. */
  spoiled: v.boolean(),
});

/** What is on the Solve screen. */
export type Draft = v.InferOutput<typeof draftSchema>;

const NO_MASKS = new Array<number>(81).fill(0);

export const EMPTY_DRAFT: Draft = {
  givens: EMPTY_GRID_STRING,
  answers: EMPTY_GRID_STRING,
  revealed: EMPTY_GRID_STRING,
  notes: NO_MASKS,
  ruledOut: NO_MASKS,
  name: '',
  spoiled: false,
};

export type Faulty = Typos & { readonly slides: readonly Slide[] } & (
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
export type Contents = Collected<Draft>;

export const solveMethods = {
  'solve.draft': takes(nothing).gives<Draft>(),
  'solve.keepDraft': takes(draftSchema).gives(),
  'solve.examine': takes(line).gives<Examination>(),
  'solve.read': takes(bytes(LARGEST_INPUT_BYTES)).gives<Contents>(),
  'solve.chooseFile': takes(v.picklist(['any', 'photo'])).gives<NamedFile | null>(),
  'solve.takeLaunchFile': takes(nothing).gives<NamedFile | null>(),
};

export interface SolveEvents {
  'solve.launchFileWaiting': undefined;
}
