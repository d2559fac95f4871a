import * as v from 'valibot';
import { MOST_IN_WINDOW, PAPERS, PER_PAGE, type PrintedPuzzle } from '../print/booklet.ts';
import type { Message } from '../text/message.ts';
import {
  boardText,
  boardTextFields,
  checkedAgainstRules,
  MOST_CELLS,
  rules,
} from './board-text.ts';
import { level, takes, text } from './method.ts';

export interface SavedPdf {
  readonly name: string;
  /** Set when some characters could not be drawn. */
  readonly warning?: Message;
}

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

const booklet = v.object({
  title: text(200),
  paper: v.picklist(PAPERS),
  perPage: v.picklist(PER_PAGE),
  levels: v.boolean(),
  answers: v.boolean(),
  largePrint: v.boolean(),
  nameLines: v.boolean(),
  puzzles: v.pipe(v.array(puzzle), v.minLength(1), v.maxLength(MOST_IN_WINDOW)),
});

export const printMethods = {
  'print.generate': takes(v.object({ rules, level, seed: text(100) })).gives<PrintedPuzzle>(),
  /** Adds the level and the solution of each proper puzzle. */
  'print.judge': takes(v.pipe(v.array(boardText), v.maxLength(MOST_IN_WINDOW))).gives<
    PrintedPuzzle[]
  >(),
  /** The answers to these puzzles are on show, so no game of them takes a best time. */
  'print.answersShown': takes(v.pipe(v.array(puzzle), v.maxLength(MOST_IN_WINDOW))).gives(),
  /** Null if the user cancels. */
  'print.savePdf': takes(booklet).gives<SavedPdf | null>(),
  /** Sends the page, as its print styles show it, to the system's dialog. False if cancelled. */
  'print.toPrinter': takes(v.picklist(PAPERS)).gives<boolean>(),
};

export type PrintEvents = object;
