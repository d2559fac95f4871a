import { CELLS, type Cell } from '../grid/cells.ts';
import { filledCount, type Grid, type Puzzle } from '../grid/grid.ts';
import { explain } from '../logic/explain.ts';
import { levelOf } from '../logic/level.ts';
import { positionOf } from '../logic/position.ts';
import { createRandom, shuffled, type Random } from '../random.ts';
import { freshDrafts, sparseDrafts } from './drafts.ts';
import {
  budgetFailure,
  checkRequest,
  clueRangeOf,
  symmetryOf,
  type Grade,
  type Request,
} from './request.ts';
import { PARTNERS } from './symmetry.ts';

/** Work is counted in drafts, never in time, so that a seed means the same on every machine. */
const BUDGET = 100_000;
const COST_OF_GRADING = 3;
const COST_OF_EXPLAINING = 20;

/** Digging alone seldom leaves fewer clues than this, and seldom more than the second. */
const SPARSE = 23;
const DENSE = 28;

/** Adds clues until there are so many, but only those after which the puzzle still suits. */
function padded(
  { givens, solution }: Puzzle,
  clues: number,
  partners: readonly Cell[],
  suits: (givens: Grid) => boolean,
  random: Random,
): Grid {
  let current = givens;
  const blanks = CELLS.filter((cell) => !givens[cell] && cell <= partners[cell]);
  for (const cell of shuffled(blanks, random)) {
    const next = current.slice();
    for (const added of [cell, partners[cell]]) next[added] = solution[added];
    if (filledCount(next) <= clues && suits(next)) current = next;
  }
  return current;
}

/**
 * A proper puzzle, the same for the same request. Throws an `invalid` Failure for a request that
 * cannot be met, and a `budget` one for a puzzle too rare to find.
 */
export function generate<Asked extends Grade>(
  request: Request<Asked>,
): Puzzle & { readonly level: Asked } {
  checkRequest(request);
  const { level, technique }: Request = request;
  const [fewest, most] = clueRangeOf(request);
  const partners = PARTNERS[symmetryOf(request)];
  const random = createRandom(`${level} ${request.seed}`);
  let work = 0;

  function suits(givens: Grid): boolean {
    const ceiling = level === 'any' ? 'evil' : level;
    if (level !== 'any') {
      work += COST_OF_GRADING;
      if (levelOf(givens, ceiling) !== level) return false;
    }
    // Only at the evil level may logic fail to finish.
    if (!technique && level !== 'evil') return true;
    work += COST_OF_EXPLAINING;
    const { steps, solved } = explain(positionOf(givens, { unique: true }), ceiling);
    return solved && (!technique || steps.some((step) => step.technique === technique));
  }

  const drafts = (most < SPARSE ? sparseDrafts : freshDrafts)(partners, random);
  for (; work < BUDGET; work++) {
    const draft = drafts.next().value;
    const clues = filledCount(draft.givens);
    const mustBeMinimal = level === 'any' && fewest <= DENSE;
    if (clues > most || (clues < fewest && mustBeMinimal) || !suits(draft.givens)) continue;
    if (clues >= fewest) return { ...draft, level: request.level };
    const givens = padded(draft, fewest + random.below(most - fewest + 1), partners, suits, random);
    if (filledCount(givens) >= fewest)
      return { givens, solution: draft.solution, level: request.level };
  }
  throw budgetFailure(request);
}
