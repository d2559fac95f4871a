/** The names that Nonet itself gives to collections. They are stored in English. */
export const COLLECTION_NAMES = {
  savedPuzzles: 'Saved puzzles',
  importedPuzzles: 'Imported puzzles',
  pastedPuzzles: 'Pasted puzzles',
  recoveredPuzzles: 'Recovered puzzles',
  booklet: 'Booklet',
} as const;

/** The title of a lesson's game is this and the lesson's id. */
export const LESSON_TITLE = 'Lesson: ';

/** Stands between a file's name and the number of a puzzle that was picked from it. */
export const PUZZLE_OF_FILE = ', puzzle ';
