export const IMPORTS = `
  -- How many puzzles the file holds, until the last of them has been added.
  ALTER TABLE collections ADD COLUMN unfinished_of INTEGER;
`;
