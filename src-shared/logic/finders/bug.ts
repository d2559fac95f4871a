import { bitOf, countOf } from '../../puzzle/candidates.ts';
import type { Candidate } from '../../puzzle/cells.ts';
import type { Bug, Step } from '../../puzzle/step.ts';
import { SolvingState } from '../solving-state.ts';

/** With more cells than this that have a third digit, nothing would follow. */
const MOST_CROWDED = 6;

/**
 * The candidates without which every blank would have two digits, and every digit two places in a
 * house. Such a "bivalue universal grave" never has exactly one solution, so one of them is true.
 */
export function sparesOf(state: SolvingState): Candidate[] {
  if (!state.allowsUniqueness) return [];
  const { cells, digits } = state.layout;
  const houses = [...state.layout.houses.keys()];
  const crowded = cells.filter((cell) => countOf(state.candidates[cell]) > 2);
  if (crowded.length > MOST_CROWDED) return [];
  const bug = new SolvingState(state.layout, state);
  const spares: Candidate[] = [];
  for (const house of houses) {
    for (const digit of digits) {
      const places = state.places(house, digit);
      if (countOf(places) <= 2) continue;
      const suspects = state.tables.cellsAt(house, places).filter((cell) => crowded.includes(cell));
      if (suspects.length !== 1 || !bug.has(suspects[0], digit)) continue;
      bug.remove(suspects[0], digit);
      spares.push({ cell: suspects[0], digit });
    }
  }
  const isBug =
    cells.every((cell) => bug.grid[cell] || countOf(bug.candidates[cell]) === 2) &&
    houses.every((house) =>
      digits.every((digit) => [0, 2].includes(countOf(bug.places(house, digit)))),
    );
  return isBug ? spares : [];
}

export function* bugPlusOne(state: SolvingState): Iterable<Step<Bug>> {
  const spares = state.cached(sparesOf);
  if (spares.length !== 1) return;
  const [{ cell, digit }] = spares;
  yield {
    technique: 'bug-plus-one',
    // Solvers write this result both ways: as the digit that goes in, and as the two that go out.
    placements: spares,
    eliminations: state.candidatesIn([cell], ~bitOf(digit)),
    rating: 5.6,
    evidence: { kind: 'bug', spares },
  };
}
