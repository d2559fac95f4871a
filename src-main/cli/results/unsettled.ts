import { failureDataOf } from '../../../src-shared/failure.ts';
import type { ReadPuzzle } from '../../../src-shared/formats/reading.ts';
import { recordOf } from '../../../src-shared/formats/record-line.ts';
import type { Grid } from '../../../src-shared/puzzle/grid.ts';
import type { Rules } from '../../../src-shared/puzzle/rules.ts';
import { english } from '../output/english.ts';
import { print, printError } from '../output/print.ts';
import { jsonLine, type View } from '../output/view.ts';
import { drawnGrid } from './drawn-grid.ts';

/** Keeps the place in the output of a Killer whose verdict spent its budget. */
export function unsettledText(view: View, givens: Grid, rules?: Rules): string {
  if (view.form === 'drawn') return `${drawnGrid(view, { givens, rules })}\n`;
  return view.form === 'json'
    ? jsonLine({ ...recordOf(givens, rules), status: 'unknown' })
    : 'unknown\n';
}

/** The result; or, once it is printed that the budget was spent, undefined. */
export async function ifSettled<Result>(
  view: View,
  { givens, rules }: ReadPuzzle,
  result: Promise<Result>,
): Promise<Result | undefined> {
  try {
    return await result;
  } catch (error) {
    const { code, reason } = failureDataOf(error);
    if (code !== 'budget') throw error;
    await print(unsettledText(view, givens, rules));
    printError(await english(reason));
    return undefined;
  }
}
