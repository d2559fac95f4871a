import { A_DIGIT, ANY_HOUSE, COUNT, KIND } from './fragments.ts';

/** Results, singles, intersections and subsets. */
export const hintBasics = {
  'hint.firstShortCell': '{shortCell} ({cell})',

  'hint.result.placed': 'So {cell} is {digit}.',
  'hint.result.ruledOut': 'That rules out {digits} in {cells}.',
  'hint.result.alsoRuledOut': 'It also rules out {digits} in {cells}.',
  'hint.result.lastRuledOut': 'And it rules out {digits} in {cells}.',

  'hint.lastPlace.oneBlank':
    '{house} has just one blank left, and the only digit that it lacks is {digit}.',
  'hint.lastPlace.needs': `{house} still needs ${A_DIGIT}.`,
  'hint.lastPlace.earlier': 'Earlier reasoning ruled out {digit} in {cells}.',
  'hint.lastPlace.blocked': `All but one of its blanks share a ${ANY_HOUSE} with ${A_DIGIT} that is already on the board.`,
  'hint.lastPlace.restBlocked': `All but one of the remaining blanks share a ${ANY_HOUSE} with ${A_DIGIT} that is already on the board.`,
  'hint.lastPlace.result': 'So the {digit} can only go in {cell}.',

  'hint.lastDigit.cell': 'Take the cell in {cell}.',
  'hint.lastDigit.seen':
    '{houseKinds, select, box {Its row, column and box} region {Its row, column and region} box_diagonal {Its row, column, box and diagonal} box_window {Its row, column, box and window} box_cage {Its row, column, box and cage} other_cage {Its houses and its cage} other {The cells that it sees}} already hold {digits} between them.',
  'hint.lastDigit.earlier': 'Earlier reasoning ruled out {digits} there.',
  'hint.lastDigit.result': 'The only digit left for it is {digit}.',

  'hint.confined': 'In {house}, the {digit} can only go in {places}.',
  'hint.intersection.shared': `Whichever it is, that is also the {digit} of {house}, so the rest of that ${KIND} cannot have one.`,

  'hint.nakedSubset.cells': `In {house}, ${COUNT} cells can hold only {digits} between them: {places}.`,
  'hint.nakedSubset.usedUp': `They will use up those ${COUNT} digits, so no other cell of {houses} can have one.`,
  'hint.hiddenSubset.digits': `In {house}, the digits {digits} can only go in ${COUNT} cells: {places}.`,
  'hint.hiddenSubset.filled': `${COUNT} digits fill ${COUNT} cells, and leave no room there for any other.`,
} as const;
