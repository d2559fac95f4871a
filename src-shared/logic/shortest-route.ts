import type { CandidateGrid } from '../puzzle/candidate-grid.ts';
import type { Candidate } from '../puzzle/cells.ts';
import type { Layout } from '../puzzle/layout.ts';
import type { Step } from '../puzzle/step.ts';
import { reliesOn } from './reliance.ts';
import { SolvingState } from './solving-state.ts';
import { usesOnSum } from './sum-strategies.ts';

/** A step, with the earlier eliminations that it may rest on. */
interface Leg {
  readonly step: Step;
  readonly needs: readonly Candidate[];
}

/** The step as it is in a position with more candidates left, if it is there at all. */
function foundAgain(state: SolvingState, { step, needs }: Leg): Step | undefined {
  if (!needs.some(({ cell, digit }) => state.has(cell, digit))) return step;
  const { evidence, technique } = step;
  if (!('sum' in evidence)) return undefined;
  const uses = usesOnSum(state, technique, evidence.sum);
  const removesSame = ({ eliminations }: Step): boolean =>
    eliminations.some((a) =>
      step.eliminations.some((b) => a.cell === b.cell && a.digit === b.digit),
    );
  return uses.find(({ placements }) => placements.length > 0) ?? uses.find(removesSame);
}

/** The steps that these legs come to, if they still reach a digit. */
function replayed(
  layout: Layout,
  position: CandidateGrid,
  legs: readonly Leg[],
): Step[] | undefined {
  const state = new SolvingState(layout, position);
  const steps: Step[] = [];
  for (const leg of legs) {
    const step = foundAgain(state, leg);
    if (!step) continue;
    steps.push(step);
    if (step.placements.length > 0) return steps;
    state.apply(step);
  }
  return undefined;
}

/**
 * A route to a digit, less every step that it can do without. Reasoning from a sum looks at all the
 * candidates of its cells but needs few of them gone, so only trying tells which.
 */
export function shortestRoute(
  layout: Layout,
  position: CandidateGrid,
  route: readonly Step[],
): readonly Step[] {
  let legs = route.map((step, index) => ({
    step,
    needs: route
      .slice(0, index)
      .flatMap(({ eliminations }) => eliminations.filter((gone) => reliesOn(layout, step, gone))),
  }));
  let shortest = route;
  const hardestFirst = legs.slice(0, -1).sort((a, b) => b.step.rating - a.step.rating);
  for (const spare of hardestFirst) {
    const rest = legs.filter((leg) => leg !== spare);
    const steps = replayed(layout, position, rest);
    if (steps) [legs, shortest] = [rest, steps];
  }
  return shortest;
}
