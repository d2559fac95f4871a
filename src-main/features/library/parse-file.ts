import { createHash } from 'node:crypto';
import { boardTextOf } from '../../../src-shared/formats/board-text.ts';
import { inGroups } from '../../../src-shared/formats/drawn.ts';
import { streamPuzzles } from '../../../src-shared/formats/read.ts';
import { unpacked } from '../../../src-shared/formats/reading.ts';
import { LARGEST_IMPORT, type ImportProblem } from '../../../src-shared/library.ts';
import { gridStringOf } from '../../../src-shared/puzzle/grid.ts';
import { message } from '../../../src-shared/text/message.ts';
import { BATCH, type NumberedBoard } from './changes.ts';

const CHUNK_BYTES = 256 * 1024;
const LISTED_PROBLEMS = 100;

export interface ParsedFile {
  /** The same for any file of the same puzzles in the same order. */
  readonly source: string;
  readonly count: number;
  /** Each is the JSON of some `NumberedBoard`s: as objects, they would stall main on arrival. */
  readonly batches: readonly string[];
  readonly problemCount: number;
  readonly problems: readonly ImportProblem[];
}

export async function parseFile(
  bytes: Uint8Array,
  report: (share: number) => void,
): Promise<ParsedFile> {
  function* chunks(): Generator<Uint8Array> {
    for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
      report(start / bytes.length);
      yield bytes.subarray(start, start + CHUNK_BYTES);
    }
  }

  const hash = createHash('sha256');
  const boards: NumberedBoard[] = [];
  const problems: ImportProblem[] = [];
  let problemCount = 0;
  for await (const batch of streamPuzzles(chunks())) {
    for (const reading of unpacked(batch)) {
      if (reading.kind === 'puzzle') {
        hash.update(reading.givens);
        boards.push({ ...boardTextOf(reading), number: boards.length + 1 });
      } else if (++problemCount <= LISTED_PROBLEMS) {
        problems.push({
          message: reading.message,
          nearMiss: reading.nearMiss && gridStringOf(reading.nearMiss),
        });
      }
    }
    if (boards.length > LARGEST_IMPORT.puzzles) {
      const tooMany = message('library.tooManyPuzzles', { count: LARGEST_IMPORT.puzzles });
      return {
        source: '',
        count: 0,
        batches: [],
        problemCount: 1,
        problems: [{ message: tooMany }],
      };
    }
  }

  // In the index's own order, a batch touches a few of its pages and not one for each puzzle.
  boards.sort((a, b) => (a.givens < b.givens ? -1 : Number(a.givens > b.givens)));
  const batches = inGroups(boards, BATCH).map((batch) => JSON.stringify(batch));
  return { source: hash.digest('hex'), count: boards.length, batches, problemCount, problems };
}
