import type { Cell } from '../../puzzle/cells.ts';
import { filledCount, type Grid, type Puzzle } from '../../puzzle/grid.ts';
import { CLASSIC } from '../../puzzle/layout.ts';
import { symmetryOf, type PuzzleRequest } from '../../puzzle/puzzle-request.ts';
import { partnersUnder } from '../../puzzle/symmetry.ts';
import { shuffled, type Random } from '../../random.ts';
import { CELLS } from '../cells.ts';
import { Grader } from './grader.ts';
import { nearbyMinimalPuzzle, randomMinimalPuzzle } from './minimal-puzzles.ts';
import { clueRangeOf } from './request.ts';

/** Random minimal puzzles seldom have fewer clues than the first figure, or more than the second. */
const SPARSE = 23;
const DENSE = 28;

/** How much less likely a walk to few clues is to take a step, for each clue that the step adds. */
const ADDED_CLUE_PENALTY = 12;

/** A walk drifts away from the level that it began at, so it restarts after so many attempts. */
const RESTART_EVERY = 100;

function isWorthTaking(from: Puzzle, to: Puzzle, random: Random): boolean {
  const gained = filledCount(to.givens) - filledCount(from.givens);
  return gained <= 0 || random.below(ADDED_CLUE_PENALTY ** Math.min(gained, 4)) === 0;
}

/** Adds clues until there are so many, but only those after which the puzzle still suits. */
function padded(
  { givens, solution }: Puzzle,
  clues: number,
  partners: readonly Cell[],
  grader: Grader,
  random: Random,
): Grid {
  let current = givens;
  const blanks = CELLS.filter((cell) => !givens[cell] && cell <= partners[cell]);
  for (const cell of shuffled(blanks, random)) {
    const next = current.with(cell, solution[cell]).with(partners[cell], solution[partners[cell]]);
    if (filledCount(next) <= clues && grader.hasTechnique(next) && grader.hasLevel(next)) {
      current = next;
    }
  }
  return current;
}

/**
 * Tries minimal puzzles until one suits, and pads it if it needs more clues. Common puzzles turn up
 * at random. Those with few clues or a given technique lie near others of their kind, so for them
 * the search walks from puzzle to nearby puzzle. The budget is in attempts' worth of work, not time.
 */
export function searchFor(
  request: PuzzleRequest,
  random: Random,
  budget: number,
  start?: Puzzle,
): Puzzle | undefined {
  const [fewest, most] = clueRangeOf(request);
  const partners = CELLS.map(partnersUnder(CLASSIC, symmetryOf(request)));
  const sparse = most < SPARSE;
  const mustBeMinimal = request.level === 'any' && fewest <= DENSE;
  const grader = new Grader(request);

  let current = start;
  for (let attempts = 0; attempts + grader.work < budget; attempts++) {
    if (start && !sparse && attempts % RESTART_EVERY === 0) current = start;
    const puzzle = current
      ? nearbyMinimalPuzzle(current, partners, random)
      : randomMinimalPuzzle(partners, random);
    if (sparse && current && !isWorthTaking(current, puzzle, random)) continue;
    if (!grader.hasTechnique(puzzle.givens)) continue;
    if (sparse || request.technique) current = puzzle;

    const clues = filledCount(puzzle.givens);
    if (clues > most || (clues < fewest && mustBeMinimal)) continue;
    if (!grader.hasLevel(puzzle.givens)) continue;
    if (clues >= fewest) return puzzle;
    const givens = padded(
      puzzle,
      fewest + random.below(most - fewest + 1),
      partners,
      grader,
      random,
    );
    if (filledCount(givens) >= fewest) return { givens, solution: puzzle.solution };
  }
  return undefined;
}
