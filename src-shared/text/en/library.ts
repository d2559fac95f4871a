export const library = {
  'library.puzzleGone': 'That puzzle is no longer in the Library.',
  'library.collectionGone': 'That collection is no longer in the Library.',
  'library.nameNeeded': 'A collection needs a name.',
  'library.tooManyPuzzles':
    'It holds more than {count, plural, one {# puzzle} other {# puzzles}}. Split it into smaller files.',
} as const;
