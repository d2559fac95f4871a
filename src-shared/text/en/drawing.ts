/** Choosing the kind of puzzle on Solve, and drawing its cages and regions. */
export const drawing = {
  'kindChoice.label': 'Kind of puzzle',
  'kindChoice.item': 'Kind of puzzle…',
  'kindChoice.current': 'Kind of puzzle: {kind}',
  'kindChoice.classic': 'Classic 9×9',
  'kindChoice.mix': 'Or mix the rules',
  'kindChoice.size': 'Size',
  'kindChoice.option.killer': 'Cages with sums',
  'kindChoice.option.jigsaw': 'Jigsaw regions',
  'kindChoice.option.diagonals': 'Diagonals',
  'kindChoice.option.windows': 'Windoku’s extra boxes',
  'kindChoice.option.tallBoxes': 'Boxes higher than wide',
  'kindChoice.keeps': 'What you have entered comes back if you switch back.',
  'kindChoice.done': 'Done',

  'cages.title': 'Enter the cages',
  'cages.how':
    'Drag over a cage, or trace it with the <strong>arrow keys</strong>. Then type its sum, and the cursor goes on to the next cage.',
  'cages.keys': '<kbd>Backspace</kbd> takes back a key. Click a cage to change it.',
  'cages.tally':
    '{count, plural, =0 {No cells left} one {# cell left} other {# cells left}} · total {total, number} of {needed, number}',
  'cages.open':
    '{count, plural, one {A cage of one cell} other {A cage of # cells}}{sum, plural, =0 {} other {: #…}}',
  'cages.chosen':
    '{count, plural, one {A cage of one cell} other {A cage of # cells}}{sum, plural, =0 {} other {: #}}',
  'cages.typeSum': 'Type its sum, from {least} to {most}.',
  'cages.typeOnlySum': 'Type its sum, which must be {sum}.',
  'cages.sumFirst': 'Press <kbd>Enter</kbd> to finish the cage, or add cells with the arrow keys.',
  'cages.close': 'Finish cage',
  'cages.change': 'To change a cage, click it and type its sum, or drag over it again.',
  'cages.howToFix':
    'Select a cage and type a new sum, or drag over it again. <kbd>Delete</kbd> removes it.',
  'cages.next': '<kbd>Enter</kbd> goes to the next cell that has no cage.',
  'cages.unfinished': 'The cages are not right yet',
  'cages.draw': 'Edit the cages',
  'cages.needsSum': 'Type the cage’s sum first.',
  'cages.noSum': 'The cage at {cell} has no sum yet.',
  'cages.full': 'No digit repeats in a cage, so it can have at most {size} cells.',
  'cages.overlap': 'Cages cannot overlap, and {cell} is in one already. Hold Shift to take it.',
  'cages.taken': 'Cages cannot overlap, so {cell} has left its old cage.',

  'regions.title': 'Draw the regions',
  'regions.current': 'Region {region}: {count} of {size} cells',
  'regions.how':
    'Drag over each region, or trace it with the <strong>arrow keys</strong>. The last one fills itself in.',
  'regions.keys':
    'Drag from a region to give it more cells. <kbd>Delete</kbd> takes a cell out. A number puts the cell in that region.',
  'regions.tally':
    '{count, plural, =0 {Every cell has a region} one {# cell left} other {# cells left}}',
  'regions.none': 'in no region',
  'regions.howToFix':
    'Drag from a region onto a cell that belongs to it, or hold <kbd>Shift</kbd> and use the arrow keys. <kbd>Delete</kbd> takes a cell out.',
  'regions.unfinished': 'The regions are not right yet',
  'regions.draw': 'Edit the regions',
  'regions.allBegun': 'There are {size} regions already. Drag from one of them to add this cell.',
} as const;
