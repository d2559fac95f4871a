import { LEVELS, type Level } from '../puzzle/levels.ts';
import { fillSingles } from './finders/singles.ts';
import { KILLER_STRATEGIES_BY_LEVEL, type Strategy } from './ladder.ts';
import type { SolvingState } from './solving-state.ts';

/** Applies every use of a strategy at once, which ends in the same place as the easiest first. */
function applyAll(state: SolvingState, { find }: Strategy): boolean {
  const steps = [...find(state)];
  for (const step of steps) state.apply(step);
  return steps.length > 0;
}

/**
 * Works on a Killer with the techniques up to a ceiling, until it is solved or they run out. Gives
 * the highest level that was of use.
 */
export function solveUpTo(state: SolvingState, ceiling: Exclude<Level, 'evil'>): Level {
  const levels = KILLER_STRATEGIES_BY_LEVEL.slice(0, LEVELS.indexOf(ceiling) + 1);
  let reached = 0;
  for (fillSingles(state, 'all'); state.blanks > 0; fillSingles(state, 'all')) {
    const level = levels.findIndex((strategies) => strategies.some((one) => applyAll(state, one)));
    if (level < 0) break;
    reached = Math.max(reached, level);
  }
  return LEVELS[reached];
}
