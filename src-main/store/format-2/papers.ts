/** Paper describes the columns. */
export const PAPERS = `
  -- board is a BoardText as JSON, rules and all; doubts is a JSON list of Doubts and PrintDoubts.
  CREATE TABLE papers (
    key           TEXT PRIMARY KEY,
    started_at    INTEGER NOT NULL,
    givens        TEXT NOT NULL,
    board         TEXT NOT NULL,
    doubts        TEXT NOT NULL,
    level         TEXT,
    outcome       TEXT NOT NULL,
    outcome_count INTEGER NOT NULL
  ) STRICT;

  CREATE INDEX papers_by_date ON papers (started_at);
  CREATE INDEX papers_by_givens ON papers (givens);

  -- Apart, so that a key press does not write the picture again.
  CREATE TABLE paper_photos (
    key     TEXT PRIMARY KEY REFERENCES papers (key) ON DELETE CASCADE,
    reading TEXT NOT NULL,
    image   BLOB NOT NULL
  ) STRICT;
`;
