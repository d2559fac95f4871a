import * as v from 'valibot';
import type { Collected } from '../formats/collect.ts';
import type { BoardText } from '../puzzle/board-text.ts';
import type { Cell } from '../puzzle/cells.ts';
import type { Typos } from '../puzzle/fix.ts';
import type { GridString } from '../puzzle/grid.ts';
import type { Level } from '../puzzle/levels.ts';
import { areSoundButForSums } from '../puzzle/rules-problems.ts';
import type { Rules } from '../puzzle/rules.ts';
import type { TechniqueId } from '../puzzle/techniques.ts';
import type { Status } from '../puzzle/verdict.ts';
import type { Doubt, PrintDoubt } from '../scan/scan.ts';
import { boardText, draftRules } from './board-text.ts';
import { bytes, nothing, takes, wholeNumber } from './method.ts';
import { LARGEST_INPUT_BYTES, type NamedFile } from './named-file.ts';
import {
  doubts,
  draftBoard,
  paperId,
  paperKey,
  paperWithPhoto,
  printDoubts,
  type PaperId,
  type PaperList,
  type PaperWithPhoto,
} from './paper.ts';

/** What is on the Solve screen, as it is kept between launches. Format 1 had no paper puzzles. */
export interface SavedDraft {
  /** Its rules may be half drawn. An empty list of cages is a Killer that has none yet. */
  readonly board: BoardText;
  /** Regions and cages that were drawn before another kind was chosen. */
  readonly spare?: Rules;
  readonly paper?: PaperId;
  readonly doubts?: readonly Doubt[];
  readonly printDoubts?: readonly PrintDoubt[];
  /** The last key has been typed, so a verdict of any kind is due. */
  readonly entered?: boolean;
  /** Only from format 1, which noted here that the solution had been shown. */
  readonly solutionSeen?: boolean;
}

export const savedDraft: v.GenericSchema<SavedDraft> = v.strictObject({
  board: draftBoard,
  spare: v.optional(draftRules),
  paper: v.optional(paperId),
  doubts: v.optional(doubts),
  printDoubts: v.optional(printDoubts),
  entered: v.optional(v.boolean()),
  solutionSeen: v.optional(v.boolean()),
});

export interface ProperGrade {
  readonly status: 'unique';
  readonly solution: GridString;
  readonly level: Level;
  /** Not looked for in an evil puzzle, and a full grid needs none. */
  readonly hardest: TechniqueId | undefined;
  /** How long the solver took. */
  readonly ms: number;
}

/** Whether some clues are a proper puzzle, and if so, how hard. */
export type Grade =
  | ProperGrade
  | {
      readonly status: Exclude<Status, 'unique'>;
      /** The kinds under which classic clues would be a proper puzzle. */
      readonly looksLike?: readonly ('x' | 'windoku')[];
    };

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
export type PuzzlesInFile = Collected<BoardText>;

const examinedBoard = v.pipe(
  draftBoard,
  v.check(({ rules }) => !rules || areSoundButForSums(rules), 'The rules describe no grid'),
);

export const solveMethods = {
  'solve.draft': takes(nothing).gives<SavedDraft>(),
  'solve.keepDraft': takes(savedDraft).gives(),
  /** A photo that is left out stays as it was. */
  'solve.keepPaper': takes(paperWithPhoto).gives(),
  'solve.paper': takes(paperKey).gives<PaperWithPhoto | null>(),
  'solve.papers': takes(
    v.strictObject({ skip: wholeNumber(0, 1e9), count: wholeNumber(1, 100) }),
  ).gives<PaperList>(),
  'solve.removePaper': takes(paperKey).gives(),
  'solve.paste': takes(nothing).gives(),
  'solve.grade': takes(boardText).gives<Grade>(),
  /** An impossible sum is a slip like any other. */
  'solve.examine': takes(examinedBoard).gives<Examination>(),
  /** Whatever is under way fails as `cancelled`. A classic puzzle is answered too soon for that. */
  'solve.cancel': takes(v.picklist(['grade', 'examine'])).gives(),
  'solve.read': takes(bytes(LARGEST_INPUT_BYTES)).gives<PuzzlesInFile>(),
  'solve.chooseFile': takes(v.picklist(['any', 'photo'])).gives<NamedFile | null>(),
  'solve.takeLaunchFile': takes(nothing).gives<NamedFile | null>(),
};

export interface SolveEvents {
  'solve.launchFileWaiting': undefined;
  /** With its key. */
  'solve.paperRemoved': string;
}
