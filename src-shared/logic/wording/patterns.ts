import { boxOf } from '../../classic/cells.ts';
import { houseWords } from '../../classic/houses.ts';
import type { Digit } from '../../puzzle/cells.ts';
import { cellName, CLASSIC, housesHolding } from '../../puzzle/layout.ts';
import type {
  AlmostLocked,
  CellGroup,
  Colouring,
  Fish,
  Step,
  SueDeCoq,
  Wing,
} from '../../puzzle/step.ts';
import { listed } from '../../wording.ts';
import {
  aDigit,
  cellsAmong,
  digitsAmong,
  housesWords,
  kindOf,
  numberWord,
  ruledOut,
  shortNames,
} from './phrases.ts';

export function fishText(step: Step, { digit, bases, covers, fins }: Fish): string[] {
  const count = numberWord(bases.length);
  const confined = `In ${housesWords(bases)}, the ${digit} can only go in ${housesWords(covers)}`;
  const usedUp = `those ${count} ${kindOf(bases[0])}s take the ${digit}s of those ${count} ${kindOf(covers[0])}s, and leave none for their other cells`;
  if (fins.length === 0) {
    return [
      `${confined}.`,
      `Each ${kindOf(bases[0])} needs its own ${digit}, so ${usedUp}.`,
      ruledOut(step.eliminations),
    ];
  }
  const finBox = `box ${boxOf(fins[0]) + 1}`;
  const fin = fins.length === 1 ? 'fin' : 'fins';
  return [
    `${confined}, apart from the ${fin} at ${shortNames(fins)}.`,
    `If ${fins.length === 1 ? 'the' : 'a'} fin is ${digit}, the rest of ${finBox} cannot be.`,
    `If not, ${usedUp}.`,
    `Either way, those other cells cannot be ${digit} where they lie in ${finBox}.`,
    ruledOut(step.eliminations),
  ];
}

export function colouringText(step: Step, { digit, colours, clash }: Colouring): string[] {
  return [
    `Where a row, column or box has just two places for ${digit}, exactly one of them is ${digit}. Following such pairs sorts these cells into two teams.`,
    `One team is ${shortNames(colours[0])}. The other is ${shortNames(colours[1])}.`,
    `Every cell of one team is ${digit}, and no cell of the other.`,
    clash
      ? `${shortNames(clash)} share ${houseWords(housesHolding(CLASSIC, clash)[0])} and cannot both be ${digit}, so their whole team is out.`
      : `A cell that sees a member of each team sees ${aDigit(digit)} whichever team wins.`,
    ruledOut(step.eliminations),
  ];
}

export function wingText(step: Step, { digit, pivot, pincers }: Wing): string[] {
  const inPivot = step.technique === 'xyz-wing';
  const options = [...pincers.map((pincer) => pincer.digit), ...(inPivot ? [digit] : [])];
  const holders = [...pincers.map(({ cell }) => cell), ...(inPivot ? [pivot] : [])];
  return [
    `${cellName(CLASSIC, pivot)} can only be ${listed(options.toSorted(), 'or')}.`,
    ...pincers.map(
      ({ cell, digit: other }) =>
        `If it is ${other}, then ${cellName(CLASSIC, cell)} is not ${other}, so it must be ${digit}.`,
    ),
    `So ${shortNames(holders, 'or')} is ${digit}, and a cell that sees ${inPivot ? 'all three' : 'both'} cannot be.`,
    ruledOut(step.eliminations),
  ];
}

const SET_NAMES = ['A', 'B', 'C'];

function setText({ cells, digits, house }: CellGroup, index: number): string {
  const name = `Set ${SET_NAMES[index]} is ${shortNames(cells)}`;
  return cells.length === 1
    ? `${name} alone, which is ${listed(digits, 'or')}.`
    : `${name}: ${numberWord(cells.length)} cells of ${houseWords(house)} with only ${listed(digits)} between them.`;
}

export function almostLockedText(step: Step, { sets, joints }: AlmostLocked): string[] {
  const opening = [
    ...sets.map(setText),
    'Each set has one digit more than it has cells, so it can do without just one of its digits.',
  ];
  const apart = (digit: Digit, a: string, b: string): string =>
    `Every ${digit} of ${a} sees every ${digit} of ${b}, so they cannot both hold ${aDigit(digit)}.`;
  if (joints.length === sets.length) {
    return [
      ...opening,
      `${apart(joints[0], 'A', 'B')} The same goes for ${joints[1]}.`,
      `So one set holds the ${joints[0]}, the other holds the ${joints[1]}, and each holds all of its other digits.`,
      ruledOut(step.eliminations),
    ];
  }
  const digits = digitsAmong(step.eliminations);
  const ends = sets.length === 2 ? 'A and B' : 'A and C';
  return [
    ...opening,
    ...joints.map((joint, index) => apart(joint, SET_NAMES[index], SET_NAMES[index + 1])),
    sets.length === 2
      ? `The set that does without ${joints[0]} must hold ${listed(digits)}.`
      : `B holds ${listed(joints, 'or')}, so A does without ${joints[0]} or C does without ${joints[1]}. That set must hold ${listed(digits)}.`,
    `So a cell that sees every ${digits[0]} of ${ends} cannot be ${digits[0]}${digits.length > 1 ? `, and likewise for ${listed(digits.slice(1))}` : ''}.`,
    ruledOut(step.eliminations),
  ];
}

export function sueDeCoqText(step: Step, { crossing, line, box }: SueDeCoq): string[] {
  const holding = ({ cells, digits }: CellGroup): string =>
    `${shortNames(cells)} can hold only ${listed(digits)}`;
  const all = [crossing, line, box].flatMap(({ candidates }) => candidates);
  const twice = line.digits.filter((digit) => box.digits.includes(digit));
  const count = numberWord(cellsAmong(all).length);
  const note =
    twice.length > 0
      ? `, counting ${listed(twice)} once for the ${kindOf(line.house)} and once for the box`
      : '';
  return [
    `Where ${houseWords(line.house)} crosses ${houseWords(box.house)}, ${holding(crossing)}.`,
    `In the same ${kindOf(line.house)}, ${holding(line)}. In the same box, ${holding(box)}.`,
    `That makes ${count} cells and ${count} digits${note}. None can repeat, so every one of them is used.`,
    `A cell that sees all of a digit's places among them cannot hold that digit.`,
    ruledOut(step.eliminations),
  ];
}
