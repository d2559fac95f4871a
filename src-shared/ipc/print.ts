import * as v from 'valibot';
import {
  LARGEST_FIRST_NUMBER,
  MOST_IN_WINDOW,
  PAPER_SIZES,
  PARTS,
  PER_PAGE,
  type Booklet,
  type PaperSize,
  type PrintedPuzzle,
} from '../print/booklet.ts';
import { KIND_IDS } from '../puzzle/kinds.ts';
import { ALL_TECHNIQUE_IDS } from '../puzzle/techniques.ts';
import type { Message } from '../text/message.ts';
import { boardText, boardTextFields, checkedAgainstRules, MOST_CELLS } from './board-text.ts';
import { level, nothing, takes, text, wholeNumber } from './method.ts';

const puzzle = v.pipe(
  checkedAgainstRules<PrintedPuzzle>(
    v.strictObject({
      ...boardTextFields,
      level: v.optional(level),
      solution: v.optional(text(MOST_CELLS)),
    }),
  ),
  v.check(
    ({ rules, givens, solution }) => v.is(boardText, { rules, givens, digits: solution }),
    'The solution does not fit its rules',
  ),
);

const kind = v.picklist(KIND_IDS);
const technique = v.picklist(ALL_TECHNIQUE_IDS);

export const puzzleOrder = v.strictObject({
  kind,
  level,
  upTo: v.optional(level),
  technique: v.optional(technique),
});

export const pageSettings = v.object({
  title: text(200),
  paper: v.picklist(PAPER_SIZES),
  perPage: v.picklist(PER_PAGE),
  levels: v.boolean(),
  answers: v.boolean(),
  largePrint: v.boolean(),
  handouts: v.boolean(),
  firstNumber: wholeNumber(1, LARGEST_FIRST_NUMBER),
  cover: v.boolean(),
  rulesPage: v.boolean(),
  bothSides: v.boolean(),
  technique: v.optional(technique),
});

export const booklet: v.GenericSchema<Booklet> = v.object({
  ...pageSettings.entries,
  puzzles: v.pipe(v.array(puzzle), v.minLength(1), v.maxLength(MOST_IN_WINDOW)),
});

export const printMethods = {
  'print.generate': takes(
    v.strictObject({ kind, level, technique: v.optional(technique), seed: text(200) }),
  ).gives<PrintedPuzzle>(),
  /** Ends the making or rating that is under way, whose call is then cancelled. */
  'print.stop': takes(nothing).gives(),
  /** Null if the puzzle's explanation does not use the technique. */
  'print.upToTechnique': takes(v.strictObject({ puzzle, technique })).gives<PrintedPuzzle | null>(),
  /** An improper puzzle gets neither. */
  'print.addSolutionsAndLevels': takes(
    v.pipe(v.array(boardText), v.maxLength(MOST_IN_WINDOW)),
  ).gives<PrintedPuzzle[]>(),
  /** The answers to these puzzles are on show, so no game of them takes a best time. */
  'print.answersShown': takes(v.pipe(v.array(puzzle), v.maxLength(MOST_IN_WINDOW))).gives(),
  /** Names the characters of a title and some names that a PDF cannot have, if there are any. */
  'print.fontWarning': takes(
    v.pipe(v.array(text(1000)), v.maxLength(MOST_IN_WINDOW + 1)),
  ).gives<Message | null>(),
  /** Asks where, and gives the saved file's name; null if the user cancelled. */
  'print.savePdf': takes(v.strictObject({ booklet, part: v.picklist(PARTS) })).gives<
    string | null
  >(),
  /** The size that the system's country uses. */
  'print.usualPaper': takes(nothing).gives<PaperSize>(),
  /** Sends the page, as its print styles show it, to the system's dialog. False if cancelled. */
  'print.toPrinter': takes(v.picklist(PAPER_SIZES)).gives<boolean>(),
};
