import { COUNT } from './fragments.ts';

const LINES = '{kind, select, row {rows} other {columns}}';

/** The law of leftovers, which only jigsaws have. */
export const leftovers = {
  'hint.look.leftovers': 'Compare {houses} with the regions that nearly fill them.',
  'hint.leftovers.alike': `{lines} hold every digit {count, plural, =2 {twice} other {${COUNT} times}}, and so do the ${COUNT} regions that nearly fill them.`,
  'hint.leftovers.innies': `{count, plural, one {One cell is} other {These cells are}} in those ${LINES} but not in those regions: {cells}.`,
  'hint.leftovers.outies': `{count, plural, one {One cell is} other {These cells are}} in those regions but not in those ${LINES}: {cells}.`,
  'hint.leftovers.same':
    'All the other cells are shared, so {count, plural, one {the two leftover cells hold the same digit} other {the two groups of leftovers hold the same digits}}. And there can be no {digits} in {cells}.',

  'lesson.law-of-leftovers.summary':
    'In a jigsaw, the cells that stick out of some rows hold the same digits as the cells that poke into them.',
  'lesson.law-of-leftovers.how':
    'Three rows hold every digit three times. So do three regions. If the regions nearly fill the rows, most cells belong to both, and only a few are left over: some cells of the regions stick out of the rows, and as many cells of other regions poke into them.\nThe shared cells count for both, so the two groups of leftovers must hold exactly the same digits. A digit that cannot be anywhere in one group cannot be in the other. The same goes for any number of rows, and for columns.',
  'lesson.law-of-leftovers.spot':
    'Lay a pencil along a line of the grid, and look for a place where only a few cells poke across it from each side. If one group is filled in, you know the digits of the other.',
} as const;
