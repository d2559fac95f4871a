import { engineFor } from '../../../src-shared/engines.ts';
import type { Booklet, PrintedPuzzle } from '../../../src-shared/print/booklet.ts';
import type { BoardText } from '../../../src-shared/puzzle/board-text.ts';
import { gridStringOf } from '../../../src-shared/puzzle/grid.ts';
import type { Level } from '../../../src-shared/puzzle/levels.ts';
import type { Rules } from '../../../src-shared/puzzle/rules.ts';
import type { Pdf } from './pdf.ts';
import { withSolutionAndLevel } from './solution-and-level.ts';

export async function newPuzzle({
  rules,
  level,
  seed,
}: {
  rules: Rules;
  level: Level;
  seed: string;
}): Promise<PrintedPuzzle> {
  const generator = await engineFor(rules).loadGenerator();
  const { givens, solution } = generator.generate({ level, seed });
  return { rules, level, givens: gridStringOf(givens), solution: gridStringOf(solution) };
}

export const judge = (puzzles: readonly BoardText[]): Promise<PrintedPuzzle[]> =>
  Promise.all(puzzles.map(withSolutionAndLevel));

export const pdf = async (booklet: Booklet): Promise<Pdf> =>
  (await import('./pdf.ts')).bookletPdf(booklet);
