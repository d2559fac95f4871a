import { generate } from '../../../src-shared/classic/generator/generate.ts';
import type { Booklet, PrintedPuzzle } from '../../../src-shared/print/booklet.ts';
import type { Grid } from '../../../src-shared/puzzle/grid.ts';
import type { Level } from '../../../src-shared/puzzle/levels.ts';
import type { Pdf } from './pdf.ts';
import { withSolutionAndLevel } from './solution-and-level.ts';

export const newPuzzle = (request: { level: Level; seed: string }): PrintedPuzzle =>
  generate(request);

export const judge = (grids: readonly Grid[]): PrintedPuzzle[] => grids.map(withSolutionAndLevel);

export const pdf = async (booklet: Booklet): Promise<Pdf> =>
  (await import('./pdf.ts')).bookletPdf(booklet);
