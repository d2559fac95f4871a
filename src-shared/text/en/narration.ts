/** What the Lab says of each step. A sentence that starts with a cell gets its capital in the code. */
export const narration = {
  'narration.start':
    'Only the clues are on the board, with {count, plural, one {# cell} other {# cells}} to fill.',
  'narration.solved':
    'Solved after {unit, select, swap {{count, plural, one {# swap} other {# swaps}}} other {{count, plural, one {# node} other {# nodes}}}}: every cell is filled, and no digit repeats.',
  'narration.cutOff':
    'Cut off after {unit, select, swap {{count, plural, one {# swap} other {# swaps}}} other {{count, plural, one {# node} other {# nodes}}}}.',
  'narration.allFailed':
    'Every choice failed, after {count, plural, one {# node} other {# nodes}}.',
  'narration.proved': 'That proves there is no solution.',
  'narration.notProved': 'That does not show whether there is a solution.',
  'narration.noDigit':
    '{when, select, start {No digit fits in {cell}.} other {But then no digit fits in {cell}.}}',
  'narration.noPlace':
    '{when, select, start {{digit} has no place in {house}.} other {But then {digit} has no place in {house}.}}',

  'narration.nextForced': '{cell} is next in order, and only {digit} fits.',
  'narration.nextOf': '{cell} is next in order. {digits} fit: try {digit}.',
  'narration.listOfOne': 'The list for {cell} has only {digit}, so it is filled first.',
  'narration.nakedSingle': 'Only {digit} fits in {cell}: a naked single.',
  'narration.hiddenSingle': 'The {digit} of {house} can go only in {cell}: a hidden single.',
  'narration.guess':
    'No single is left, and no cell has fewer candidates than {cell} ({digits}): guess {digit}.',
  'narration.tightestCell':
    'The tightest constraint is a digit for {cell}, with {count, plural, one {# option left. Place {digit}.} other {# options left. Try {digit}.}}',
  'narration.tightestHouse':
    'The tightest constraint is a place for {digit} in {house}, with {count, plural, one {# option left. Place {digit} in {cell}.} other {# options left. Try {digit} in {cell}.}}',
  'narration.next': '{cell} is next in order.',
  'narration.fewest': '{cell} has the fewest candidates ({count}).',
  'narration.mostPeers': 'No cell has more empty peers than {cell} ({peers}).',
  'narration.tieFirst':
    '{tied} cells have just {count, plural, one {# candidate} other {# candidates}}; {cell} is the first in order.',
  'narration.tieMostPeers':
    '{tied} cells have just {count, plural, one {# candidate} other {# candidates}}; none has more empty peers than {cell} ({peers}).',
  'narration.place': 'Place {digit}.',
  'narration.try': 'Try {digit}.',
  'narration.tryLeastConstraining': 'Try {digit}, the least constraining.',
  'narration.tryAnother': 'Now try {digit} in {cell} instead.',
  'narration.pruned': 'That crosses it off {count, plural, one {# peer} other {# peers}}.',
  'narration.takeBack':
    'The {digit} in {cell} led nowhere: take it back. {others, plural, =0 {There is no other choice here, so go back further.} one {There is # other choice to try.} other {There are # other choices to try.}}',

  'narration.boxesFilled':
    'Each box is filled at random, which makes {count, plural, one {# repeat} other {# repeats}} in rows and columns.',
  'narration.nothingToSwap': 'No box has two digits to swap.',
  'narration.reheat':
    'The temperature is at its lowest and the puzzle is not solved, so raise it again.',
  'narration.better':
    'Swapping {low} and {high} in {box} {count, plural, =0 {leaves as many repeats} one {removes # repeat} other {removes # repeats}}: keep it.',
  'narration.worse':
    'Swapping {low} and {high} in {box} adds {count, plural, one {# repeat} other {# repeats}}, but is kept by luck: the chance was {percent, plural, =0 {under 1%} other {#%}}.',
  'narration.undone':
    'Swapping {low} and {high} in {box} adds {count, plural, one {# repeat} other {# repeats}}. The chance to keep it was {percent, plural, =0 {under 1%} other {#%}}: swap back.',
} as const;
