import { engineFor } from '../../../src-shared/engines.ts';
import { seedOfRun } from '../../../src-shared/lab/compare.ts';
import { advance, startSearch } from '../../../src-shared/lab/run.ts';
import type { SearchProgress, Setup } from '../../../src-shared/lab/search.ts';
import { gridStringOf } from '../../../src-shared/puzzle/grid.ts';
import { CLASSIC_RULES } from '../../../src-shared/puzzle/rules.ts';
import { t } from '../../../src-shared/text/index.ts';
import { counted } from '../../../src-shared/text/wording.ts';
import type { Source } from '../input/sources.ts';
import { IMPROPER, raiseExitStatus } from '../output/exit-status.ts';
import { print, printError } from '../output/print.ts';
import { startProgress } from '../output/progress.ts';
import { jsonLine, type View } from '../output/view.ts';
import { drawnGrid } from '../results/drawn-grid.ts';
import { verdictLine } from '../results/verdict-text.ts';
import { algorithmOf, classicPuzzlesIn, setupIn, type LabOptions } from './lab-options.ts';

function searched(setup: Setup): SearchProgress {
  const search = startSearch(setup);
  advance(search, Infinity);
  return search.progress;
}

/** A search stops at its first solution and may be cut off, so the status comes from the fast solver. */
async function solveAll(
  sources: readonly Source[],
  setup: Omit<Setup, 'puzzle'>,
  view: View,
): Promise<void> {
  const { algorithm } = setup;
  const progress = startProgress();
  for await (const { givens, line, share } of classicPuzzlesIn(sources)) {
    const puzzle = gridStringOf(givens);
    const { status } = engineFor(CLASSIC_RULES).verdictOf(givens);
    const work = status === 'conflict' ? undefined : searched({ ...setup, puzzle });
    const { nodes = 0, backtracks = 0 } = work ?? {};
    const entries = work?.status === 'solved' ? work.grid : undefined;
    const cutOff = work?.status === 'budget';
    const solution = status === 'unique' && entries ? gridStringOf(entries) : undefined;
    if (status !== 'unique') raiseExitStatus(IMPROPER);
    else if (cutOff) {
      printError(
        `The puzzle on line ${line} has a solution, but ${algorithm} gave up after ${counted(nodes, 'node')}. Raise --max-nodes, or choose another algorithm.`,
      );
    }

    if (view.form === 'json')
      await print(jsonLine({ puzzle, status, solution, algorithm, nodes, backtracks, cutOff }));
    else if (view.form === 'lines')
      await print(`${solution ?? (status === 'unique' ? 'cut-off' : status)}\n`);
    else {
      const counts = `${t(`algorithm.${algorithm}`)}: ${counted(nodes, 'node')}, ${counted(backtracks, 'backtrack')}.\n`;
      await print(
        `${drawnGrid(view, { givens, entries })}${verdictLine(view, givens, status)}${work ? counts : ''}\n`,
      );
    }
    progress.advance(1, share);
  }
  progress.finish();
}

/** `solve --algorithm`. Throws at once if an option is wrong. */
export function solverWith(
  name: string,
  view: View,
  options: LabOptions,
): (sources: readonly Source[]) => Promise<void> {
  const setup = {
    ...setupIn(options),
    algorithm: algorithmOf(name),
    seed: seedOfRun(options.seed, 1),
  };
  return (sources) => solveAll(sources, setup, view);
}
