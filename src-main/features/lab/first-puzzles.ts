import { Failure } from '../../../src-shared/failure.ts';
import { streamPuzzles } from '../../../src-shared/formats/read.ts';
import { unpacked } from '../../../src-shared/formats/reading.ts';
import type { PuzzleFile } from '../../../src-shared/ipc/lab.ts';
import { LAB_LIMITS } from '../../../src-shared/lab/limits.ts';
import { gridStringOf, type GridString } from '../../../src-shared/puzzle/grid.ts';
import { message, type Message } from '../../../src-shared/text/message.ts';

/** As many of a file's puzzles as the Lab takes, with a remark on whatever is left out. */
export async function firstPuzzles(name: string, bytes: Uint8Array): Promise<PuzzleFile> {
  const puzzles: GridString[] = [];
  let firstProblem: Message | undefined;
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
    const problem = firstProblem ?? message('lab.noPuzzle');
    throw new Failure('invalid', message('lab.fileRefused', { name, problem }));
  }

  const remarks: Message[] = [];
  if (hasMore) remarks.push(message('lab.tookFirst', { count: puzzles.length, name }));
  if (firstProblem) remarks.push(message('lab.skipped', { count: problems, firstProblem }));
  return { name, puzzles, remarks };
}
