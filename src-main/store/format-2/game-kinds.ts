const KEPT_COLUMNS = `id, givens, solution, digits, level, origin, title, daily, status, help, replay,
  elapsed_ms, started_at, played_at, day`;

/** Format 1 allows only 81 cells, and SQLite can change a CHECK only by rebuilding its table. */
export const GAME_KINDS = `
  -- rules is as storedRules writes it. kind is kindOf those rules, which best times go by.
  CREATE TABLE new_games (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    givens     TEXT NOT NULL,
    solution   TEXT NOT NULL CHECK (length(solution) = length(givens)),
    digits     TEXT NOT NULL CHECK (length(digits) = length(givens)),
    level      TEXT NOT NULL,
    origin     TEXT NOT NULL,
    title      TEXT,
    daily      TEXT,
    status     TEXT NOT NULL CHECK (status IN ('playing', 'won', 'given-up')),
    help       TEXT NOT NULL DEFAULT '[]',
    replay     INTEGER NOT NULL DEFAULT 0,
    elapsed_ms INTEGER NOT NULL CHECK (elapsed_ms >= 0),
    started_at INTEGER NOT NULL,
    played_at  INTEGER NOT NULL,
    day        TEXT NOT NULL,
    kind       TEXT NOT NULL DEFAULT 'classic',
    rules      TEXT NOT NULL DEFAULT '',
    ranked     INTEGER GENERATED ALWAYS AS (status = 'won' AND help = '[]' AND NOT replay) STORED
  ) STRICT;

  INSERT INTO new_games (${KEPT_COLUMNS}) SELECT ${KEPT_COLUMNS} FROM games;

  -- The old sequence remembers the ids of deleted games, which must not be given out again.
  DELETE FROM sqlite_sequence WHERE name = 'new_games';
  UPDATE sqlite_sequence SET name = 'new_games' WHERE name = 'games';

  DROP TABLE games;
  ALTER TABLE new_games RENAME TO games;

  CREATE INDEX games_by_date ON games (played_at);
  CREATE INDEX games_by_level_and_date ON games (level, played_at);
  CREATE INDEX games_by_kind_and_date ON games (kind, level, played_at);
  CREATE INDEX games_by_time ON games (level, status, kind, ranked, elapsed_ms);
  CREATE INDEX games_by_givens ON games (givens, rules, status);
  CREATE INDEX games_in_progress ON games (played_at) WHERE status = 'playing';
  CREATE INDEX daily_games ON games (daily, status, kind) WHERE daily IS NOT NULL;

  CREATE TABLE new_stock (
    givens   TEXT NOT NULL,
    rules    TEXT NOT NULL DEFAULT '',
    solution TEXT NOT NULL,
    kind     TEXT NOT NULL DEFAULT 'classic',
    level    TEXT NOT NULL,
    daily    TEXT,
    PRIMARY KEY (givens, rules)
  ) STRICT, WITHOUT ROWID;

  INSERT INTO new_stock (givens, solution, level, daily)
  SELECT givens, solution, level, daily FROM stock;

  DROP TABLE stock;
  ALTER TABLE new_stock RENAME TO stock;
`;
