import { gridBatches, likelyCount, type GridBatch } from '../input/readings.ts';
import type { Source } from '../input/sources.ts';
import { viewOf, type View } from '../output/view.ts';
import type { Job } from '../parallel/pool.ts';
import { printAll, type ParallelOptions } from '../parallel/print-all.ts';

interface PuzzleJob extends Pick<Job<GridBatch, View>, 'name' | 'loadWork'> {
  /** The least that one puzzle takes. */
  readonly leastMs: number;
}

/** Prints a result for each puzzle of the sources, working on as many cores as pay. */
export const printForEachPuzzle = (
  { name, loadWork, leastMs }: PuzzleJob,
  sources: readonly Source[],
  options: ParallelOptions,
): Promise<void> =>
  printAll({
    name,
    loadWork,
    settings: viewOf(options),
    batches: (size) => gridBatches(sources, size),
    expectedMs: likelyCount(sources) * leastMs,
    threads: options.jobs,
  });
