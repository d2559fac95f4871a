export const variant = {
  'variant.crossword': 'This is a crossword (line {line}), not a Sudoku.',
  'variant.noKind':
    'This is an ipuz file that names no kind (line {line}), so it may not be a Sudoku.',
  'variant.otherKind':
    'This is an ipuz file of kind {kind} (line {line}), which Nonet does not have.',
  'variant.otherPuzzle': 'The link on line {line} is to a puzzle of kind {kind}, not a Sudoku.',
  'variant.noBoxes': 'This is a variant without boxes (line {line}), which Nonet does not have.',
  'variant.cages':
    'This is a Killer Sudoku (line {line}), but its cages are missing or are written in a way that Nonet cannot read.',
  'variant.cageWithoutSum':
    'The puzzle on line {line} has a cage with no sum. In Nonet, every cage needs one.',
  'variant.cageWithTwoSums': 'The puzzle on line {line} has a cage with two sums.',
  'variant.killerStringDamaged': 'The Killer on line {line} is damaged or cut short.',
  'variant.lacked': 'This variant has a rule that Nonet lacks (line {line}): {rule}.',
  'variant.oneDiagonal':
    'This variant has a rule for one diagonal only (line {line}). Nonet’s X puzzles use both.',
  'variant.otherHouses': 'The regions on line {line} overlap or leave cells out.',
  'variant.notSquare': 'The grid on line {line} is not square.',
  'variant.badRules': 'The puzzle on line {line} cannot be used. {fault}',
  'variant.badField': 'The rules on line {line} have the wrong kind of value for {field}.',
  'variant.damagedRecord': 'The record on line {line} is damaged: it is not valid JSON.',
  'variant.damagedJson':
    'This JSON states rules, but it is damaged or holds several documents. Write one record a line.',
  'variant.noMap': 'This is a jigsaw (line {line}), but it comes with no map of its regions.',
  'variant.wrongLength':
    'The puzzle on line {line} has {count, plural, one {# cell} other {# cells}}; a {size}×{size} grid needs {cells}.',
  'variant.wrongRowLength':
    'Row {row} has {count} cells (line {line}); a row of this grid needs {size}.',
  'variant.wrongRowCount':
    'The grid at line {line} has {count} rows of {size} cells; it needs {size} rows.',
  'variant.wrongSymbol':
    'Row {row}, column {column} holds {symbol} (line {line}), which is neither a digit of a {size}×{size} puzzle nor a blank.',
  'variant.markedLink':
    'This is a link to a variant, marked {mark} (line {line}), which Nonet cannot read.',
  'variant.serverKey':
    'The link on line {line} only points to a puzzle on a website, and Nonet works offline. Use the long link, which holds the puzzle itself.',
  'variant.stockShape':
    'This link names one of SudokuWiki’s own jigsaw shapes (line {line}) and does not hold its regions.',
  'variant.soloSeed':
    'Line {line} is a random seed for Solo, which holds no puzzle. Copy the game ID instead.',
  'variant.soloDamaged': 'The Solo game ID on line {line} is damaged or cut short.',
  'variant.shapeOnly': 'This KSudoku file holds no puzzle.',
  'variant.ksudokuTooLarge': 'This KSudoku file is larger than {megabytes} MB.',
  'variant.classicOnly':
    'The puzzle on line {line} is of another kind, {kind}. Only classic 9×9 puzzles can be used here.',
  'variant.notHeld':
    'This format cannot hold the rules of {kind} puzzles. The one-line format can.',
} as const;
