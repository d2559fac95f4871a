import { candidateGridOf } from '../puzzle/candidate-grid.ts';
import type { Grid } from '../puzzle/grid.ts';
import type { Layout } from '../puzzle/layout.ts';
import { LEVELS, type Level } from '../puzzle/levels.ts';
import { fillSingles } from './finders/singles.ts';
import { solveUpTo } from './killer-level.ts';
import { easiestAmong, STRATEGIES_BY_LEVEL } from './ladder.ts';
import { SolvingState } from './solving-state.ts';

const MEDIUM = LEVELS.indexOf('medium');
const EXPERT = LEVELS.indexOf('expert');

/**
 * The first level whose techniques finish a puzzle that is proved unique. Nothing above the ceiling
 * is tried: a puzzle that needs more gets the next level up, which then means "or harder".
 */
export function levelOf(layout: Layout, givens: Grid, ceiling: Level = 'evil'): Level {
  const state = new SolvingState(layout, candidateGridOf(layout, givens, { unique: true }));
  if (state.tables.hasCages) {
    const highest = ceiling === 'evil' ? 'expert' : ceiling;
    const reached = solveUpTo(state, highest);
    return state.blanks === 0 ? reached : LEVELS[LEVELS.indexOf(highest) + 1];
  }
  fillSingles(state, 'hidden');
  if (state.blanks === 0) return 'easy';
  if (ceiling === 'easy') return 'medium';

  // Whatever the expert techniques leave unfinished is evil, so no chain need be looked for.
  const limit = Math.min(LEVELS.indexOf(ceiling), EXPERT);
  let reached = MEDIUM;
  let level = MEDIUM;
  fillSingles(state, 'all');
  while (state.blanks > 0 && reached <= limit) {
    const step = easiestAmong(state, STRATEGIES_BY_LEVEL[level]);
    if (step) {
      state.apply(step);
      fillSingles(state, 'all');
    }
    level = step ? MEDIUM : level + 1;
    reached = Math.max(reached, level);
  }
  return LEVELS[reached];
}
