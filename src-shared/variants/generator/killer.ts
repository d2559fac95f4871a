import { applyCageNet } from '../../logic/finders/cage-nets.ts';
import { solveUpTo } from '../../logic/killer-level.ts';
import { SolvingState } from '../../logic/solving-state.ts';
import { candidateGridOf } from '../../puzzle/candidate-grid.ts';
import { countOf } from '../../puzzle/candidates.ts';
import type { Cell } from '../../puzzle/cells.ts';
import type { Grid } from '../../puzzle/grid.ts';
import { layoutOf, type Layout } from '../../puzzle/layout.ts';
import { LEVELS, type Level } from '../../puzzle/levels.ts';
import { symmetryOf, type PuzzleRequest } from '../../puzzle/puzzle-request.ts';
import { partnersUnder } from '../../puzzle/symmetry.ts';
import type { Random } from '../../random.ts';
import { killerSolverFor } from '../killer-solver/solver.ts';
import { CageMapper, type CageMap } from './cage-map.ts';
import { cluesForEasy } from './killer-clues.ts';

/** How often each size of cage is drawn, from two cells up. Newspapers' cages grow with the level. */
const SIZE_WEIGHTS: Readonly<Record<Level, readonly number[]>> = {
  easy: [12, 5, 1],
  medium: [12, 7, 3, 1],
  hard: [9, 8, 4, 1],
  expert: [8, 8, 4, 2],
  evil: [8, 8, 4, 2, 1],
};

/** Drawings to try on one grid, for one with few enough one-cell cages. */
const DRAWINGS = 20;

/** Changes to try on one grid, for each cell of its side. */
const CHANGES = 20;

/** What the solver may spend on looking for a second solution. */
const GUESSES = 200;

/** An evil Killer must give way to so many nets, so that it is not all nets. */
const MOST_NETS = 3;

interface Killer {
  readonly layout: Layout;
  readonly givens: Grid;
}

/** How far a level's techniques get with some cages. */
interface CagingAttempt {
  readonly map: CageMap;
  readonly state: SolvingState;
  readonly reached: Level;
  /** The candidates that are left: none if it is solved. */
  readonly left: number;
}

function sizesFor(level: Level, size: number): number[] {
  const largest = size > 6 ? size : LEVELS.indexOf(level) < 2 ? size / 2 + 1 : size - 1;
  return SIZE_WEIGHTS[level]
    .flatMap((weight, index) => Array<number>(weight).fill(index + 2))
    .filter((cells) => cells <= largest);
}

function netsFinish(state: SolvingState): boolean {
  for (let nets = 0; nets < MOST_NETS && applyCageNet(state); nets++) {
    solveUpTo(state, 'hard');
    if (state.blanks === 0) return true;
  }
  return false;
}

/**
 * Cages over a full grid that make a Killer of the level. Where the level's techniques stick, the
 * cages are cut anew; while easier ones are enough, they are enlarged. Finishing by logic proves
 * that there is one solution.
 */
export function killerOn(
  plain: Layout,
  solution: Grid,
  request: PuzzleRequest,
  random: Random,
): Killer | undefined {
  const level = request.level === 'any' ? 'expert' : request.level;
  const partnerOf = partnersUnder(plain, symmetryOf(request));
  const sizes = sizesFor(level, plain.size);
  const mapper = new CageMapper(plain, solution, { sizes, partnerOf }, random);
  const empty = new Uint8Array(solution.length);
  const layoutFor = (map: CageMap): Layout =>
    layoutOf({ ...plain.rules, cages: mapper.cagesOf(map) });
  const attemptOf = (map: CageMap): CagingAttempt => {
    const layout = layoutFor(map);
    const state = new SolvingState(layout, candidateGridOf(layout, empty, { unique: false }));
    const reached = solveUpTo(state, level === 'evil' ? 'expert' : level);
    const left = state.candidates.reduce((count, mask) => count + countOf(mask), 0);
    return { map, state, reached, left };
  };
  // Logic would stick on these too, but only after trying everything that it has.
  const isAmbiguous = (map: CageMap): boolean =>
    killerSolverFor(plain.rules).solve(mapper.cagesOf(map), empty, 2, { budget: GUESSES })
      ?.length === 2;

  let first = mapper.drawn();
  for (let tries = 1; !first && tries < DRAWINGS; tries++) first = mapper.drawn();
  if (!first) return undefined;
  if (level === 'easy') {
    const layout = layoutFor(first);
    const givens = cluesForEasy(layout, solution, partnerOf, random);
    return givens && { layout, givens };
  }

  let best = attemptOf(first);
  for (let changes = CHANGES * plain.size; changes > 0; changes--) {
    const { state, reached, left } = best;
    if (left === 0 && (reached === level || request.level === 'any'))
      return { layout: state.layout, givens: empty };
    const isBlank = (cell: Cell): boolean => !state.grid[cell];
    const map = left
      ? mapper.recut(best.map, plain.cells.filter(isBlank))
      : mapper.enlarged(best.map);
    if (!map || (left === 0 && isAmbiguous(map))) continue;
    const attempt = attemptOf(map);
    if (attempt.left <= left) best = attempt;
    else if (level === 'evil' && left === 0 && netsFinish(attempt.state))
      return { layout: attempt.state.layout, givens: empty };
  }
  return undefined;
}
