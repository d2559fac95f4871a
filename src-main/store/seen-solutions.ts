import type { Database } from 'better-sqlite3';
import { filledCount, gridOf, type GridString } from '../../src-shared/puzzle/grid.ts';
import { statement } from './statements.ts';

/** Fewer clues than this could fit an unrelated solution by chance. It is 17 of 81. */
const LEAST_SHARE_FILLED = 0.2;

const isTelling = (grid: GridString): boolean =>
  filledCount(gridOf(grid)) >= grid.length * LEAST_SHARE_FILLED;

/** Each grid is a solution that the player was shown, or clues that stand for all their solutions. */
export function markSeen(db: Database, grids: readonly GridString[]): void {
  const insert = statement(db, 'INSERT OR IGNORE INTO seen_solutions VALUES (?)');
  for (const grid of grids) {
    if (isTelling(grid)) insert.run(grid);
  }
}

/**
 * The solutions, not yet marked as seen, of the games in progress whose clues are all in a grid that
 * has further digits. Any verdict on that grid says whether those digits are right.
 */
export const solutionsCheckedBy = (db: Database, grid: GridString): GridString[] =>
  statement<{ givens: GridString; solution: GridString }>(
    db,
    `SELECT givens, solution FROM games
     WHERE status = 'playing' AND givens <> @grid AND @grid GLOB replace(givens, '.', '?')
       AND solution NOT IN (SELECT grid FROM seen_solutions)`,
  )
    .all({ grid })
    .filter(({ givens }) => isTelling(givens))
    .map(({ solution }) => solution);

/**
 * Whether the player has met a game's solution anywhere but in that game. It goes by the solution,
 * so that a clue more or less does not make a new puzzle.
 */
export const isSeen = (db: Database, game: { id: number; solution: GridString }): boolean =>
  statement(
    db,
    `SELECT 1 FROM games WHERE solution = @solution AND id <> @id
     UNION ALL SELECT 1 FROM seen_solutions WHERE grid = @solution
     UNION ALL SELECT 1 FROM seen_solutions
       WHERE instr(grid, '.') > 0 AND @solution GLOB replace(grid, '.', '?')`,
  ).get({ id: game.id, solution: game.solution }) !== undefined;
