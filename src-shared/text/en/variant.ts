export const variant = {
  'variant.crossword': 'This is a crossword (line {line}); Nonet reads only classic Sudoku.',
  'variant.noKind':
    'This is an ipuz file that names no kind (line {line}); Nonet reads only classic Sudoku.',
  'variant.cages': 'This is a variant with cages (line {line}); Nonet reads only classic Sudoku.',
  'variant.zones':
    'This is a variant with extra zones (line {line}); Nonet reads only classic Sudoku.',
  'variant.noBoxes':
    'This is a variant without boxes (line {line}); Nonet reads only classic Sudoku.',
  'variant.otherKind':
    'This is an ipuz file of kind {kind} (line {line}); Nonet reads only classic Sudoku.',
  'variant.field': 'This is a variant with {field} (line {line}); Nonet reads only classic Sudoku.',
  'variant.markedLink':
    'This is a link to a variant, marked {mark} (line {line}); Nonet reads only classic Sudoku.',
  'variant.link':
    'This is a link to a variant, {name} (line {line}); Nonet reads only classic Sudoku.',
  'variant.site':
    'This is a link to a site for variants (line {line}); Nonet reads only classic Sudoku.',
} as const;
