import { engineFor } from '../../../src-shared/engines.ts';
import type { Booklet, PrintedPuzzle } from '../../../src-shared/print/booklet.ts';
import type { Grid } from '../../../src-shared/puzzle/grid.ts';
import type { Level } from '../../../src-shared/puzzle/levels.ts';
import { CLASSIC_RULES } from '../../../src-shared/puzzle/rules.ts';
import type { Pdf } from './pdf.ts';
import { withSolutionAndLevel } from './solution-and-level.ts';

const engine = engineFor(CLASSIC_RULES);

export const newPuzzle = async (request: { level: Level; seed: string }): Promise<PrintedPuzzle> =>
  (await engine.loadGenerator()).generate(request);

export const judge = (grids: readonly Grid[]): Promise<PrintedPuzzle[]> =>
  Promise.all(grids.map((grid) => withSolutionAndLevel(engine, grid)));

export const pdf = async (booklet: Booklet): Promise<Pdf> =>
  (await import('./pdf.ts')).bookletPdf(booklet);
