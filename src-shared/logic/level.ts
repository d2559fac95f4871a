import type { Grid } from '../grid/grid.ts';
import { LEVELS, type Level } from '../grid/levels.ts';
import { fillSingles } from './finders/singles.ts';
import { easiestStep } from './ladder.ts';
import { positionOf } from './position.ts';
import { Sheet } from './sheet.ts';
import { TECHNIQUES } from './techniques.ts';

/**
 * The first level whose techniques finish a puzzle that is proved unique. Nothing above the ceiling
 * is tried: a puzzle that needs more gets the next level up, which then means "or harder".
 */
export function levelOf(givens: Grid, ceiling: Level = 'evil'): Level {
  const sheet = new Sheet(positionOf(givens, { unique: true }));
  fillSingles(sheet, 'hidden');
  if (sheet.blanks === 0) return 'easy';
  if (ceiling === 'easy') return 'medium';

  // Whatever the expert techniques leave unfinished is evil, so no chain need be looked for.
  const limit = ceiling === 'evil' ? 'expert' : ceiling;
  let reached = LEVELS.indexOf('medium');
  for (fillSingles(sheet, 'all'); sheet.blanks > 0; fillSingles(sheet, 'all')) {
    const step = easiestStep(sheet, limit, 3);
    if (!step) return LEVELS[LEVELS.indexOf(limit) + 1];
    reached = Math.max(reached, LEVELS.indexOf(TECHNIQUES[step.technique].level));
    sheet.apply(step);
  }
  return LEVELS[reached];
}
