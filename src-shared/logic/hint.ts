import { CELLS } from '../classic/cells.ts';
import { countOf, hasDigit, type Candidates, type Mask } from '../puzzle/candidates.ts';
import type { Candidate, Cell } from '../puzzle/cells.ts';
import type { Grid } from '../puzzle/grid.ts';
import type { Step } from '../puzzle/step.ts';
import { afterStep, candidateGridOf, type CandidateGrid } from './candidate-grid.ts';
import { easiestStep } from './ladder.ts';
import { reliesOn } from './reliance.ts';
import { Sheet } from './sheet.ts';

/** A game of a puzzle that is proved unique. */
export interface HintRequest {
  /** The givens and the player's digits. */
  readonly grid: Grid;
  /** Serves only to find the player's slips, and to reveal a cell where logic runs out. */
  readonly solution: Grid;
  /** The player's notes, a mask a cell; 0 where they keep none. */
  readonly notes?: ArrayLike<Mask>;
  /** The eliminations of the hints that were applied earlier in this game. */
  readonly applied?: readonly Candidate[];
}

export type Hint =
  /** The player has put this digit here, and it is wrong. */
  | ({ readonly kind: 'wrong-digit' } & Candidate)
  /** The cell has notes, but not this one, which is its true digit. */
  | ({ readonly kind: 'missing-note' } & Candidate)
  | {
      readonly kind: 'step';
      readonly step: Step;
      /** The true candidates that the step reasons from. */
      readonly candidates: Candidates;
      /** The steps after this one on the way to the next digit, which the last of them places. */
      readonly following: readonly Step[];
    }
  /** Logic has run out; this is the true digit of a cell with the fewest candidates. */
  | ({ readonly kind: 'reveal' } & Candidate)
  | { readonly kind: 'solved' };

/**
 * The easiest steps as far as the next digit, without those that the digit turns out not to need.
 * Where logic runs out before a digit, all the steps that there are.
 */
function routeToDigit(position: CandidateGrid): Step[] {
  const sheet = new Sheet(position);
  const steps: Step[] = [];
  for (let step = easiestStep(sheet); step; step = easiestStep(sheet)) {
    if (step.placements.length > 0) return neededFor(step, steps);
    steps.push(step);
    sheet.apply(step);
  }
  return steps;
}

function neededFor(last: Step, earlier: readonly Step[]): Step[] {
  const route = [last];
  for (const step of earlier.toReversed()) {
    const needed = step.eliminations.some((gone) => route.some((later) => reliesOn(later, gone)));
    if (needed) route.unshift(step);
  }
  return route;
}

export function nextHint({ grid, solution, notes = [], applied = [] }: HintRequest): Hint {
  const wrong = CELLS.find((cell) => grid[cell] && grid[cell] !== solution[cell]);
  if (wrong !== undefined) return { kind: 'wrong-digit', cell: wrong, digit: grid[wrong] };

  const blanks = CELLS.filter((cell) => !grid[cell]);
  if (blanks.length === 0) return { kind: 'solved' };

  const crossedOut = ({ cell, digit }: Candidate): boolean =>
    Boolean(notes[cell]) && !hasDigit(notes[cell], digit);
  const trueAt = (cell: Cell): Candidate => ({ cell, digit: solution[cell] });
  const lost = blanks.map(trueAt).find(crossedOut);
  if (lost) return { kind: 'missing-note', ...lost };

  // Notes prove nothing, but a step that the player has already made in them is not news.
  let position = candidateGridOf(grid, { unique: true, removed: applied });
  const route = routeToDigit(position);
  const news = route.map((step) => ({
    ...step,
    eliminations: step.eliminations.filter((one) => !crossedOut(one)),
  }));
  const isNews = (step: Step): boolean => step.placements.length + step.eliminations.length > 0;
  for (const [index, step] of news.entries()) {
    if (isNews(step)) {
      const following = news.slice(index + 1).filter(isNews);
      return { kind: 'step', step, candidates: position.candidates, following };
    }
    position = afterStep(position, route[index]);
  }

  const { candidates } = position;
  const [fewest] = blanks.sort((a, b) => countOf(candidates[a]) - countOf(candidates[b]));
  return { kind: 'reveal', ...trueAt(fewest) };
}

/** The easiest useful step that was open, in a grid of right digits from a puzzle proved unique. */
export const easiestMove = (grid: Grid): Step | undefined =>
  routeToDigit(candidateGridOf(grid, { unique: true })).at(0);
