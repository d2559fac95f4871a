import { candidateGridOf, type CandidateGrid } from '../puzzle/candidate-grid.ts';
import type { Grid } from '../puzzle/grid.ts';
import type { Layout } from '../puzzle/layout.ts';
import type { Level } from '../puzzle/levels.ts';
import type { Step } from '../puzzle/step.ts';
import { fillSingles } from './finders/singles.ts';
import { easiestStep } from './ladder.ts';
import { Sheet } from './sheet.ts';

/** A point in a solution where singles have run out, and the easiest step from there. */
export interface Stall {
  /** It changes when the next stall is asked for. */
  readonly position: CandidateGrid;
  readonly step: Step;
}

/** The stalls of a puzzle that is proved unique, as far as the ceiling's techniques go. */
export function* stallsOf(layout: Layout, givens: Grid, ceiling: Level = 'evil'): Iterable<Stall> {
  const sheet = new Sheet(layout, candidateGridOf(layout, givens, { unique: true }));
  for (fillSingles(sheet, 'all'); sheet.blanks > 0; fillSingles(sheet, 'all')) {
    const step = easiestStep(sheet, ceiling);
    if (!step) return;
    yield { position: sheet, step };
    sheet.apply(step);
  }
}
