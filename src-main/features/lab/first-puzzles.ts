import { Failure } from '../../../src-shared/failure.ts';
import { streamPuzzles } from '../../../src-shared/formats/read.ts';
import { unpacked } from '../../../src-shared/formats/reading.ts';
import type { PuzzleFile } from '../../../src-shared/ipc/lab.ts';
import { LAB_LIMITS } from '../../../src-shared/lab/limits.ts';
import { gridStringOf, type GridString } from '../../../src-shared/puzzle/grid.ts';
import { counted } from '../../../src-shared/wording.ts';

/** As many of a file's puzzles as the Lab takes, with a remark on whatever is left out. */
export async function firstPuzzles(name: string, bytes: Uint8Array): Promise<PuzzleFile> {
  const puzzles: GridString[] = [];
  let firstProblem: string | undefined;
  let problems = 0;
  let hasMore = false;

  reading: for await (const batch of streamPuzzles([bytes])) {
    for (const item of unpacked(batch)) {
      if (item.kind === 'problem') {
        firstProblem ??= item.message;
        problems++;
      } else if (puzzles.length < LAB_LIMITS.puzzlesFromFile) {
        puzzles.push(gridStringOf(item.givens));
      } else {
        hasMore = true;
        break reading;
      }
    }
  }
  if (puzzles.length === 0) {
    throw new Failure('invalid', `${name}: ${firstProblem ?? 'No puzzle was found.'}`);
  }

  const remarks = [
    hasMore && `The Lab takes the first ${counted(puzzles.length, 'puzzle')} of ${name}.`,
    problems > 0 && `Skipped ${counted(problems, 'entry', 'entries')}. ${firstProblem}`,
  ];
  return { name, puzzles, remark: remarks.filter(Boolean).join(' ') || null };
}
