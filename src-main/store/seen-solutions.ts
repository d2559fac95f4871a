import type { Database } from 'better-sqlite3';
import { filledCount, gridOf, type GridString } from '../../src-shared/puzzle/grid.ts';
import type { Rules } from '../../src-shared/puzzle/rules.ts';
import { statement } from './statements.ts';
import { storedRules } from './stored-rules.ts';

/** Fewer clues than this could fit an unrelated solution by chance. It is 17 of 81. */
const LEAST_SHARE_FILLED = 0.2;

/** Up to 6×6, unrelated puzzles share solutions: a 4×4 has only 288, and a 6×6 X 8,640. */
const MOST_CELLS_OF_A_SMALL_GRID = 36;

interface SolvedPuzzle {
  readonly rules?: Rules;
  readonly givens: GridString;
  readonly solution: GridString;
}

const isSmall = (grid: GridString): boolean => grid.length <= MOST_CELLS_OF_A_SMALL_GRID;

/** Whether the digits tell one puzzle from all others, whatever its rules. */
const isTelling = (grid: GridString): boolean =>
  !isSmall(grid) && filledCount(gridOf(grid)) >= grid.length * LEAST_SHARE_FILLED;

/** The grid to mark as seen for a puzzle: its solution, or on a small grid its clues. */
export const identifyingGrid = ({ givens, solution }: SolvedPuzzle): GridString =>
  isSmall(givens) ? givens : solution;

/** Each grid is a solution that the player was shown, or clues that stand for all their solutions. */
export function markSeen(db: Database, grids: readonly GridString[], rules?: Rules): void {
  const insert = statement(db, 'INSERT OR IGNORE INTO seen_solutions VALUES (?, ?)');
  const stored = storedRules(rules);
  for (const grid of grids) {
    if (isTelling(grid)) insert.run(grid, '');
    else if (stored) insert.run(grid, stored);
  }
}

/**
 * What is not yet marked as seen of the games in progress whose clues are all in a grid that has
 * further digits. Any verdict on that grid says whether those digits are right.
 */
export function solutionsCheckedBy(db: Database, grid: GridString, rules?: Rules): GridString[] {
  const stored = storedRules(rules);
  return statement<{ rules: string; givens: GridString; solution: GridString }>(
    db,
    `SELECT rules, givens, solution FROM games
     WHERE status = 'playing' AND givens <> @grid AND @grid GLOB replace(givens, '.', '?')
       AND NOT EXISTS (SELECT 1 FROM seen_solutions AS seen
         WHERE grid = solution OR grid = givens AND seen.rules = games.rules AND seen.rules <> '')`,
  )
    .all({ grid })
    .filter((game) => isTelling(game.givens) || (stored !== '' && game.rules === stored))
    .map(({ givens, solution }) => identifyingGrid({ givens, solution }));
}

const SAME_PUZZLE = `
  SELECT 1 FROM games WHERE givens = @givens AND rules = @rules AND id <> @id
  UNION ALL SELECT 1 FROM seen_solutions WHERE grid = @givens AND rules = @rules`;

const SAME_SOLUTION = `
  SELECT 1 FROM games WHERE solution = @solution AND id <> @id
  UNION ALL SELECT 1 FROM seen_solutions WHERE grid = @solution
  UNION ALL SELECT 1 FROM seen_solutions
    WHERE rules IN ('', @cagedRules) AND instr(grid, '.') > 0
      AND @solution GLOB replace(grid, '.', '?')`;

/**
 * Whether the player has met a game's solution anywhere but in that game. Above 6×6 it goes by the
 * solution, so that a clue more or less does not make a new puzzle. Cages tell a Killer from all
 * others, however few its clues.
 */
export function isSeen(db: Database, game: SolvedPuzzle & { id: number }): boolean {
  const { id, givens, solution } = game;
  const rules = storedRules(game.rules);
  const values = { id, givens, solution, rules, cagedRules: game.rules?.cages ? rules : '' };
  const finds = (sql: string): boolean => statement(db, sql).get(values) !== undefined;
  return finds(SAME_PUZZLE) || (!isSmall(solution) && finds(SAME_SOLUTION));
}
