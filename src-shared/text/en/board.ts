export const board = {
  'board.name': 'Board',
  'board.digitPad': 'Digit pad',
  'board.digitsLeft': '{count} left',
  'board.columnLetters': 'abcdefghijklmnop',

  // A cell's name for a screen reader is its place, then those of these labels that apply.
  'board.cell.given': 'given',
  'board.cell.trial': 'since the bookmark',
  'board.cell.solved': 'solved for you',
  'board.cell.struck': 'taken back',
  'board.cell.empty': 'empty',
  'board.cell.candidates': 'candidates {digits}',
  'board.cell.corner': 'corner notes {digits}',
  'board.cell.centre': 'centre notes {digits}',
  'board.cell.colour': 'colour {letter}',
  'board.cell.noteColour': 'note {digit} in colour {letter}',
  'board.cell.highlighted': 'highlighted',
  'board.cell.bivalue': 'two candidates',
  'board.cell.repeated': 'conflict: repeated digit',
  'board.cell.badSum': 'conflict: the cage cannot add up',
  'board.cell.cage':
    '{count, plural, one {cage of {sum} in one cell} other {cage of {sum} in # cells from {first}}}',
  // German's names of houses need a preposition here.
  'board.cell.house': '{house}',
  'board.cell.corrects': 'corrects your {digit}',
  'board.cell.wrong': 'wrong',
  'board.cell.marked': 'marked',

  // {where} is one cell's place, or a number of cells. A move gets its capital letter when it is
  // not quoted by Undo or Redo.
  'board.move.cells': '{count, plural, one {# cell} other {# cells}}',
  'board.move.entered': '{digit} in {where}.',
  'board.move.erased': '{digit} erased in {where}.',
  'board.move.cornerAdded':
    '{count, plural, one {corner note} other {corner notes}} {digits} added in {where}.',
  'board.move.cornerRemoved':
    '{count, plural, one {corner note} other {corner notes}} {digits} removed in {where}.',
  'board.move.centreAdded':
    '{count, plural, one {centre note} other {centre notes}} {digits} added in {where}.',
  'board.move.centreRemoved':
    '{count, plural, one {centre note} other {centre notes}} {digits} removed in {where}.',
  'board.move.struck': '{digits} struck out in {where}.',
  'board.move.restored': '{digits} put back in {where}.',
  'board.move.noteColour': 'note colour changed in {where}.',
  'board.move.coloured': 'colour {letter} in {where}.',
  'board.move.colourRemoved': 'colour removed in {where}.',
  'board.move.candidates': 'candidates updated in {where}.',
  'board.move.mixed': 'changes in {where}.',
  'board.move.notesFilled': 'Notes filled in {count, plural, one {# cell} other {# cells}}.',
  'board.move.bookmarked': 'Bookmark set.',
  'board.move.bookmarkRemoved': 'Bookmark removed.',
  'board.move.backAtBookmark': 'Back at the bookmark.',
  'board.move.undone': 'Undone: {move}',
  'board.move.redone': 'Redone: {move}',
  'board.move.repeats': 'It repeats in {houses}.',
  'board.move.repeatsInCage': 'It repeats in its cage.',
  'board.move.badSum': 'Its cage can no longer add up to {sum}.',
  'board.move.wrong': 'It is wrong.',

  'board.house.blank': 'blank',
  'board.house.full': '{house}: {contents}.',
  'board.house.unfinished': '{house}: {contents}. Missing {digits}.',
  'board.cellsLeft': '{count, plural, one {# cell} other {# cells}} left.',
  'board.cellsLeftAfter': '{count, plural, one {# cell} other {# cells}} left after {time}.',
} as const;
