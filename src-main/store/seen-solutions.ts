import type { Database } from 'better-sqlite3';
import { filledCount, gridOf, type GridString } from '../../src-shared/puzzle/grid.ts';
import { statement } from './statements.ts';

/** Fewer clues than this could fit an unrelated solution by chance. It is 17 of 81. */
const LEAST_SHARE_FILLED = 0.2;

/** Each grid is a solution that the player was shown, or clues that stand for all their solutions. */
export function markSeen(db: Database, grids: readonly GridString[]): void {
  const insert = statement(db, 'INSERT OR IGNORE INTO seen_solutions VALUES (?)');
  for (const grid of grids) {
    if (filledCount(gridOf(grid)) >= grid.length * LEAST_SHARE_FILLED) insert.run(grid);
  }
}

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
