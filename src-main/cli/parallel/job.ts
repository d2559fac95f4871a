import { failureDataOf, type FailureData } from '../../../src-shared/failure.ts';

/** Some consecutive pieces of work, as plain data. */
export interface Batch {
  readonly count: number;
  /** How far through the whole input it ends, from 0 to 1, where that is known. */
  readonly share?: number;
}

/** What a batch comes to, already worded: the main thread has only to write it. */
export interface BatchResult {
  readonly text: string | Uint8Array<ArrayBuffer>;
  /** Whether any grid was not a proper puzzle. */
  readonly improper?: boolean;
  /** Why some puzzles have no result. The others are still done. */
  readonly unsettled?: readonly FailureData[];
  /** Ends the command, once `text` is written. */
  readonly failure?: FailureData;
}

export type Work<Kind extends Batch> = (batch: Kind) => BatchResult | Promise<BatchResult>;

/** Called once on each thread, to load what the work needs. */
export type LoadWork<Kind extends Batch, Settings> = (settings: Settings) => Promise<Work<Kind>>;

export interface TimedResult extends BatchResult {
  readonly milliseconds: number;
}

/** The commands that use several cores. */
export type JobName = 'solve' | 'rate' | 'generate';

export async function timed(work: () => BatchResult | Promise<BatchResult>): Promise<TimedResult> {
  const start = process.uptime();
  try {
    return { ...(await work()), milliseconds: (process.uptime() - start) * 1000 };
  } catch (error) {
    return { text: '', failure: failureDataOf(error), milliseconds: 0 };
  }
}

/** What one puzzle comes to. */
export interface PuzzleResult {
  readonly text: string;
  readonly improper?: boolean;
}

/**
 * A failure keeps the results before it, so the output is the same however batches are cut. With
 * `unsettledText`, a puzzle that spends its budget gets that text, and the work goes on.
 */
export function batchResultOf<Item>(
  items: readonly Item[],
  resultOf: (item: Item, index: number) => PuzzleResult,
  unsettledText?: (item: Item) => string,
): BatchResult {
  let text = '';
  let improper = false;
  const unsettled: FailureData[] = [];
  for (const [index, item] of items.entries()) {
    try {
      const result = resultOf(item, index);
      text += result.text;
      improper ||= result.improper ?? false;
    } catch (error) {
      const failure = failureDataOf(error);
      if (failure.code !== 'budget' || !unsettledText)
        return { text, improper, unsettled, failure };
      text += unsettledText(item);
      unsettled.push(failure);
    }
  }
  return { text, improper, unsettled };
}
