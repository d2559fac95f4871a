import { engineFor } from '../../src-shared/engines.ts';
import { gridStringOf } from '../../src-shared/puzzle/grid.ts';
import { durationText } from '../../src-shared/text/wording.ts';
import { killersIn, type KillerRecord } from '../variant-records.ts';
import type { Row } from '../report.ts';
import { interactiveSudokuSolver, type KillerContender } from './killer-peer.ts';
import { cpuMs, median, millisecondsOf } from './statistics.ts';

const NEWSPAPER_MS = 10;

const nonet: KillerContender = (rules) => {
  const verdict = engineFor(rules).verdictOf(new Uint8Array(81));
  return verdict.status === 'unique' ? [gridStringOf(verdict.solution)] : [];
};

function cpuMsOf(contender: KillerContender, { rules, solution }: KillerRecord): number {
  const start = cpuMs();
  if (contender(rules).join() !== solution)
    throw new Error(`A wrong answer was given for ${solution}.`);
  return cpuMs() - start;
}

/** Each verdict includes checking and compiling the puzzle's cages. */
function* newspapers(): Iterable<Row> {
  const [first, ...rest] = [...killersIn('killer-books'), ...killersIn('killer')].map(
    ({ rules, givens }) => millisecondsOf(() => engineFor(rules).verdictOf(givens)),
  );
  const row = (name: string, ms: number): Row => ({
    name: `A newspaper Killer's verdict: ${name}`,
    measured: durationText(ms),
    target: `under ${NEWSPAPER_MS} ms`,
    met: ms < NEWSPAPER_MS,
  });
  yield row('the first, which loads the kernel', first);
  yield row('median', median(rest));
  yield row(`slowest of ${rest.length}`, Math.max(...rest));
}

/** `--iss=FOLDER` runs Interactive Sudoku Solver beside Nonet, puzzle by puzzle. */
export default async function* killerSolverSuite(flags: readonly string[]): AsyncIterable<Row> {
  yield* newspapers();
  const folder = flags.find((flag) => flag.startsWith('--iss='))?.slice('--iss='.length);
  const peer = folder && (await interactiveSudokuSolver(folder));
  const times = killersIn('killer-hardest').map((killer) => ({
    set: killer.set,
    ours: cpuMsOf(nonet, killer),
    theirs: peer ? cpuMsOf(peer, killer) : 0,
  }));
  for (const set of [...new Set(times.map((time) => time.set)), undefined]) {
    const some = times.filter((time) => !set || time.set === set);
    const [ours, theirs] = (['ours', 'theirs'] as const).map((side) =>
      some.reduce((sum, time) => sum + time[side], 0),
    );
    const name = `The hardest Killers, ${set ?? 'all'} (${some.length}), CPU time`;
    const [ratio, target] = [theirs / ours, set ? 1 : 1.5];
    const measured = `${durationText(ours)} against ${durationText(theirs)}: ${ratio.toFixed(1)} times`;
    yield peer
      ? { name, measured, target: `at least ${target} times`, met: ratio >= target }
      : { name, measured: durationText(ours) };
  }
}
