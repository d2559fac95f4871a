/** Progress and GameLessons describe the columns. */
export const COURSE = `
  -- game_id is no foreign key, since progress outlasts a deleted game.
  CREATE TABLE lesson_progress (
    lesson      TEXT PRIMARY KEY,
    stage       TEXT NOT NULL,
    found       INTEGER NOT NULL,
    reviews     INTEGER NOT NULL,
    due_at      INTEGER,
    followed_at INTEGER,
    found_at    INTEGER,
    game_id     INTEGER
  ) STRICT, WITHOUT ROWID;

  -- Worked out from a finished game's moves. Both are JSON: used is a list of technique ids, and
  -- stuck is [{technique, frame, reason}, ...].
  CREATE TABLE studied_games (
    game_id INTEGER PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    used    TEXT NOT NULL,
    stuck   TEXT NOT NULL
  ) STRICT;
`;
