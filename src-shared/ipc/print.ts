import * as v from 'valibot';
import { MOST_IN_WINDOW, PAPERS, PER_PAGE, type PrintedPuzzle } from '../print/booklet.ts';
import type { Grid } from '../puzzle/grid.ts';
import type { Message } from '../text/message.ts';
import { level, masks, takes, text } from './method.ts';

export interface SavedPdf {
  readonly name: string;
  /** Set when some characters could not be drawn. */
  readonly warning?: Message;
}

const grid: v.GenericSchema<Grid> = v.pipe(
  v.instance(Uint8Array),
  v.check((cells) => cells.length === 81 && cells.every((digit) => digit <= 9), 'It is no grid'),
);

const puzzle = v.object({
  givens: grid,
  entries: v.optional(grid),
  notes: v.optional(masks),
  solution: v.optional(grid),
  level: v.optional(level),
  name: v.optional(text(1000)),
});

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
  'print.generate': takes(v.object({ level, seed: text(100) })).gives<PrintedPuzzle>(),
  /** Adds the level and the solution of each proper puzzle. */
  'print.judge': takes(v.pipe(v.array(grid), v.maxLength(MOST_IN_WINDOW))).gives<PrintedPuzzle[]>(),
  /** Null if the user cancels. */
  'print.savePdf': takes(booklet).gives<SavedPdf | null>(),
  /** Sends the page, as its print styles show it, to the system's dialog. False if cancelled. */
  'print.toPrinter': takes(v.picklist(PAPERS)).gives<boolean>(),
};

export type PrintEvents = object;
