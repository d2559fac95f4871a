import { streamPuzzles } from '../../../src-shared/formats/read.ts';
import {
  unpacked,
  type Reading,
  type ReadPuzzle,
  type PackedPuzzles,
} from '../../../src-shared/formats/reading.ts';
import type { Grid } from '../../../src-shared/puzzle/grid.ts';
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
  /** 81 digits a puzzle. */
  readonly cells: Uint8Array;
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

  for (const source of sources) {
    try {
      for await (const readings of streamPuzzles(counting(source))) {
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

/** The givens alone, packed: the bulk path, with no object or string for each puzzle. */
export async function* gridBatches(
  sources: readonly Source[],
  size: () => number,
): AsyncGenerator<GridBatch> {
  for await (const { readings, shareAt } of parsedChunks(sources)) {
    const parts = readings.flatMap((reading) =>
      reading.kind === 'packed'
        ? [reading.cells]
        : reading.kind === 'puzzle'
          ? [reading.givens]
          : [],
    );
    const all = parts.length === 1 ? parts[0] : Buffer.concat(parts);
    for (let start = 0; start < all.length;) {
      const part = all.subarray(start, start + 81 * size());
      // Sending a view to a worker sends the whole buffer behind it, so a small one is copied.
      const cells = 2 * part.length > part.buffer.byteLength ? part : new Uint8Array(part);
      start += cells.length;
      yield { cells, count: cells.length / 81, share: shareAt(start / all.length) };
    }
  }
}

export const gridsOf = (cells: Uint8Array): Grid[] =>
  Array.from(
    { length: cells.length / 81 },
    (_, at) => new Uint8Array(cells.subarray(81 * at, 81 * at + 81)),
  );
