/** What Check says about a player's answers. */
export const check = {
  'check.nothing.title': 'Nothing to check yet',
  'check.nothing.text': 'Enter some digits, and Check will say whether they are right.',
  'check.wrong.title': 'Something is wrong',
  'check.wrong.text': 'At least one of your answers is not in the solution.',
  'check.count.title': '{count, plural, one {# answer is} other {# answers are}} wrong',
  'check.count.text': 'Can you find {count, plural, one {it} other {them}} yourself?',
  'check.count.repeats': '{count, plural, one {It repeats} other {Each repeats}} a clue.',
  'check.boxes': 'Look in {houses}, outlined on the board.',
  'check.cells': '{cells}.',
  'check.manyCells': 'They are marked on the board, starting with {cell}.',
  'check.next.count': 'How many?',
  'check.next.box': 'Which box?',
  'check.next.region': 'Which region?',
  'check.next.cell': 'Which cell?',
  'check.right.title': 'Right so far',
  'check.right.text':
    'Every digit so far is in the solution. {count, plural, one {# cell} other {# cells}} to go.',
  'check.complete.title': 'All correct',
  'check.complete.text': 'The puzzle is complete, and every answer is right. Well done.',
} as const;
