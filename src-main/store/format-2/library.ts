/** The Library takes every kind, repeats within a collection, and booklets. */
export const LIBRARY = `
  -- JSON: the page settings of a collection that was kept from the print dialog.
  ALTER TABLE collections ADD COLUMN booklet TEXT;

  -- rules is what storedRules writes, and kind is kindOf them. ladder is the LADDER_VERSION that
  -- gave the rating: format 1's came from version 1.
  CREATE TABLE new_library_puzzles (
    id         INTEGER PRIMARY KEY,
    givens     TEXT NOT NULL,
    rules      TEXT NOT NULL DEFAULT '',
    kind       TEXT NOT NULL DEFAULT 'classic',
    clues      INTEGER GENERATED ALWAYS AS (length(replace(givens, '.', ''))) STORED,
    status     TEXT,
    level      TEXT,
    rating     REAL,
    hardest    TEXT,
    techniques TEXT,
    ladder     INTEGER NOT NULL DEFAULT 1,
    UNIQUE (givens, rules)
  ) STRICT;

  CREATE TABLE new_library_entries (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    collection_id INTEGER NOT NULL REFERENCES collections (id),
    puzzle_id     INTEGER NOT NULL REFERENCES library_puzzles (id),
    number        INTEGER NOT NULL,
    name          TEXT,
    digits        TEXT,
    notes         TEXT
  ) STRICT;

  UPDATE sqlite_sequence SET name = 'new_library_entries' WHERE name = 'library_entries';

  INSERT INTO new_library_puzzles (id, givens, status, level, rating, hardest, techniques)
  SELECT id, givens, status, level, rating, hardest, techniques FROM library_puzzles;

  INSERT INTO new_library_entries
  SELECT id, collection_id, puzzle_id, number, name, digits, notes FROM library_entries;

  DROP TABLE library_entries;
  DROP TABLE library_puzzles;
  ALTER TABLE new_library_puzzles RENAME TO library_puzzles;
  ALTER TABLE new_library_entries RENAME TO library_entries;

  CREATE INDEX unrated_puzzles ON library_puzzles (status) WHERE techniques IS NULL;
  CREATE INDEX rated_puzzles ON library_puzzles (ladder) WHERE techniques NOTNULL;
  CREATE INDEX variant_puzzles ON library_puzzles (kind) WHERE kind <> 'classic';
  CREATE INDEX entries_by_collection ON library_entries (collection_id);
  CREATE INDEX entries_by_puzzle ON library_entries (puzzle_id, collection_id);

  CREATE TRIGGER drop_unlisted_puzzle AFTER DELETE ON library_entries
  WHEN NOT EXISTS (SELECT 1 FROM library_entries WHERE puzzle_id = old.puzzle_id)
  BEGIN
    DELETE FROM library_puzzles WHERE id = old.puzzle_id;
  END;
`;
