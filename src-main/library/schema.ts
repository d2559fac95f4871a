/**
 * The Library's tables, as the first migration makes them: change them with a new migration, never
 * here. A puzzle is stored and rated once, however many collections have an entry for it.
 */
export const LIBRARY_SCHEMA = `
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
