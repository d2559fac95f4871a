import { levelOf } from '../../logic/level.ts';
import type { Cell } from '../../puzzle/cells.ts';
import type { Grid } from '../../puzzle/grid.ts';
import type { Layout } from '../../puzzle/layout.ts';
import { LEVELS, type Level } from '../../puzzle/levels.ts';
import { symmetryOf, type PuzzleRequest } from '../../puzzle/puzzle-request.ts';
import { shuffled, type Random } from '../../random.ts';
import { solverOf } from '../solver/solver.ts';
import { Clues } from './clues.ts';

/** A clue stays if so many guesses cannot show that it is spare. Only large grids come near. */
const PROOF_BUDGET = 2000;

/** Clues come and go in these groups, which keeps their pattern symmetric. */
function groupsOf({ cells, size, columnOf }: Layout, request: PuzzleRequest): Cell[][] {
  const partnerOf = {
    none: (cell: Cell) => cell,
    rotational: (cell: Cell) => cells.length - 1 - cell,
    mirror: (cell: Cell) => cell + size - 1 - 2 * columnOf(cell),
  }[symmetryOf(request)];
  return cells
    .filter((cell) => cell <= partnerOf(cell))
    .map((cell) => (cell === partnerOf(cell) ? [cell] : [cell, partnerOf(cell)]));
}

/** The gentler levels keep clues that they could do without, as a share of the cells. */
function cluesToKeep({ cells, size }: Layout, { level, clues }: PuzzleRequest): number {
  if (clues !== undefined) return clues;
  const share = level === 'easy' ? 0.44 : level === 'medium' ? 0.3 : 0;
  return Math.round(cells.length * share * (size > 9 ? 1 + (size - 9) / 35 : 1));
}

function isStillUnique(layout: Layout, { grid, solution }: Clues, gone: readonly Cell[]): boolean {
  return gone.every((cell) => {
    const without = { cell, digit: solution[cell] };
    return solverOf(layout).solve(grid, 1, { without, budget: PROOF_BUDGET })?.length === 0;
  });
}

/**
 * Takes clues out of a full grid until it is a puzzle of the level, or gives up. First go all that
 * singles bring back, which is cheap to tell; then those that make it harder, but not too hard.
 */
export function dig(
  layout: Layout,
  solution: Grid,
  request: PuzzleRequest,
  random: Random,
): Grid | undefined {
  const { level } = request;
  const clues = new Clues(layout, solution);
  const keep = cluesToKeep(layout, request);
  const exact = request.clues !== undefined;
  const removeIf = (group: readonly Cell[], isFine: () => boolean): boolean => {
    if (clues.count - group.length < keep) return false;
    clues.toggle(group);
    if (isFine()) return true;
    clues.toggle(group);
    return false;
  };
  const singles = level === 'easy' ? 'hidden' : 'all';
  const left = shuffled(groupsOf(layout, request), random).filter(
    (group) => !removeIf(group, () => clues.singlesRestore(group, singles)),
  );

  let reached: Level = level === 'medium' ? levelOf(layout, clues.grid, 'easy') : 'easy';
  for (const group of level === 'easy' ? [] : left) {
    if (reached === level && !exact) break;
    removeIf(group, () => {
      if (!isStillUnique(layout, clues, group)) return false;
      if (level === 'any') return true;
      const now = levelOf(layout, clues.grid, level);
      if (LEVELS.indexOf(now) > LEVELS.indexOf(level)) return false;
      reached = now;
      return true;
    });
  }
  const suits = (level === 'any' || reached === level) && (!exact || clues.count === keep);
  return suits ? clues.grid : undefined;
}
