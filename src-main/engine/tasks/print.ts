import { generate } from '../../../src-shared/generator/generate.ts';
import type { Grid } from '../../../src-shared/grid/grid.ts';
import type { Level } from '../../../src-shared/grid/levels.ts';
import type { Booklet, PrintedPuzzle } from '../../../src-shared/print/booklet.ts';
import { judged } from '../../print/judged.ts';
import type { Pdf } from '../../print/pdf.ts';

export const newPuzzle = (request: { level: Level; seed: string }): PrintedPuzzle =>
  generate(request);

export const judge = (grids: readonly Grid[]): PrintedPuzzle[] => grids.map(judged);

export const pdf = async (booklet: Booklet): Promise<Pdf> =>
  (await import('../../print/pdf.ts')).bookletPdf(booklet);
