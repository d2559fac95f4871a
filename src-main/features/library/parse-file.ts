import { boardTextOf } from '../../../src-shared/formats/board-text.ts';
import { collectPuzzles, type ProblemText } from '../../../src-shared/formats/collect.ts';
import { inGroups } from '../../../src-shared/formats/lists.ts';
import { LARGEST_IMPORT } from '../../../src-shared/library.ts';
import { message } from '../../../src-shared/text/message.ts';
import type { Source } from './collections.ts';
import { inStoringOrder, sourceOf } from './identity.ts';
import { BATCH } from './rows.ts';

const CHUNK_BYTES = 256 * 1024;
const LISTED_PROBLEMS = 100;

export interface ParsedFile {
  readonly source: Source;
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

  const { puzzles, puzzleCount, problems, problemCount } = await collectPuzzles(chunks(), {
    mostPuzzles: LARGEST_IMPORT.puzzles,
    mostProblems: LISTED_PROBLEMS,
    takesVariants: true,
    keep: boardTextOf,
  });
  if (puzzleCount > puzzles.length) {
    const tooMany = message('library.tooManyPuzzles', { count: LARGEST_IMPORT.puzzles });
    return {
      source: sourceOf([]),
      count: 0,
      batches: [],
      problemCount: 1,
      problems: [{ message: tooMany }],
    };
  }

  const batches = inGroups(inStoringOrder(puzzles), BATCH).map((batch) => JSON.stringify(batch));
  return { source: sourceOf(puzzles), count: puzzles.length, batches, problemCount, problems };
}
