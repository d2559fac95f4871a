import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { randomTransform, transformed } from '../../src-shared/classic/transform.ts';
import { gridOf, gridStringOf } from '../../src-shared/puzzle/grid.ts';
import { createRandom } from '../../src-shared/random.ts';
import { counted } from '../../src-shared/text/wording.ts';
import { puzzleSet } from '../reference-data.ts';
import type { Row } from '../report.ts';
import { nonet, nonetInBulk, PEERS, type Contender, type Workload } from './solver-peers.ts';
import { median } from './statistics.ts';

const ROUNDS = 5;

/** Enough puzzles that no branch predictor learns them, and the target as a ratio to tdoku. */
const SETS = [
  { name: 'easy-500', size: 20_000, target: 1.2 },
  { name: '17-clue', size: 20_000, target: 1.2 },
  { name: 'top-1465', size: 7325, target: 0.65 },
  { name: 'hardest-11-plus', size: 1524, target: 0.65 },
];

function workloadOf(name: string, size: number, folder: string): Workload {
  const random = createRandom(name);
  const set = puzzleSet(name);
  const grids = Array.from({ length: size }, (_, nth) =>
    transformed(gridOf(set[Math.floor((nth * set.length) / size)]), randomTransform(random)),
  );
  const file = join(folder, `${name}.txt`);
  writeFileSync(file, `${grids.map(gridStringOf).join('\n')}\n`);
  return { grids, file };
}

const rateText = (rates: readonly number[]): string =>
  `${counted(Math.round(median(rates)), 'puzzle')} a second`;

export default function* solverSuite(flags: readonly string[]): Iterable<Row> {
  const peers: [string, Contender][] = [];
  for (const [name, contenderAt] of Object.entries(PEERS)) {
    const prefix = `--${name}=`;
    const path = flags.find((flag) => flag.startsWith(prefix))?.slice(prefix.length);
    if (path) peers.push([name, contenderAt(path)]);
    else yield { name: `Ratios to ${name}`, measured: `not run: give ${prefix}PATH` };
  }
  const contenders = [nonetInBulk, nonet, ...peers.map(([, contender]) => contender)];

  const folder = mkdtempSync(join(tmpdir(), 'nonet-bench-'));
  try {
    for (const { name, size, target } of SETS) {
      const workload = workloadOf(name, size, folder);
      const rounds = Array.from({ length: ROUNDS }, () => contenders.map((run) => run(workload)));
      const [bulk, own, ...theirs] = contenders.map((_, nth) => rounds.map((round) => round[nth]));
      yield { name: `${name}: one by one`, measured: rateText(own) };
      yield { name: `${name}: in bulk`, measured: rateText(bulk) };
      for (const [nth, [peer]] of peers.entries()) {
        const ratio = median(own.map((rate, round) => rate / theirs[nth][round]));
        yield {
          name: `${name}: one by one, as a ratio to ${peer}`,
          measured: `${ratio.toFixed(ratio < 10 ? 2 : 0)} (${rateText(theirs[nth])})`,
          ...(peer === 'tdoku' && { target: `at least ${target}`, met: ratio >= target }),
        };
      }
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
