export const kind = {
  'kind.classic': 'Classic',
  'kind.size': '{size}×{size}',
  'kind.rules':
    '{rules, select, jigsaw {Jigsaw} x {X} windoku {Windoku} jigsaw_x {Jigsaw X} jigsaw_windoku {Jigsaw Windoku} x_windoku {Windoku X} other {Jigsaw Windoku X}}',
  'kind.killer': 'Killer',
  'kind.killerAndRules': 'Killer {rules}',
  'kind.sizeAndRules': '{size}×{size} {rules}',

  'kind.others': 'Other kinds',
  'kind.othersIntroduction': 'Rows and columns work as usual, and so do most of the techniques.',
  'kind.rulesOf.killer':
    'The digits in each dashed cage add up to its small number, and none repeats in a cage.',
  'kind.rulesOf.jigsaw':
    'There are no boxes. Each outlined region holds 1 to 9 once, whatever its shape.',
  'kind.rulesOf.x': 'Each of the two long diagonals also holds 1 to 9 once.',
  'kind.rulesOf.windoku': 'Each of the four extra boxes, the windows, also holds 1 to 9 once.',
  'kind.rulesOf.4x4':
    'Each row, column and box of four cells holds 1 to 4 once. A good first puzzle.',
  'kind.rulesOf.6x6':
    'Each row, column and box holds 1 to 6 once. A box is two cells high and three wide.',
  'kind.rulesOf.12x12':
    'Each row, column and box holds 1 to 9 and A to C once. A box is three cells high and four wide.',
  'kind.rulesOf.16x16': 'Each row, column and box holds 1 to 9 and A to G once.',

  'kind.badSize': 'Nonet takes grids from 4×4 to 16×16, not {size}×{size}.',
  'kind.noBoxes': 'A {size}×{size} grid cannot be divided into boxes, so it needs jigsaw regions.',
  'kind.noWindows': 'A {size}×{size} grid has no room for Windoku’s extra boxes.',
  'kind.mapLength':
    'The map of regions has {length, plural, one {# cell} other {# cells}}, but a {size}×{size} grid has {cells}.',
  'kind.noRegion': '{count, plural, one {# cell is} other {# cells are}} in no region.',
  'kind.regionSize':
    'Region {region} has {count, plural, =0 {no cells} one {# cell} other {# cells}}, but needs {size}.',
  'kind.regionPieces': 'Region {region} is in {pieces} pieces. Its cells must join edge to edge.',
  'kind.cageEmpty': 'A cage has no cells.',
  'kind.cageOutside': 'A cage has a cell outside the grid.',
  'kind.cageOverlap': 'Row {row}, column {column} is in more than one cage. Cages cannot overlap.',
  'kind.cageTooLarge':
    'The cage at row {row}, column {column} has {count} cells. No digit repeats in a cage, so it can have at most {size}.',
  'kind.wholeCageSum':
    'The cage at row {row}, column {column} cannot add up to {sum}: it holds every digit, so its sum is {total}.',
  'kind.cageSum':
    'The cage at row {row}, column {column} cannot add up to {sum}: {count, plural, one {one cell makes} other {# cells make}} from {least} to {most}.',
  'kind.tooLoose':
    'These cages leave so much open that Nonet could not count the solutions. Check for a missing cage or clue.',

  'kind.noSuchLevel': '{kind} puzzles have no {level} level, only {levels}.',
  'kind.noSolution': 'No grid can be filled under these rules, so there is no such puzzle.',
  'kind.clueRange': 'A {size}×{size} puzzle has from {fewest} to {most} clues.',
  'kind.oddClues':
    'A {size}×{size} puzzle with {symmetry, select, mirror {mirror} other {rotational}} symmetry has an even number of clues. Ask for one more, or for no symmetry.',
  'kind.noSuchTechnique': '{kind} puzzles never use {technique}.',
} as const;
