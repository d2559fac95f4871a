import { fillSingles } from '../../logic/finders/singles.ts';
import { SolvingState } from '../../logic/solving-state.ts';
import { SUM_STRATEGIES } from '../../logic/sum-strategies.ts';
import { candidateGridOf } from '../../puzzle/candidate-grid.ts';
import type { Cell } from '../../puzzle/cells.ts';
import type { Grid } from '../../puzzle/grid.ts';
import type { Layout } from '../../puzzle/layout.ts';
import { TECHNIQUES } from '../../puzzle/techniques.ts';
import { pick, shuffled, type Random } from '../../random.ts';

/** With more of its cells given than this, a Killer would hardly need its sums. */
const MOST_CLUES_SHARE = 0.13;

const EASY = SUM_STRATEGIES.filter(({ technique }) => TECHNIQUES[technique].level === 'easy');

/** The cells that stay blank if every step must place a digit. */
function blanksWithoutNotes(layout: Layout, givens: Grid): Cell[] {
  const state = new SolvingState(layout, candidateGridOf(layout, givens, { unique: false }));
  for (let before = Infinity; state.blanks < before;) {
    before = state.blanks;
    fillSingles(state, 'all');
    for (const { find } of EASY)
      for (const step of find(state)) if (step.placements.length > 0) state.apply(step);
  }
  return layout.cells.filter((cell) => !state.grid[cell]);
}

/** A few clues with which a Killer needs no notes: each of its hints then gives a digit. */
export function cluesForEasy(
  layout: Layout,
  solution: Grid,
  partnerOf: (cell: Cell) => Cell,
  random: Random,
): Grid | undefined {
  const givens = new Uint8Array(solution.length);
  const toggle = (cell: Cell): void => {
    for (const at of new Set([cell, partnerOf(cell)])) givens[at] ^= solution[at];
  };
  const added: Cell[] = [];
  for (let blanks; (blanks = blanksWithoutNotes(layout, givens)).length > 0;) {
    const cell = pick(blanks, random);
    added.push(cell);
    toggle(cell);
  }
  for (const cell of shuffled(added, random)) {
    toggle(cell);
    if (blanksWithoutNotes(layout, givens).length > 0) toggle(cell);
  }
  const count = givens.filter(Boolean).length;
  return count <= MOST_CLUES_SHARE * givens.length ? givens : undefined;
}
