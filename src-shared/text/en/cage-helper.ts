/** The combinations and sums of the selected cages. */
export const cageHelper = {
  'cageHelper.title': '{sum} in {count, plural, one {# cell} other {# cells}}',
  'cageHelper.combinations': 'Combinations',
  'cageHelper.strike': 'Strike this combination out',
  'cageHelper.restore': 'Bring this combination back',
  'cageHelper.ruledOut': 'The digits on the board rule this out',
  'cageHelper.ruledOut.name': '{digits}, ruled out',
  'cageHelper.more': 'and {count, number} more',
  'cageHelper.noneLeft': 'No combination fits the digits on the board.',
  'cageHelper.total': '{count, number} cages add up to {sum}',
  'cageHelper.cells': 'They have {count, number} cells, all of them selected.',
  'cageHelper.moreCells':
    'They have {count, number} cells, and {others, plural, one {# of them is} other {# of them are}} not selected.',
  'cageHelper.spoken':
    'Cage of {sum} in {count, plural, one {# cell} other {# cells}}. {left, plural, =0 {No combination is left} one {One combination is left: {combinations}} other {# combinations are left: {combinations}}}.',
  'cageHelper.struck': 'combination {digits} struck out in the cage at {where}.',
  'cageHelper.restored': 'combination {digits} put back in the cage at {where}.',
} as const;
