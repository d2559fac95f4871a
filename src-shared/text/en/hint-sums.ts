import { A_DIGIT, COUNT } from './fragments.ts';

const ADD_UP = '{count, plural, one {adds} other {add}} up';

/** Reasoning from the sums of cages. A `working` is arithmetic, such as `45 − 38 = 7`. */
export const hintSums = {
  'hint.cage': 'the {sum} cage at {cell}',
  'hint.sameCage': '{cells} see each other because they are in the same cage.',

  'hint.missingCombination.title': 'A missing combination',
  'hint.missingCombination.text': 'You have struck out the combination that {cage} needs.',

  'hint.look.cageRest': 'Look at the cages in {houses}. Is any of them nearly full?',
  'hint.look.combinations': 'Look at the cages in {houses}. Which digits could make each sum?',
  'hint.look.mustHold':
    'Look at the cages in {houses}. Is there a digit that one of them cannot do without?',
  'hint.look.ruleOf45': 'Look at {houses}. Which cages lie inside, and which cross the edge?',
  'hint.look.lockedDigit': 'Look at where each digit can go in {houses}, and at the cages there.',

  'hint.key.housesTotal': 'whole rows, columns or boxes',
  'hint.key.cagesTotal': 'cages that are added up',
  'hint.key.sumCells': 'cells to work out',
  'hint.key.clash': 'would be left with nothing',

  'hint.sum.oneCell': 'Take {cage}. It has only one cell, so that holds its sum.',
  'hint.sum.lastCell': 'Take {cage}. Its digits add up to {filled} so far, with one blank left.',
  'hint.sum.lastDigit': 'That blank must make up the rest: {working}.',
  'hint.sum.emptyCage': `Take {cage}, which has ${COUNT} cells.`,
  'hint.sum.blanks': `Take {cage}. It has {filled} so far, so its ${COUNT} blanks add up to {total}.`,

  'hint.sum.noPlace': 'The sums or earlier steps rule out {digit} in {cells}.',
  'hint.sum.noDigits': 'The sums or earlier steps rule out {digits} there.',

  'hint.rule.houses': `{houses} ${ADD_UP} to {working}.`,
  'hint.rule.grid': 'The whole grid adds up to {working}.',
  'hint.rule.cagesInside':
    '{count, plural, one {The one cage inside adds} other {The cages inside add}} up to {working}.',
  'hint.rule.cagesCrossing':
    '{inside, plural, =0 {Start with {cages}. That comes} one {The one cage inside, together with {cages}, comes} other {The cages inside, together with {cages}, come}} to {working}.',
  'hint.rule.filledOutside': 'Take away their digits that lie outside: {working}.',
  'hint.rule.filledInside': 'Add the other digits already inside: {working}.',
  'hint.rule.onlyFilled': 'The digits that are filled in there add up to {total}.',
  'hint.rule.innie': 'One cell is left over, and it must make up the difference: {working}.',
  'hint.rule.outie': 'One cell sticks out, and it must be the difference: {working}.',
  'hint.rule.innies': 'So the cells that are left over, {cells}, add up to {working}.',
  'hint.rule.outies': 'So the cells that stick out, {cells}, add up to {working}.',
  'hint.rule.bothSides': 'That leaves out {innies} inside, and takes in {outies} outside.',
  'hint.rule.difference': 'The difference is {working}, so {more} is {total} more than {less}.',
  'hint.rule.noDifference': 'The two totals are equal, so {more} is equal to {less}.',
  'hint.rule.splitInner': 'They are part of {cage}, and now work as a small cage of their own.',
  'hint.rule.splitOuter':
    'They are part of {cage}, so its other blanks, {cells}, add up to {working}.',

  'hint.combinations.all': `${COUNT} different digits can make {total} only as {combinations}.`,
  'hint.combinations.absent':
    '{count, plural, =2 {Neither cell} other {None of these cells}} can be {digits}.',
  'hint.combinations.rest': `Of the other digits, ${COUNT} can make {total} only as {combinations}.`,
  'hint.combinations.cell': '{cell} can only be {digits}, which rules out {combinations}.',
  'hint.combinations.locked': `In {house}, the {digit} can only go in this cage. So the cage must hold ${A_DIGIT}.`,
  'hint.combinations.lockedElsewhere': 'As its {digit} lies in {house}, {cells} cannot be {digit}.',
  'hint.combinations.cellClash':
    '{cell} sees the whole cage, and can only be {digits}. It would have no digit left with {combinations}.',
  'hint.combinations.cageClash':
    'The blanks of {cage} see this whole cage, and can only be {choices}. They would have no digit left with {combinations}.',
  'hint.combinations.left': 'That leaves {combinations}.',
  'hint.combinations.many': 'Go through the combinations that fit the candidates of these cells.',
  'hint.combinations.partner': '{other} can only be {options}, so {cell} cannot be {digits}.',
  'hint.combinations.partnerLacks': '{other} cannot be {missed}, so {cell} cannot be {digits}.',
  'hint.combinations.otherTooLarge':
    'With {digits} in {cell}, {other} would have to be at least {total}, which is too large.',
  'hint.combinations.otherTooSmall':
    'With {digits} in {cell}, {other} would have to be smaller than any of its candidates.',
  'hint.combinations.othersTooLarge':
    '{others} add up to at least {total}, so {cell} cannot be {digits}.',
  'hint.combinations.othersTooSmall':
    '{others} add up to at most {total}, so {cell} cannot be {digits}.',
  'hint.combinations.othersCannot':
    '{others} cannot add up to {totals}, so {cell} cannot be {digits}.',
  'hint.combinations.noChoice':
    'With {digits} in {cell}, no choice of candidates for the other cells would work.',
  'hint.combinations.oneFits': 'Of those digits, only {digit} can go in {cell}.',

  'hint.mustHold.digits':
    '{count, plural, one {So these cells} other {Whichever it is, these cells}} must hold {digits}.',
  'hint.mustHold.onePlace': 'Only one of them can be {digits}.',
  'hint.mustHold.places':
    '{count, plural, one {It goes} other {They go}} somewhere in {places}, so a cell that sees {cellCount, plural, =2 {both} other {all of those}} cannot be {digits}.',

  'hint.net.cage':
    'Then {cell} {holds, select, true {is} other {is not}} {digits}, for {cage} to add up.',
  'hint.net.rule':
    'Then {cell} {holds, select, true {is} other {is not}} {digits}, as {cells} add up to {total} (rule of 45 on {houses}).',
  'hint.net.cageFails': 'But now {cage} cannot add up, which is impossible.',
  'hint.net.ruleFails':
    'But now {cells} cannot add up to {total}, as they must by the rule of 45 on {houses}.',
} as const;
