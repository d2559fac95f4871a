import { engineFor } from '../../../src-shared/engines.ts';
import { parsedPuzzleOf } from '../../../src-shared/formats/board-text.ts';
import { libraryWriter, type TablePuzzle } from '../../../src-shared/formats/graded-table.ts';
import type { FormatId } from '../../../src-shared/formats/write.ts';
import type { Entry } from '../../../src-shared/library.ts';
import { CLASSIC_RULES } from '../../../src-shared/puzzle/rules.ts';

/** A puzzle that the rater has not reached is rated now, so that no row has gaps. */
async function withSolutionAndGrade({ board, grade }: Entry): Promise<TablePuzzle> {
  const puzzle = parsedPuzzleOf(board);
  const engine = engineFor(puzzle.rules ?? CLASSIC_RULES);
  const verdict = engine.verdictOf(puzzle.givens);
  if (verdict.status !== 'unique') return puzzle;
  const solved = { ...puzzle, solution: verdict.solution };
  if (grade?.isFinal) return { ...solved, grade };
  const logic = await engine.loadLogic();
  const { level, rating } = logic.rate(puzzle.givens);
  const hardest = rating === null ? null : logic.hardestIn(puzzle.givens);
  return { ...solved, grade: { level, rating, hardest } };
}

/** A piece of a file. `first` is how many puzzles came before it. */
export async function writeEntries({
  entries,
  format,
  first,
}: {
  entries: readonly Entry[];
  format: FormatId;
  first: number;
}): Promise<string> {
  const puzzles =
    format === 'csv-table'
      ? await Promise.all(entries.map(withSolutionAndGrade))
      : entries.map(({ board }) => parsedPuzzleOf(board));
  return puzzles.map((puzzle, at) => libraryWriter(format).entry(puzzle, first + at)).join('');
}
