import { sparesOf } from '../../logic/finders/bug.ts';
import { subsetsWith } from '../../logic/finders/subsets.ts';
import { plusTenths } from '../../logic/scale.ts';
import type { SolvingState } from '../../logic/solving-state.ts';
import { bitOf, countOf, digitsOf, lowestDigit, maskOf } from '../../puzzle/candidates.ts';
import type { Candidate } from '../../puzzle/cells.ts';
import { housesHolding } from '../../puzzle/layout.ts';
import { removal, type Bug, type Step } from '../../puzzle/step.ts';

/** BUGs with several spares, argued like rectangles of types 2, 4 and 3. */
export function largerBugs(state: SolvingState): Step<Bug>[] {
  const spares = state.cached(sparesOf);
  if (spares.length < 2) return [];
  const cells = [...new Set(spares.map(({ cell }) => cell))];
  const extras = maskOf(spares.map(({ digit }) => digit));
  const steps: Step<Bug>[] = [];
  const add = (eliminations: readonly Candidate[], tenths = 0): void => {
    if (eliminations.length === 0) return;
    steps.push(
      removal('bug-plus-one', plusTenths(5.7, tenths), eliminations, { kind: 'bug', spares }),
    );
  };

  if (countOf(extras) === 1) add(state.seeing(cells, lowestDigit(extras)));
  if (cells.length === 2 && housesHolding(state.layout, cells).length > 0) {
    for (const digit of digitsOf(
      state.candidates[cells[0]] & state.candidates[cells[1]] & ~extras,
    )) {
      const others = state.candidatesIn(cells, ~bitOf(digit));
      add(others.filter((a) => !spares.some((b) => a.cell === b.cell && a.digit === b.digit)));
    }
  }
  for (const { eliminations, subset } of subsetsWith(state, cells, extras)) {
    add(eliminations, subset.cells.length);
  }
  return steps.sort((a, b) => a.rating - b.rating);
}
