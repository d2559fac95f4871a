import { A_DIGIT, COUNT } from './fragments.ts';

const SUPPOSE = 'Suppose that this cell {holds, select, true {is} other {is not}} {digit}.';

/** A position to find a technique in, and what is said of a wrong answer. */
export const practice = {
  'practice.find': 'Find it on this board',
  'practice.place': 'Pick a cell that this technique fills, then its digit.',
  'practice.remove':
    '{count, plural, one {Find a note that this technique rules out. Pick its cell, then its digit.} other {Find # notes that this technique rules out. Pick each one’s cell, then its digit.}}',
  'practice.keys': 'Arrow keys pick a cell. <kbd>I</kbd> highlights, and <kbd>H</kbd> helps.',
  'practice.oneFound': '{count, plural, one {Yes. Find one more.} other {Yes. Find # more.}}',
  'practice.foundAlready': 'You have ruled that one out already.',
  'practice.pickCell': 'Pick a cell first.',
  'practice.keepLooking': 'Keep looking. Only a first try counts.',
  'practice.found': 'That’s right',
  'practice.shown': 'Here it is',
  'practice.notCounted': 'Not counted',
  'practice.tally': '{found, number} of {goal, number} found',
  'practice.total': '{found, number} found',
  'practice.next': 'Next position',
  'practice.toPuzzle': 'On to the puzzle',
  'practice.more': 'Practise more',
  'practice.finish': 'Finish',
  'practice.fromGame': 'This is where you were stuck in your game.',
  'practice.highlight': 'Highlight',
  'practice.highlight.previous': 'Highlight the previous digit',
  'practice.highlight.next': 'Highlight the next digit',

  'answer.filled': 'That cell is already filled. Pick an empty one.',
  'answer.blocked': `There is already ${A_DIGIT} in {house}, so this cell cannot have one.`,
  'answer.blockedInCage': `This cage already has ${A_DIGIT}, in {cell}.`,
  'answer.gone': 'The {digit} is already ruled out of {cell}.',
  'answer.notLastBlank':
    'This cell is not the last blank of its row, its column or its box. The other blanks are marked.',
  'answer.otherPlaces':
    'The {digit} has another place in this cell’s row, its column and its box, so you cannot tell yet. Those places are marked.',
  'answer.otherDigits': '{digits} each fit this cell, so you cannot tell yet.',
  'answer.noPointing':
    'No other box has all its places for {digit} in this cell’s row or column. The places outside those lines are marked.',
  'answer.noClaiming':
    'No other row or column has all its places for {digit} in this cell’s box. Places that lie outside the box are marked.',
  'answer.noNakedSet': `No ${COUNT} other cells of this row, column or box use up the {digit}. The cells with few enough notes to check are marked.`,
  'answer.noHiddenSet': `To rule out the {digit}, ${COUNT} other digits would have to fit in only ${COUNT} cells, including this one. That does not happen in its row, column or box.`,
  'answer.noFish': `To rule out this {digit}, ${COUNT} rows would need all their {digit}s in ${COUNT} columns, including this cell’s, or the other way round. None do. Every place for the {digit} is marked.`,
  'answer.wrongSum': `With ${A_DIGIT} here, this cage would add up to {total}, not {sum}.`,
  'answer.moreBlanks': `This cage still has ${COUNT} blanks, so its sum does not settle one of them yet.`,
  'answer.combinationLeft':
    'The blanks of this cage can still be {digits}, as marked. So its sum of {sum} does not rule out the {digit}.',
  'answer.noBug':
    'The right digit is the only one that has three places in its row, its column and its box. Compare the marked places of this {digit}.',
  'answer.noRectangle': `No rectangle of this type rules out this {digit}. The other {digit}s that this cell sees are marked.`,
  'answer.outOfReach': `The pattern does not reach this {digit}. It would have to force ${A_DIGIT} into one of the marked cells, or another digit into this one.`,
  'answer.fewEnds':
    'This cell would have to see two cells that have the {digit} and just one other note. {count, plural, =0 {The marked ones all have more.} other {It sees only the marked one.}}',
  'answer.noPivot':
    'The marked cells could be pincers for the {digit}, but no pivot joins two of them in a way that reaches this cell.',
  'answer.endsApart':
    'Two of the marked cells would have to be the ends of the pattern, so that one of them holds the {digit}. No two are joined in that way.',
  'answer.noLinks':
    'This cell would have to see both ends of the pattern. But none of the marked {digit}s is linked to another as one of just two places.',
  'answer.linksApart':
    'This cell would have to see both ends of the pattern. The arrows are the links from the {digit}s that it sees, and no two of them join up in that way.',
  'answer.noColours':
    'Colour the linked {digit}s in turn, along the arrows. This cell does not see both colours of one group, and has no colour that clashes.',
  'answer.noEmptyRectangle':
    'This cell would have to see one end of an arrow, while an empty rectangle joins it to the other end. No box does that for the {digit}.',
  'answer.noContradiction': `${SUPPOSE} Then {cell} is {forced}. The first few results are marked, but this technique finds no contradiction, however far you follow them.`,
  'answer.forcesNothing': `${SUPPOSE} That forces no other digit, and this technique finds no contradiction.`,
  'answer.setsApart':
    'This cell sees every {digit} in the outlined almost locked sets. But to rule it out, two such sets must compete for another digit, and no two do.',
  'answer.noMiddleSet':
    'This cell sees every {digit} in the outlined almost locked sets. But to rule it out, a middle set must link two such sets, and none does.',
  'answer.cageWithout': `This cage can also make {sum} without ${A_DIGIT} here, as marked. So you cannot tell yet.`,
  'answer.noCageHolds':
    'The {digit}s that this cell sees are marked. No cage has to hold its {digit} in one of those.',
  'answer.noClash':
    'The blanks of this cage can still be {digits}, as marked. No clash nearby takes away every combination with the {digit}.',
  'answer.noLockedDigit':
    'The blanks of this cage can still be {digits}, as marked. No digit that is locked in it keeps out the {digit}.',
  'answer.notLeftOver':
    'The rule of 45 needs a single blank that is left over, or that sticks out. Here, other blanks are left along with this one.',
  'answer.addUpAgain': `The rule of 45 does settle this cell, but not as ${A_DIGIT}. Compare the marked totals again, and count the digits that are filled in.`,
  'answer.inNoSum':
    'Too many cages cross the edges around this cell, so the rule of 45 gives no useful sum for it.',
  'answer.sumAllows': `The rule of 45 does tie this cell to the marked ones, but that still allows ${A_DIGIT} here.`,
  'answer.sumDoesNotSettle': `The rule of 45 does tie this cell to the marked ones, but that does not make it ${A_DIGIT}.`,
  'answer.sumsDoNotPlace': `This technique does not put ${A_DIGIT} in this cell of the marked cage of {sum}.`,
  'answer.sumsDoNotRemove':
    'This technique does not take the {digit} from this cell of the marked cage of {sum}.',

  'answer.missed.inPattern': 'Your {digit} in {cell} is part of the pattern, so it stays.',
  'answer.missed.otherDigit':
    'You tried the {digit} in {cell}, but this pattern is about other digits.',
  'answer.missed.unseen': 'Your {digit} in {cell} stays, because it does not see {unseen}.',
  'answer.missed.offLines': 'Your {digit} in {cell} stays, because it is not in {houses}.',
  'answer.missed.outside': 'Your {digit} in {cell} stays, because the pattern does not reach it.',
} as const;
