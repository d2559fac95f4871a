import { Failure } from '../../../src-shared/failure.ts';
import { collectPuzzles } from '../../../src-shared/formats/collect.ts';
import type { PuzzleFile } from '../../../src-shared/ipc/lab.ts';
import { LAB_LIMITS } from '../../../src-shared/lab/limits.ts';
import { gridStringOf } from '../../../src-shared/puzzle/grid.ts';
import { message, type Message } from '../../../src-shared/text/message.ts';

/** As many of a file's puzzles as the Lab takes, with a remark on whatever is left out. */
export async function firstPuzzles(name: string, bytes: Uint8Array): Promise<PuzzleFile> {
  const { puzzles, puzzleCount, problems, problemCount } = await collectPuzzles([bytes], {
    mostPuzzles: LAB_LIMITS.puzzlesFromFile,
    mostProblems: 1,
    keep: ({ givens }) => gridStringOf(givens),
  });
  const firstProblem = problems.at(0)?.message;
  if (puzzles.length === 0) {
    const problem = firstProblem ?? message('lab.noPuzzle');
    throw new Failure('invalid', message('lab.fileRefused', { name, problem }));
  }

  const remarks: Message[] = [];
  if (puzzleCount > puzzles.length)
    remarks.push(message('lab.tookFirst', { count: puzzles.length, name }));
  if (firstProblem)
    remarks.push(message('lab.skipped', { count: problemCount, name, firstProblem }));
  return { name, puzzles, remarks };
}
