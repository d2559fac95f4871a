import { spawnSync } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { randomTransform, transformed } from '../../src-shared/classic/transform.ts';
import { gridOf, gridStringOf } from '../../src-shared/puzzle/grid.ts';
import { createRandom } from '../../src-shared/random.ts';
import { puzzleSet } from '../reference-data.ts';
import type { Row } from '../report.ts';
import { median, millisecondsOf } from './statistics.ts';

const BIN = resolve(import.meta.dirname, '../../out/cli/nonet.js');
const REPORT_MEMORY = `process.on('exit', () => console.error(process.resourceUsage().maxRSS))`;

interface Profile {
  readonly nodes: readonly { id: number; callFrame: { url: string }; children?: number[] }[];
  readonly samples: readonly number[];
}

/** Runs the machine's own Node, as the command's users do, with its output going to a file. */
function node(folder: string, ...words: string[]): { ms: number; stderr: string } {
  const output = openSync(join(folder, 'output'), 'w');
  let stderr = '';
  const ms = millisecondsOf(() => {
    const result = spawnSync('node', words, { cwd: folder, stdio: ['ignore', output, 'pipe'] });
    stderr = String(result.stderr);
    if (result.status !== 0) throw new Error(`node ${words.join(' ')} failed: ${stderr}`);
  });
  closeSync(output);
  return { ms, stderr };
}

const outputIn = (folder: string): Buffer => readFileSync(join(folder, 'output'));

function writeInputs(folder: string): void {
  const random = createRandom('command line');
  const set = puzzleSet('17-clue');
  const tenth = Array.from({ length: 100_000 }, (_, index) => {
    return `${gridStringOf(transformed(gridOf(set[index % set.length]), randomTransform(random)))}\n`;
  }).join('');
  writeFileSync(join(folder, 'tenth.txt'), tenth);
  writeFileSync(join(folder, 'million.txt'), tenth.repeat(10));
  writeFileSync(join(folder, 'empty.js'), '');
  writeFileSync(join(folder, 'memory.cjs'), REPORT_MEMORY);
  node(folder, BIN, 'generate', '--level', 'any', '--count', '4000', '--seed', '1');
  writeFileSync(join(folder, 'minimal.txt'), outputIn(folder));
}

function startUp(folder: string): Row {
  const [puzzle] = puzzleSet('17-clue');
  const extra = median(
    Array.from(
      { length: 31 },
      () => node(folder, BIN, 'solve', puzzle).ms - node(folder, 'empty.js').ms,
    ),
  );
  const name = 'One puzzle, beyond an empty Node script';
  return { name, measured: `${extra.toFixed(1)} ms`, target: 'under 30 ms', met: extra < 30 };
}

/** From a profile of the real command: all that is outside the solver's search once it has begun. */
function readingAndWriting(folder: string): Row {
  const profiling = ['--cpu-prof', '--cpu-prof-name=profile'];
  node(folder, ...profiling, BIN, 'solve', 'million.txt', '--jobs', '1');
  const { nodes, samples } = JSON.parse(readFileSync(join(folder, 'profile'), 'utf8')) as Profile;
  const inKernel = nodes.filter(({ callFrame }) => callFrame.url.startsWith('wasm:'));
  // The kernel's one call that makes no other spells the solutions, so it counts as writing.
  const kernel = new Set(
    inKernel.flatMap(({ id, children }) => (children ? [id, ...children] : [])),
  );
  const starting = samples.findIndex((id) => kernel.has(id));
  const outside = samples.filter((id) => !kernel.has(id)).length;
  const percent = (count: number): string => `${((100 * count) / samples.length).toFixed(0)}%`;
  return {
    name: 'Reading and writing, as a share of solve on 17 clues',
    measured: `${percent(outside - starting)}, and ${percent(starting)} to start`,
    target: 'under 25%',
    met: outside - starting < samples.length / 4,
  };
}

function twoCores(folder: string, name: string, words: string[]): Row {
  const rounds = Array.from({ length: 3 }, () => {
    const one = node(folder, BIN, ...words, '--jobs', '1').ms;
    const expected = outputIn(folder);
    const two = node(folder, BIN, ...words, '--jobs', '2').ms;
    if (!outputIn(folder).equals(expected)) throw new Error(`${name}: the outputs differ.`);
    return { two, gain: one / two };
  });
  const gain = median(rounds.map((round) => round.gain));
  const seconds = median(rounds.map((round) => round.two)) / 1000;
  return {
    name: `Two cores against one: ${name}`,
    measured: `${gain.toFixed(2)} times (${seconds.toFixed(1)} s on two)`,
    target: 'at least 1.7',
    met: gain >= 1.7,
  };
}

function* tenTimesTheInput(folder: string): Generator<Row> {
  const [small, large] = ['tenth.txt', 'million.txt'].map((file) => {
    const { ms, stderr } = node(folder, '-r', './memory.cjs', BIN, 'solve', file);
    return { ms, megabytes: Math.max(...stderr.split('\n').map(Number)) / 1024 };
  });
  yield {
    name: 'Time for 1,000,000 puzzles against 100,000',
    measured: `${(large.ms / small.ms).toFixed(1)} times`,
    target: 'at most 10',
    met: large.ms <= 10 * small.ms,
  };
  yield {
    name: 'Peak memory for 1,000,000 puzzles against 100,000',
    measured: `${large.megabytes.toFixed(0)} MB against ${small.megabytes.toFixed(0)} MB`,
    target: 'the same, within 10%',
    met: large.megabytes <= 1.1 * small.megabytes,
  };
}

function printing(folder: string): Row {
  const puzzles = readFileSync(join(folder, 'tenth.txt'), 'utf8').split('\n', 10_000);
  writeFileSync(join(folder, 'book.txt'), puzzles.join('\n'));
  const words = ['print', 'book.txt', '--output', 'book.pdf'];
  const { ms, stderr } = node(folder, '-r', './memory.cjs', BIN, ...words);
  const megabytes = Number(stderr) / 1024;
  return {
    name: 'Print 10,000 puzzles, one to a page',
    measured: `${(ms / 1000).toFixed(1)} s, ${megabytes.toFixed(0)} MB at the peak`,
    target: 'under 250 MB',
    met: megabytes < 250,
  };
}

export default function* suite(): Generator<Row> {
  const folder = mkdtempSync(join(tmpdir(), 'nonet-bench-'));
  try {
    writeInputs(folder);
    yield startUp(folder);
    yield readingAndWriting(folder);
    yield* tenTimesTheInput(folder);
    yield printing(folder);
    yield twoCores(folder, 'solve, 1,000,000 of 17 clues', ['solve', 'million.txt']);
    yield twoCores(folder, 'rate, 4,000 minimal', ['rate', 'minimal.txt']);
    const generate = ['generate', '--level', 'any', '--count', '60000', '--seed', '1'];
    yield twoCores(folder, 'generate, 60,000 minimal', generate);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
