import { A_DIGIT, ANY_HOUSE, COUNT, KIND } from './fragments.ts';

const LINES_USE_UP =
  `those ${COUNT} {kind, select, row {rows} other {columns}} take the {digit}s of those ${COUNT} {kind, select, row {columns} other {rows}}, and leave none for their other cells` as const;

/** Fish, colouring, wings, sets of cells and uniqueness. */
export const hintPatterns = {
  'hint.fish.confined': 'In {bases}, the {digit} can only go in {covers}.',
  'hint.fish.usedUp': `Each {kind, select, row {row} other {column}} needs its own {digit}, so ${LINES_USE_UP}.`,
  'hint.fish.confinedButFins':
    'In {bases}, the {digit} can only go in {covers}, apart from the {finCount, plural, one {fin} other {fins}} at {fins}.',
  'hint.fish.ifFin':
    'If {finCount, plural, one {the} other {a}} fin is {digit}, the rest of {house} cannot be.',
  'hint.fish.ifNoFin': `If not, ${LINES_USE_UP}.`,
  'hint.fish.eitherWay':
    'Either way, those other cells cannot be {digit} where they lie in {house}.',

  'hint.colouring.pairs': `Where a ${ANY_HOUSE} has just two places for {digit}, exactly one of them is {digit}. Following such pairs sorts these cells into two teams.`,
  'hint.colouring.teams': 'One team is {first}. The other is {second}.',
  'hint.colouring.oneTeam': 'Every cell of one team is {digit}, and no cell of the other.',
  'hint.colouring.clash':
    '{cells} share {house} and cannot both be {digit}, so their whole team is out.',
  'hint.colouring.cageClash':
    '{cells} share a cage and cannot both be {digit}, so their whole team is out.',
  'hint.colouring.seesBoth': `A cell that sees a member of each team sees ${A_DIGIT} whichever team wins.`,

  'hint.candidates': '{cell} can only be {digits}.',
  'hint.wing.pincer':
    'If it is {pivotDigit}, then {cell} is not {pivotDigit}, so it must be {digit}.',
  'hint.wing.seesAll':
    'So {cells} is {digit}, and a cell that sees {count, plural, =2 {both} other {all three}} cannot be.',

  'hint.almostLocked.cell': 'Set {set} is {cell} alone, which is {digits}.',
  'hint.almostLocked.cells': `Set {set} is {cells}: ${COUNT} cells of {house} with only {digits} between them.`,
  'hint.almostLocked.oneSpare':
    'Each set has one digit more than it has cells, so it can do without just one of its digits.',
  'hint.almostLocked.restricted': `Every {digit} of {first} sees every {digit} of {second}, so they cannot both hold ${A_DIGIT}.`,
  'hint.almostLocked.alsoRestricted': 'The same goes for {digit}.',
  'hint.almostLocked.oneEach':
    'So one set holds the {digit}, the other holds the {otherDigit}, and each holds all of its other digits.',
  'hint.almostLocked.goesWithout': 'The set that does without {digit} must hold {digits}.',
  'hint.almostLocked.endGoesWithout':
    '{middle} holds {eitherDigit}, so {first} does without {firstDigit} or {last} does without {lastDigit}. That set must hold {digits}.',
  'hint.almostLocked.seesAll':
    'So a cell that sees every {digit} of {first} and {last} cannot be {digit}{otherCount, plural, =0 {} other {, and likewise for {otherDigits}}}.',

  'hint.sueDeCoq.crossing': 'Where {line} crosses {box}, {cells} can hold only {digits}.',
  'hint.sueDeCoq.partners': `In the same ${KIND}, {cells} can hold only {digits}.`,
  'hint.sueDeCoq.count': `That makes ${COUNT} cells and ${COUNT} digits. None can repeat, so every one of them is used.`,
  'hint.sueDeCoq.countTwice': `That makes ${COUNT} cells and ${COUNT} digits, counting {digits} once for the ${KIND} and once for the {boxKind, select, box {box} region {region} other {window}}. None can repeat, so every one of them is used.`,
  'hint.sueDeCoq.seesAll':
    "A cell that sees all of a digit's places among them cannot hold that digit.",

  'hint.rectangle.corners': '{cells} are the corners of a rectangle that lies in two boxes.',
  'hint.rectangle.deadly':
    'If all four held {digits}, those digits could swap places and give a second solution. The puzzle has only one, so that cannot happen.',
  'hint.rectangle.oneExtra': 'Only {cell} can be anything else, so it must be {digits}.',
  'hint.rectangle.sameExtra':
    'The only way out is that {cells} is {digits}, so a cell that sees {count, plural, =2 {both} other {all three}} cannot be {digits}.',
  'hint.rectangle.extras': 'The only way out is that {cells} is {digits}.',
  'hint.rectangle.subset': `With {cells}, that corner makes ${COUNT} cells of {house} that use up {digits}.`,
  'hint.rectangle.noExtras': '{cells} have no other digits.',
  'hint.rectangle.confined': 'In {houses}, the {digit} can only go in a corner.',
  'hint.rectangle.oneOfTwo': 'One of those two is {digit}, so the other must not be {otherDigit}.',
  'hint.rectangle.bothOrNeither':
    'If {cells} were {digit}, both would be, and the other two corners would be {otherDigit}.',
  'hint.rectangle.hidden':
    'If {cell} were {otherDigit}, the two corners beside it would be {digit}, and {opposite}, which has no other digits, would be {otherDigit}.',

  'hint.bug.oneCell': 'Every blank has exactly two candidates, apart from {cell}, which has three.',
  'hint.bug.deadly':
    'Without the {digit} there, each candidate would appear exactly twice in its row, its column and its box. Such a position has two solutions or none, and this puzzle has exactly one.',
} as const;
