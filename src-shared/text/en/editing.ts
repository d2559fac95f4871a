export const editing = {
  'editing.isGiven':
    'Row {row}, column {column} is a given: part of the puzzle, so it cannot be changed.',
  'editing.areGivens': 'These are givens: part of the puzzle, so it cannot be changed.',
  'editing.notesNeedBlank': 'Notes go in empty cells. Erase it first.',
  'editing.outside': 'This puzzle has no such cell or digit.',
} as const;
