export const move = {
  'move.length':
    'A move has three characters, and this has {count}: c57 puts 7 in column c, row 5.',
  'move.form':
    'A move is a column from a to {lastColumn}, a row from 1 to {size}, then a digit: c57 puts 7 in column c, row 5.',
  'move.given': '{cell} is a clue: part of the puzzle, so it cannot be changed.',
  'move.repeat': 'That would repeat the {digit} at {cell}, in {house}.',
} as const;
