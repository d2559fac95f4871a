export const library = {
  'library.puzzleGone': 'That puzzle is no longer in the Library.',
  'library.collectionGone': 'That collection is no longer in the Library.',
  'library.unfinished':
    'The import of “{name}” was cut short: it has {count, number} of {expected, plural, one {# puzzle} other {# puzzles}}. Import the same file again to finish it.',
  'library.unfinishedMark': 'Import not finished',
  'library.finishImport': 'Choose the file…',
  'library.keepUnfinished': 'Keep as it is',
  'library.nameNeeded': 'A collection needs a name.',
  'library.tooManyPuzzles':
    'It holds more than {count, plural, one {# puzzle} other {# puzzles}}. Split it into smaller files.',
} as const;
