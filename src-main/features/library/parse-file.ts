import { createHash } from 'node:crypto';
import { boardTextOf } from '../../../src-shared/formats/board-text.ts';
import { collectPuzzles, type ProblemText } from '../../../src-shared/formats/collect.ts';
import { inGroups } from '../../../src-shared/formats/drawn.ts';
import { LARGEST_IMPORT } from '../../../src-shared/library.ts';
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
  readonly problems: readonly ProblemText[];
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
  const { puzzles, puzzleCount, problems, problemCount } = await collectPuzzles(chunks(), {
    mostPuzzles: LARGEST_IMPORT.puzzles,
    mostProblems: LISTED_PROBLEMS,
    keep(puzzle, index): NumberedBoard {
      hash.update(puzzle.givens);
      return { ...boardTextOf(puzzle), number: index + 1 };
    },
  });
  if (puzzleCount > puzzles.length) {
    const tooMany = message('library.tooManyPuzzles', { count: LARGEST_IMPORT.puzzles });
    return { source: '', count: 0, batches: [], problemCount: 1, problems: [{ message: tooMany }] };
  }

  // In the index's own order, a batch touches a few of its pages and not one for each puzzle.
  const boards = puzzles.toSorted((a, b) =>
    a.givens < b.givens ? -1 : Number(a.givens > b.givens),
  );
  const batches = inGroups(boards, BATCH).map((batch) => JSON.stringify(batch));
  return { source: hash.digest('hex'), count: boards.length, batches, problemCount, problems };
}
