import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { generatorFor } from '../../src-shared/engines.ts';
import { KINDS, levelsOf, type KindId } from '../../src-shared/puzzle/kinds.ts';
import type { Level } from '../../src-shared/puzzle/levels.ts';
import { durationText } from '../../src-shared/text/wording.ts';
import type { Row } from '../report.ts';
import { hintTimes } from './hint-times.ts';
import { cpuMs } from './statistics.ts';

/** Where Debian's `sgt-puzzles` puts Simon Tatham's Solo. */
const SOLO = '/usr/games/sgt-solo';

/** Solo has no Windoku. */
const SOLO_KINDS = {
  '4x4': '2x2',
  '6x6': '2x3',
  x: '3x3x',
  jigsaw: '9j',
  '12x12': '3x4',
  '16x16': '4x4',
};

/** Its trivial, intermediate, advanced, extreme and unreasonable. */
const SOLO_LEVELS: Record<Level, string> = {
  easy: 'dt',
  medium: 'di',
  hard: 'da',
  expert: 'de',
  evil: 'du',
};

/** Each side makes puzzles for so much CPU time, and at least so many. */
const BATCH = { ms: 1500, fewest: 3 };

/** Where Solo takes longer for a batch, it is stopped, and that is taken as its time. */
const SOLO_LIMIT_SECONDS = 10;

function soloBatchMs(recipe: string, count: number): number {
  const script = 'TIMEFORMAT="%U %S"; time timeout "$@" > /dev/null';
  const command = [SOLO_LIMIT_SECONDS, SOLO, '--generate', count, `${recipe}#bench`].map(String);
  const { stderr, status } = spawnSync('bash', ['-c', script, 'bash', ...command], {
    encoding: 'utf8',
  });
  const [user, system] = stderr.trim().split(' ').map(Number);
  if ((status !== 0 && status !== 124) || Number.isNaN(user + system))
    throw new Error(`Solo failed: ${stderr}`);
  return 1000 * (user + system);
}

function soloMs(recipe: string): number {
  for (let count = BATCH.fewest; ;) {
    const ms = soloBatchMs(recipe, count);
    if (ms > BATCH.ms / 2) return ms / count;
    count = Math.ceil(count * Math.min(30, BATCH.ms / ms));
  }
}

async function generatingRow(kind: KindId, level: Level, solo: string | undefined): Promise<Row> {
  const generator = await generatorFor(KINDS[kind]);
  const start = cpuMs();
  let count = 0;
  // Reading the clock takes as long as making a 4×4, so it is read ever more seldom.
  for (let end = BATCH.fewest; cpuMs() - start < BATCH.ms; end = Math.ceil(end * 1.2)) {
    while (count < end) generator.generate({ level, seed: count++ });
  }
  const ours = (cpuMs() - start) / count;
  const name = `One ${level} ${kind} puzzle, CPU time`;
  if (!solo || !existsSync(SOLO)) return { name, measured: `${ours.toPrecision(2)} ms` };
  const times = soloMs(solo + SOLO_LEVELS[level]) / ours;
  const measured = `${Number(ours.toPrecision(2))} ms, ${times.toFixed(1)} times Solo's speed`;
  return { name, measured, target: 'at least 2 times', met: times >= 2 };
}

/** Follows the hints of the kind's hardest puzzles to the end. */
async function hintRow(kind: KindId): Promise<Row> {
  const generator = await generatorFor(KINDS[kind]);
  const level = levelsOf(KINDS[kind]).at(-1) ?? 'easy';
  let slowest = 0;
  for (let seed = 0; seed < 5; seed++) {
    slowest = Math.max(slowest, ...(await hintTimes(generator.generate({ level, seed }))));
  }
  return {
    name: `Slowest hint in five ${level} ${kind} puzzles`,
    measured: durationText(slowest),
    target: 'under 200 ms',
    met: slowest < 200,
  };
}

/** `--hints` or `--generating` measures just that. */
export default async function* variantsSuite(flags: readonly string[]): AsyncIterable<Row> {
  const kinds = Object.entries({ ...SOLO_KINDS, windoku: undefined }) as [
    KindId,
    string | undefined,
  ][];
  for (const [kind, solo] of flags.includes('--hints') ? [] : kinds) {
    for (const level of levelsOf(KINDS[kind])) yield await generatingRow(kind, level, solo);
  }
  for (const [kind] of flags.includes('--generating') ? [] : kinds) yield await hintRow(kind);
}
