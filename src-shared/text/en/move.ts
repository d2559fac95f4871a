export const move = {
  'move.example': 'c{row}{digit} puts {digit} in column c, row {row}.',
  'move.length': 'A move has three characters, and this has {count}: {example}',
  'move.lengthLarge': 'A move has three or four characters, and this has {count}: {example}',
  'move.form':
    'A move is a column from a to {lastColumn}, a row from 1 to {size}, then a digit: {example}',
  'move.given': '{cell} is a clue: part of the puzzle, so it cannot be changed.',
  'move.repeat': 'That would repeat the {digit} at {cell}, in {house}.',
  'move.repeatInCage': 'That would repeat the {digit} at {cell}, in the same cage.',
} as const;
