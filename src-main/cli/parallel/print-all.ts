import { Failure } from '../../../src-shared/failure.ts';
import { english } from '../output/english.ts';
import { IMPROPER, raiseExitStatus } from '../output/exit-status.ts';
import { print, printError } from '../output/print.ts';
import { startProgress } from '../output/progress.ts';
import type { ViewOptions } from '../output/view.ts';
import type { Batch } from './job.ts';
import { Pool, type Job } from './pool.ts';

export interface ParallelOptions extends ViewOptions {
  readonly jobs?: number;
}

/** Does a job on as many cores as pay, and prints its results in order as they come. */
export async function printAll<Kind extends Batch, Settings>(
  job: Job<Kind, Settings> & { readonly mayStall?: boolean },
): Promise<void> {
  const progress = startProgress();
  // One piece may keep this thread busy for seconds, and then nothing can be drawn.
  if (job.mayStall) progress.showEmpty();
  await new Pool(job).run(async ({ text, improper, unsettled = [], failure }, { count, share }) => {
    if (improper) raiseExitStatus(IMPROPER);
    await print(text);
    for (const { reason } of unsettled) printError(await english(reason));
    if (failure) throw new Failure(failure.code, failure.reason);
    progress.advance(count, share);
  });
  progress.finish();
}
