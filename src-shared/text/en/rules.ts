export const rules = {
  'rules.goal': 'Fill every empty cell with a digit from 1 to 9.',
  'rules.row.title': 'Rows',
  'rules.row.text': 'Each row, from left to right, holds every digit exactly once.',
  'rules.column.title': 'Columns',
  'rules.column.text': 'Each column, from top to bottom, holds every digit exactly once.',
  'rules.box.title': 'Boxes',
  'rules.box.text':
    'Each box, a 3×3 square inside the thick lines, holds every digit exactly once.',
  'rules.clues.title': 'Clues',
  'rules.clues.text': 'The digits printed at the start are the clues. They never change.',
  'rules.oneAnswer.title': 'One answer',
  'rules.oneAnswer.text':
    'Every puzzle has exactly one solution. You never need to guess, and there are no sums.',
  'rules.howToStart.title': 'How to start',
  'rules.howToStart.text':
    'Pick a digit that appears often, and a box that lacks it. Rule out the rows and columns that already hold it. If just one cell is left in the box, the digit goes there.',
} as const;
