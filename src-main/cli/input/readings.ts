import { streamPuzzles } from '../../../src-shared/formats/read.ts';
import {
  unpacked,
  type Reading,
  type ReadPuzzle,
  type PackedPuzzles,
} from '../../../src-shared/formats/reading.ts';
import type { Grid } from '../../../src-shared/puzzle/grid.ts';
import { rulesKey, type Rules } from '../../../src-shared/puzzle/rules.ts';
import { fileErrorCause } from '../../files/file-error.ts';
import { english } from '../output/english.ts';
import { printError } from '../output/print.ts';
import { countSpentBuffer } from '../parallel/buffer-gc.ts';
import type { Batch } from '../parallel/job.ts';
import type { Source } from './sources.ts';

/** What one chunk of input held. */
interface ParsedChunk {
  readonly readings: readonly (Reading | PackedPuzzles)[];
  /** How far through all the input a given share of this chunk is, where that is known. */
  shareAt(part: number): number | undefined;
}

export interface GridBatch extends Batch {
  /** A digit for each cell of each puzzle. */
  readonly cells: Uint8Array;
  /** Of all its puzzles. Left out for classic 9×9. */
  readonly rules?: Rules;
  /** By each puzzle's place in the batch, for those that have one. */
  readonly names?: readonly (string | undefined)[];
}

/** Not a number if the size of any source is unknown. */
const totalSize = (sources: readonly Source[]): number =>
  sources.reduce((sum, { size }) => sum + (size ?? NaN), 0);

/** How many puzzles there would be at one a line; 0 where that is unknown. */
export const likelyCount = (sources: readonly Source[]): number => totalSize(sources) / 82 || 0;

/** Reads the sources in turn. Bad lines and unreadable files are named, and reading goes on. */
export async function* parsedChunks(sources: readonly Source[]): AsyncGenerator<ParsedChunk> {
  const total = totalSize(sources);
  let read = 0;
  let passed = 0;
  async function* counting(source: Source): AsyncGenerator<Uint8Array> {
    for await (const chunk of source.chunks()) {
      read += chunk.length;
      yield chunk;
      countSpentBuffer(chunk);
    }
  }

  /** A reader holds some puzzles back to the end. On their own they would all count as 100%. */
  async function* batchesOf(source: Source): AsyncGenerator<(Reading | PackedPuzzles)[]> {
    const end = read + (source.size || NaN);
    const last = [];
    for await (const batch of streamPuzzles(counting(source))) {
      if (read === end) last.push(batch);
      else yield* [...last.splice(0), batch];
    }
    if (last.length > 0) yield last.flat();
  }

  for (const source of sources) {
    const { variant = 'classic' } = source;
    try {
      for await (const batch of batchesOf(source)) {
        const readings =
          variant === 'classic' ? batch : (await import('./variant.ts')).asVariant(batch, variant);
        for (const reading of readings) {
          if (reading.kind === 'problem')
            printError(`${source.name}: ${await english(reading.message)}`);
        }
        const [from, to] = [passed, read];
        passed = read;
        const shareAt = (part: number): number | undefined =>
          total > 0 ? (from + (to - from) * part) / total : undefined;
        yield { readings, shareAt };
      }
    } catch (error) {
      printError(`${source.name} could not be read: ${await english(fileErrorCause(error))}.`);
    }
  }
}

/** Every puzzle and every bad line, for callers that must keep count of both. */
export async function* readingsIn(
  sources: readonly Source[],
): AsyncGenerator<Reading & Pick<Batch, 'share'>> {
  for await (const parsed of parsedChunks(sources)) {
    const readings = [...unpacked(parsed.readings)];
    for (const [index, reading] of readings.entries()) {
      yield { ...reading, share: parsed.shareAt((index + 1) / readings.length) };
    }
  }
}

export async function* puzzlesIn(
  sources: readonly Source[],
): AsyncGenerator<ReadPuzzle & Pick<Batch, 'share'>> {
  for await (const reading of readingsIn(sources)) if (reading.kind === 'puzzle') yield reading;
}

type Run = Pick<GridBatch, 'cells' | 'rules' | 'names'>;

/** Joins the givens of consecutive puzzles that have the same rules. */
function runsOf(readings: ParsedChunk['readings']): Run[] {
  const runs: {
    key?: string;
    rules?: Rules;
    parts: Uint8Array[];
    count: number;
    names: string[];
  }[] = [];
  for (const reading of readings) {
    if (reading.kind === 'problem') continue;
    const rules = reading.kind === 'puzzle' ? reading.rules : undefined;
    const key = rules && rulesKey(rules);
    if (runs.length === 0 || runs[runs.length - 1].key !== key)
      runs.push({ key, rules, parts: [], count: 0, names: [] });
    const run = runs[runs.length - 1];
    if (reading.kind === 'puzzle' && reading.name) run.names[run.count] = reading.name;
    run.parts.push(reading.kind === 'puzzle' ? reading.givens : reading.cells);
    run.count += reading.kind === 'puzzle' ? 1 : reading.cells.length / 81;
  }
  return runs.map(({ rules, parts, names }) => ({
    rules,
    names,
    cells: parts.length === 1 ? parts[0] : Buffer.concat(parts),
  }));
}

/** The givens and names alone, packed: the bulk path, with no object or string for each puzzle. */
export async function* gridBatches(
  sources: readonly Source[],
  size: () => number,
): AsyncGenerator<GridBatch> {
  for await (const { readings, shareAt } of parsedChunks(sources)) {
    const runs = runsOf(readings);
    for (const [nth, { cells: all, rules, names: allNames }] of runs.entries()) {
      const length = (rules?.size ?? 9) ** 2;
      for (let start = 0; start < all.length;) {
        const part = all.subarray(start, start + length * size());
        // Sending a view to a worker sends the whole buffer behind it, so a small one is copied.
        const cells = 2 * part.length > part.buffer.byteLength ? part : new Uint8Array(part);
        const names = allNames?.slice(start / length, (start + cells.length) / length);
        start += cells.length;
        const share = shareAt((nth + start / all.length) / runs.length);
        yield { cells, rules, names, count: cells.length / length, share };
      }
    }
  }
}

export function gridsOf({ cells, count }: GridBatch): Grid[] {
  const length = cells.length / count;
  return Array.from(
    { length: count },
    (_, at) => new Uint8Array(cells.subarray(length * at, length * (at + 1))),
  );
}
