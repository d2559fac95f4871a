import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { compare } from '../../src-shared/lab/compare.ts';
import { ALGORITHM_IDS, DEFAULT_BUDGET, ORDERS } from '../../src-shared/lab/ids.ts';
import { SAMPLES } from '../../src-shared/lab/samples.ts';
import type { Setup } from '../../src-shared/lab/search.ts';
import { Timeline } from '../../src-shared/lab/timeline.ts';
import { createRandom } from '../../src-shared/random.ts';
import { dataTable } from '../reference-data.ts';
import type { Row } from '../report.ts';
import { inTheWindow } from './lab-window.ts';
import { cpuMs, median, millisecondsOf } from './statistics.ts';
import { figure, PUBLISHED_NODES, STUDY } from './study.suite.ts';

const LONG_RUN = 100_000_000;
const TRAP: Setup = {
  puzzle: SAMPLES.trap.puzzle,
  algorithm: 'backtracking',
  order: 'reading',
  seed: 1,
  budget: LONG_RUN,
};

function* studyPuzzles(): Iterable<Row> {
  for (const { puzzle, label } of dataTable('puzzles/csp-study.tsv')) {
    const { nodes } = compare({ ...STUDY, puzzle, algorithm: 'heuristics' }, cpuMs);
    const most = PUBLISHED_NODES.btfch[label] / (label === 'evil' ? 100 : 1);
    yield {
      name: `btfch, ${label}: mean nodes`,
      measured: figure(nodes.mean),
      target: `under ${figure(most)}`,
      met: nodes.mean < most,
    };
    const trial = { ...STUDY, puzzle, algorithm: 'annealing', budget: DEFAULT_BUDGET } as const;
    const annealed = compare(trial, cpuMs);
    yield {
      name: `Annealing, ${label}: runs solved`,
      measured: `${annealed.solved} of 10, in ${figure(annealed.nodes.mean)} swaps`,
      target: '9 of 10',
      met: annealed.solved >= 9,
    };
  }
}

function* speed(): Iterable<Row> {
  // As in a real comparison, the code that they share has then met all seven.
  for (const algorithm of ALGORITHM_IDS) {
    compare({ ...TRAP, algorithm, budget: 10_000, runs: 1 }, cpuMs);
  }
  for (const order of ORDERS) {
    const trial = { ...TRAP, order, budget: 10_000_000, runs: 3 };
    const { nodes, ms } = compare(trial, cpuMs);
    const millions = nodes.mean / ms.mean / 1000;
    yield {
      name: `Plain backtracking, ${order} order`,
      measured: `${millions.toFixed(1)} million nodes a second`,
      target: '10 million',
      met: millions >= 10,
    };
  }
}

function megabytesInUse(): number {
  setFlagsFromString('--expose-gc');
  (runInNewContext('gc') as () => void)();
  const { heapUsed, external } = process.memoryUsage();
  return (heapUsed + external) / 2 ** 20;
}

function* longRun(setup: Setup): Iterable<Row> {
  const before = megabytesInUse();
  const timeline = new Timeline(setup);
  const held = [0.1, 0.4, 0.5].map((share) => {
    timeline.explore(share * LONG_RUN);
    return megabytesInUse() - before;
  });
  const { steps } = timeline.soFar;
  const random = createRandom(1);
  const seeks = Array.from({ length: 100 }, () =>
    millisecondsOf(() => timeline.seek(random.below(steps))),
  );
  yield {
    name: `Seek in ${figure(steps)} steps of ${setup.algorithm}`,
    measured: `median ${figure(median(seeks))} ms, worst ${figure(Math.max(...seeks))} ms`,
    target: 'under 100 ms',
    met: steps === LONG_RUN && Math.max(...seeks) < 100,
  };
  yield {
    name: 'Its memory after 10, 50 and 100 million steps',
    measured: `${held.map((megabytes) => megabytes.toFixed(1)).join(', ')} MB`,
    // The number of checkpoints swings between its cap and half of that.
    target: 'flat: within 2 times',
    met: held[2] < 2 * held[0],
  };
}

/** `--window` measures only the window, and `--no-window` only the rest. */
export default async function* lab(flags: readonly string[]): AsyncIterable<Row> {
  if (!flags.includes('--window')) {
    yield* speed();
    yield* studyPuzzles();
    yield* longRun(TRAP);
    yield* longRun({ ...TRAP, puzzle: SAMPLES.noSolution.puzzle, algorithm: 'annealing' });
  }
  if (!flags.includes('--no-window')) yield* inTheWindow();
}
