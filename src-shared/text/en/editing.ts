export const editing = {
  'editing.isGiven': 'Row {row}, column {column} is a clue, so it cannot be changed.',
  'editing.areGivens': 'These are clues, so they cannot be changed.',
  'editing.notesNeedBlank': 'Notes go in empty cells. Erase it first.',
  'editing.noteWouldClash':
    'Another {digit} on the board rules that out, so Auto notes leaves it out.',
  'editing.noteMissesSum':
    'No combination of that cage still has {digit}, so Auto notes leaves it out.',
  'editing.noBookmark': 'There is no bookmark yet. Set one under Tools, before you try something.',
  'editing.notOnlySingles': 'This game cannot be finished for you yet.',
  'editing.outside': 'This puzzle has no such cell or digit.',
  'editing.noSuchCombination': 'Those digits are not one of this cage’s combinations.',
} as const;
