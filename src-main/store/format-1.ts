/** Stored data depends on this text: change the tables with a new migration, never here. */

const VALUES = `
  CREATE TABLE stored_values (key TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT, WITHOUT ROWID;
`;

/** GameRecord and Move describe the columns. */
const PLAY = `
  CREATE TABLE games (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    givens     TEXT NOT NULL CHECK (length(givens) = 81),
    solution   TEXT NOT NULL CHECK (length(solution) = 81),
    digits     TEXT NOT NULL CHECK (length(digits) = 81),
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
    ranked     INTEGER GENERATED ALWAYS AS (status = 'won' AND help = '[]' AND NOT replay) STORED
  ) STRICT;

  CREATE INDEX games_by_date ON games (played_at);
  CREATE INDEX games_by_level_and_date ON games (level, played_at);
  CREATE INDEX games_by_time ON games (level, status, ranked, elapsed_ms);
  CREATE INDEX games_by_givens ON games (givens, status);
  CREATE INDEX games_in_progress ON games (played_at) WHERE status = 'playing';
  CREATE INDEX daily_games ON games (daily, status) WHERE daily IS NOT NULL;

  -- changes is JSON: [[cell, before, after], ...], where before and after are
  -- [digit, corner, centre, colour, ruledOut] with trailing zeros left off.
  CREATE TABLE moves (
    game_id INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    number  INTEGER NOT NULL,
    kind    TEXT NOT NULL,
    at_ms   INTEGER NOT NULL,
    changes TEXT NOT NULL,
    PRIMARY KEY (game_id, number)
  ) STRICT, WITHOUT ROWID;

  -- Every day on which a game was played: one begun on Monday and won on Tuesday marks both.
  CREATE TABLE game_days (
    game_id INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    day     TEXT NOT NULL,
    PRIMARY KEY (game_id, day)
  ) STRICT, WITHOUT ROWID;

  CREATE INDEX game_days_by_day ON game_days (day);

  -- At most one row: the game that Play shows.
  CREATE TABLE current_game (
    only    INTEGER PRIMARY KEY CHECK (only = 1),
    game_id INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE
  ) STRICT;

  -- Puzzles made ahead of time, so that a game of any level starts at once.
  CREATE TABLE stock (
    givens   TEXT PRIMARY KEY,
    solution TEXT NOT NULL,
    level    TEXT NOT NULL,
    daily    TEXT
  ) STRICT, WITHOUT ROWID;
`;

/** A puzzle is stored and rated once, however many collections have an entry for it. */
const LIBRARY = `
  -- source tells a file that has been imported before: a hash of its puzzles, or 'saved'.
  CREATE TABLE collections (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    name   TEXT NOT NULL,
    source TEXT NOT NULL UNIQUE
  ) STRICT;

  -- status is null until the puzzle is judged, and techniques (ids, each between spaces) until it
  -- is fully rated.
  CREATE TABLE library_puzzles (
    id         INTEGER PRIMARY KEY,
    givens     TEXT NOT NULL UNIQUE CHECK (length(givens) = 81),
    clues      INTEGER GENERATED ALWAYS AS (length(replace(givens, '.', ''))) STORED,
    status     TEXT,
    level      TEXT,
    rating     REAL,
    hardest    TEXT,
    techniques TEXT
  ) STRICT;

  CREATE INDEX unrated_puzzles ON library_puzzles (status) WHERE techniques IS NULL;

  -- notes is JSON: a mask for each cell.
  CREATE TABLE library_entries (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    collection_id INTEGER NOT NULL REFERENCES collections (id),
    puzzle_id     INTEGER NOT NULL REFERENCES library_puzzles (id),
    number        INTEGER NOT NULL,
    name          TEXT,
    digits        TEXT,
    notes         TEXT,
    UNIQUE (puzzle_id, collection_id)
  ) STRICT;

  CREATE INDEX entries_by_collection ON library_entries (collection_id);

  CREATE TRIGGER drop_unlisted_puzzle AFTER DELETE ON library_entries
  WHEN NOT EXISTS (SELECT 1 FROM library_entries WHERE puzzle_id = old.puzzle_id)
  BEGIN
    DELETE FROM library_puzzles WHERE id = old.puzzle_id;
  END;
`;

export const FORMAT_1 = VALUES + PLAY + LIBRARY;
