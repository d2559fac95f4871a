import { generatorFor } from '../../../src-shared/engines.ts';
import type { PrintedPuzzle } from '../../../src-shared/print/booklet.ts';
import type { NewPuzzleRequest } from '../../../src-shared/print/puzzle-order.ts';
import { gridStringOf } from '../../../src-shared/puzzle/grid.ts';
import { KINDS } from '../../../src-shared/puzzle/kinds.ts';

export async function newPuzzle({ kind, ...request }: NewPuzzleRequest): Promise<PrintedPuzzle> {
  const generator = await generatorFor(KINDS[kind]);
  const { rules, level, givens, solution } = generator.generate(request);
  return { rules, level, givens: gridStringOf(givens), solution: gridStringOf(solution) };
}
