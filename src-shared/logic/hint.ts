import { afterStep, candidateGridOf, type CandidateGrid } from '../puzzle/candidate-grid.ts';
import { countOf, digitsOf, hasDigit } from '../puzzle/candidates.ts';
import type { Candidate, Cell } from '../puzzle/cells.ts';
import type { Hint, HintRequest } from '../puzzle/hint.ts';
import type { Layout } from '../puzzle/layout.ts';
import { isClassic } from '../puzzle/rules.ts';
import type { Step } from '../puzzle/step.ts';
import { TECHNIQUES } from '../puzzle/techniques.ts';
import { easiestStep } from './ladder.ts';
import { reliesOn } from './reliance.ts';
import { shortestRoute } from './shortest-route.ts';
import { SolvingState } from './solving-state.ts';
import { tablesOf } from './tables.ts';

/** How far a variant's hint looks ahead, in chains on a 9×9 grid. Classic's always reach a digit. */
const LOOK_AHEAD = 16;

/** Roughly what finding a step took, in the same unit. */
function effortOf({ cells }: Layout, { technique, rating }: Step): number {
  const onNine = TECHNIQUES[technique].level !== 'evil' ? 0.1 : rating < 7.5 ? 1 : 4;
  return onNine * (cells.length / 81) ** 2;
}

/**
 * The easiest steps as far as the next digit, without those that the digit turns out not to need.
 * Where logic runs out before a digit, or the look ahead does once there is news, all the steps so far.
 */
function routeToDigit(
  layout: Layout,
  position: CandidateGrid,
  isNews: (step: Step) => boolean,
): Step[] {
  const state = new SolvingState(layout, position);
  const steps: Step[] = [];
  let effortLeft = isClassic(layout.rules) ? Infinity : LOOK_AHEAD;
  for (let step = easiestStep(state); step; step = easiestStep(state)) {
    if (step.placements.length > 0) return neededFor(layout, step, steps);
    steps.push(step);
    effortLeft -= effortOf(layout, step);
    if (effortLeft < 0 && steps.some(isNews)) break;
    state.apply(step);
  }
  return steps;
}

/**
 * The same for a Killer, where chains and nets are slow to find. It looks for one at most, unless
 * there is no news yet. If no digit follows, the route leads to that one.
 */
function killerRoute(
  layout: Layout,
  position: CandidateGrid,
  isNews: (step: Step) => boolean,
): readonly Step[] {
  const state = new SolvingState(layout, position);
  const steps: Step[] = [];
  let toChain: Step[] | undefined;
  for (;;) {
    const step = easiestStep(state, toChain?.some(isNews) ? 'expert' : 'evil');
    if (!step) return toChain?.some(isNews) ? toChain : steps;
    if (step.placements.length > 0)
      return shortestRoute(layout, position, neededFor(layout, step, steps));
    if (TECHNIQUES[step.technique].level === 'evil') toChain = neededFor(layout, step, steps);
    steps.push(step);
    state.apply(step);
  }
}

function neededFor(layout: Layout, last: Step, earlier: readonly Step[]): Step[] {
  const route = [last];
  for (const step of earlier.toReversed()) {
    const needed = step.eliminations.some((gone) =>
      route.some((later) => reliesOn(layout, later, gone)),
    );
    if (needed) route.unshift(step);
  }
  return route;
}

export function nextHint(
  layout: Layout,
  { grid, solution, notes = [], struck = [], applied = [] }: HintRequest,
): Hint {
  const wrong = layout.cells.find((cell) => grid[cell] && grid[cell] !== solution[cell]);
  if (wrong !== undefined) return { kind: 'wrong-digit', cell: wrong, digit: grid[wrong] };

  const blanks = layout.cells.filter((cell) => !grid[cell]);
  if (blanks.length === 0) return { kind: 'solved' };

  const crossedOut = ({ cell, digit }: Candidate): boolean =>
    hasDigit(struck[cell] ?? 0, digit) || (Boolean(notes[cell]) && !hasDigit(notes[cell], digit));
  const trueAt = (cell: Cell): Candidate => ({ cell, digit: solution[cell] });
  const lost = blanks.map(trueAt).find(crossedOut);
  if (lost) return { kind: 'missing-note', ...lost };

  const strikes = blanks.flatMap((cell) =>
    digitsOf(struck[cell] ?? 0).map((digit) => ({ cell, digit })),
  );
  let position = candidateGridOf(layout, grid, { unique: true, removed: [...applied, ...strikes] });
  // A note that was never written proves nothing, but a step that would remove it is not news.
  const isNews = ({ placements, eliminations }: Step): boolean =>
    placements.length > 0 || !eliminations.every(crossedOut);
  const route = (tablesOf(layout).hasCages ? killerRoute : routeToDigit)(layout, position, isNews);
  const news = route.map((step) => ({
    ...step,
    eliminations: step.eliminations.filter((one) => !crossedOut(one)),
  }));
  for (const [index, step] of news.entries()) {
    if (isNews(step)) {
      const following = news.slice(index + 1).filter(isNews);
      return { kind: 'step', step, candidates: position.candidates, following };
    }
    position = afterStep(layout, position, route[index]);
  }

  const { candidates } = position;
  const [fewest] = blanks.sort((a, b) => countOf(candidates[a]) - countOf(candidates[b]));
  return { kind: 'reveal', ...trueAt(fewest) };
}
