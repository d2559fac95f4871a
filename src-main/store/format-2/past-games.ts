/** What must outlast a game's own rows. */
export const PAST_GAMES = `
  -- grid is a solution that the player was shown, or clues that stand for every solution they have.
  -- rules is empty unless the grid tells a puzzle from others only under those rules.
  CREATE TABLE seen_solutions (
    grid  TEXT NOT NULL,
    rules TEXT NOT NULL,
    PRIMARY KEY (grid, rules)
  ) STRICT, WITHOUT ROWID;

  CREATE INDEX seen_clues ON seen_solutions (rules, grid) WHERE instr(grid, '.') > 0;
  CREATE INDEX games_by_solution ON games (solution);

  -- Daily puzzles that were won, and whose games have been deleted.
  CREATE TABLE deleted_daily_wins (
    daily      TEXT NOT NULL,
    kind       TEXT NOT NULL,
    level      TEXT NOT NULL,
    elapsed_ms INTEGER NOT NULL,
    PRIMARY KEY (daily, kind, level)
  ) STRICT, WITHOUT ROWID;
`;
