import { EMPTY_GRID_STRING } from '../classic/grid.ts';
import { gridStringOf, type GridString } from '../puzzle/grid.ts';
import type { Seed } from '../random.ts';
import type { AlgorithmId } from './ids.ts';
import { advance, refuseRepeats, startSearch } from './run.ts';
import type { Setup } from './search.ts';
import { Moments, type Spread } from './statistics.ts';

/** A run, and how many times to make it. Each time has its own seed, drawn from this one. */
export interface Trial extends Setup {
  readonly runs: number;
}

export const seedOfRun = (seed: Seed, run: number): Seed => `${seed}/${run}`;

/** Milliseconds from any fixed moment. */
export type Now = () => number;

export const MEASURES = ['nodes', 'backtracks', 'ms'] as const;
export type Measure = (typeof MEASURES)[number];

/** How the runs ended. The four outcomes add up to `runs`. */
export interface Outcomes {
  readonly runs: number;
  readonly solved: number;
  readonly impossible: number;
  /** Runs that spent their budget. Nothing is known about how they would have ended. */
  readonly cutOff: number;
  readonly cancelled: number;
}

/** The spreads are of the finished runs alone: those solved or proved impossible. */
export interface Summary extends Outcomes, Readonly<Record<Measure, Spread>> {
  /** No run finished, so the measures are of the work done before stopping: lower bounds. */
  readonly lowerBound: boolean;
  /** Means over all the runs that ended, those cut off at the work that they had done. */
  readonly atLeast: Readonly<Record<Measure, number>>;
}

export interface Comparison extends Summary {
  readonly puzzle: GridString;
  readonly algorithm: AlgorithmId;
  /** The first that a run found. */
  readonly solution: GridString | null;
}

export const noMoments = (): Record<Measure, Moments> => ({
  nodes: new Moments(),
  backtracks: new Moments(),
  ms: new Moments(),
});

export const spreadsOf = (of: Record<Measure, Moments>): Record<Measure, Spread> => ({
  nodes: of.nodes.spread,
  backtracks: of.backtracks.spread,
  ms: of.ms.spread,
});

export const meansOf = (of: Record<Measure, Moments>): Record<Measure, number> => ({
  nodes: of.nodes.spread.mean,
  backtracks: of.backtracks.spread.mean,
  ms: of.ms.spread.mean,
});

/** Whether the seed plays no part, so that every run takes the same steps. */
const isDeterministic = ({ algorithm, order }: Pick<Setup, 'algorithm' | 'order'>): boolean =>
  order === 'reading' && algorithm !== 'annealing';

/** Identical runs are repeated only to steady the time of a short one, and only for this long. */
const RETIMING_MS = 20;
const STEPS_PER_SLICE = 100_000;
const warmedUp = new Set<AlgorithmId>();

/** Lets the engine compile an algorithm first, or a short run would time the compiler. */
function warmUp(setup: Setup): void {
  if (warmedUp.has(setup.algorithm)) return;
  warmedUp.add(setup.algorithm);
  for (let round = 0; round < 40; round++) {
    advance(startSearch({ ...setup, puzzle: round % 2 ? setup.puzzle : EMPTY_GRID_STRING }), 1000);
  }
}

/**
 * Makes a trial's runs a slice at a time. After each slice it yields the comparison as it would
 * stand if it were cancelled there; the last one is complete. Repeated clues are refused.
 */
export function* comparing(trial: Trial, now: Now): Generator<Comparison, void> {
  const { runs, ...setup } = trial;
  const { puzzle, algorithm } = setup;
  refuseRepeats(puzzle);
  warmUp(setup);

  const ended = { solved: 0, impossible: 0, budget: 0 };
  const finished = noMoments();
  const all = noMoments();
  let solution: GridString | null = null;
  const soFar = (): Comparison => ({
    puzzle,
    algorithm,
    runs,
    solved: ended.solved,
    impossible: ended.impossible,
    cutOff: ended.budget,
    cancelled: runs - ended.solved - ended.impossible - ended.budget,
    solution,
    ...spreadsOf(finished.nodes.count > 0 ? finished : all),
    lowerBound: finished.nodes.count === 0,
    atLeast: meansOf(all),
  });

  let spentMs = 0;
  for (let run = 1; run <= runs; run++) {
    let since = now();
    let ms = 0;
    const search = startSearch({ ...setup, seed: seedOfRun(trial.seed, run) });
    const { progress } = search;
    for (;;) {
      advance(search, STEPS_PER_SLICE);
      ms += now() - since;
      if (progress.status !== 'running') break;
      yield soFar();
      since = now();
    }
    if (progress.status === 'solved') solution ??= gridStringOf(progress.grid);
    for (const into of progress.status === 'budget' ? [all] : [all, finished]) {
      into.nodes.add(progress.nodes);
      into.backtracks.add(progress.backtracks);
      into.ms.add(ms);
    }
    spentMs += ms;
    const standsForTheRest = isDeterministic(setup) && spentMs >= RETIMING_MS;
    ended[progress.status] += standsForTheRest ? runs - run + 1 : 1;
    yield soFar();
    if (standsForTheRest) return;
  }
}

/** Makes all of a trial's runs, of which there must be at least one. */
export function compare(trial: Trial, now: Now, report?: (soFar: Comparison) => void): Comparison {
  for (const comparison of comparing(trial, now)) {
    if (comparison.cancelled === 0) return comparison;
    report?.(comparison);
  }
  throw new RangeError('A trial needs at least one run.');
}

/** A trial that was cancelled before its first run. */
export const unstarted = ({
  puzzle,
  algorithm,
  runs,
}: Pick<Trial, 'puzzle' | 'algorithm' | 'runs'>): Comparison => ({
  puzzle,
  algorithm,
  runs,
  solved: 0,
  impossible: 0,
  cutOff: 0,
  cancelled: runs,
  solution: null,
  ...spreadsOf(noMoments()),
  lowerBound: true,
  atLeast: meansOf(noMoments()),
});
