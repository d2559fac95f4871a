import { A_DIGIT, COUNT } from './fragments.ts';

/** A position to find a technique in, and what is said of a wrong answer. */
export const practice = {
  'practice.find': 'Find it on this board',
  'practice.place': 'Find a cell that it fills. Pick the cell, then its digit.',
  'practice.remove': 'Find a note that it rules out. Pick its cell, then its digit.',
  'practice.keys': 'Arrow keys pick a cell. <kbd>I</kbd> highlights, and <kbd>H</kbd> helps.',
  'practice.pickCell': 'Pick a cell first.',
  'practice.keepLooking': 'Keep looking. Only a first try counts towards your score.',
  'practice.found': 'Yes, that is it',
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
    'This cell is not the last blank of its row, its column or its box. The others are marked.',
  'answer.otherPlaces':
    'The {digit} has another place in this cell’s row, its column and its box, so you cannot tell yet. Those places are marked.',
  'answer.otherDigits': '{digits} each fit this cell, so you cannot tell yet.',
  'answer.noPointing':
    'No other box keeps its {digit} to this cell’s row or column. The places outside those lines are marked.',
  'answer.noClaiming':
    'No other row or column keeps its {digit} inside this cell’s box. Places that lie outside the box are marked.',
  'answer.noNakedSet': `No ${COUNT} other cells of this row, column or box use up the {digit}. Any with few enough notes to try are marked.`,
  'answer.noHiddenSet': `To push the {digit} out, ${COUNT} other digits would have to be confined to ${COUNT} cells, this one among them. In its row, column and box, none are.`,
  'answer.noFish': `No ${COUNT} other lines keep their {digit}s to ${COUNT} crossing lines in a way that reaches this cell. Every place for the {digit} is marked.`,
  'answer.wrongSum': `With ${A_DIGIT} here, this cage would add up to {total}, not {sum}.`,
  'answer.moreBlanks': `This cage still has ${COUNT} blanks, so its sum does not settle one of them yet.`,
  'answer.combinationLeft':
    'The blanks of this cage can still be {digits}, so its sum of {sum} does not rule out the {digit}.',
  'answer.noBug':
    'The right digit is the only one that has three places in its row, its column and its box. Compare the marked places of this {digit}.',
  'answer.noRectangle': `No rectangle of this type would be left with two solutions by ${A_DIGIT} here. The {digit}s that it would rule out are marked.`,
  'answer.outOfReach': `The pattern does not reach this {digit}. It would have to force ${A_DIGIT} into one of the marked cells, or another digit into this one.`,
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
