import { cellWords, columnOf, rowOf } from '../../classic/cells.ts';
import { FIRST_BOX, FIRST_COLUMN, houseWords } from '../../classic/houses.ts';
import type { Cell } from '../../puzzle/cells.ts';
import { CLASSIC, housesHolding, type House } from '../../puzzle/layout.ts';
import type { Intersection, LastDigit, LastPlace, Step, Subset } from '../../puzzle/step.ts';
import { capitalised, listed } from '../../wording.ts';
import {
  aDigit,
  cellsAmong,
  housesWords,
  kindOf,
  linesWords,
  longNames,
  namingFor,
  numberWord,
  ruledOut,
  type Naming,
} from './phrases.ts';

export function lastPlaceText(step: Step, { house, blockers, ruledOut }: LastPlace): string[] {
  const [{ cell, digit }] = step.placements;
  const where = capitalised(houseWords(house));
  if (blockers.length + ruledOut.length === 0) {
    return [
      `${where} has just one blank left, and the only digit that it lacks is ${digit}.`,
      `So ${cellWords(cell)} is ${digit}.`,
    ];
  }
  const lines = [`${where} still needs ${aDigit(digit)}.`];
  if (ruledOut.length > 0) {
    lines.push(`Earlier reasoning ruled out ${digit} in ${namingFor(ruledOut)(ruledOut)}.`);
  }
  if (blockers.length > 0) {
    const blanks = ruledOut.length > 0 ? 'the remaining blanks' : 'its blanks';
    lines.push(
      `All but one of ${blanks} share a row, column or box with ${aDigit(digit)} that is already on the board.`,
    );
  }
  return [...lines, `So the ${digit} can only go in ${cellWords(cell)}.`];
}

export function lastDigitText(step: Step, { blockers, ruledOut }: LastDigit): string[] {
  const [{ cell, digit }] = step.placements;
  const seen = listed(blockers.map((blocker) => blocker.digit));
  return [
    `Take the cell in ${cellWords(cell)}.`,
    ...(blockers.length > 0 ? [`Its row, column and box already hold ${seen} between them.`] : []),
    ...(ruledOut.length > 0 ? [`Earlier reasoning ruled out ${listed(ruledOut)} there.`] : []),
    `The only digit left for it is ${digit}.`,
  ];
}

/** Cells of a house that has just been named, without naming it again. */
function placesIn(
  house: House,
  cells: readonly Cell[],
  names: Naming,
  conjunction = 'and',
): string {
  if (house >= FIRST_BOX) return names(cells, conjunction);
  return house < FIRST_COLUMN
    ? linesWords('column', cells.map(columnOf), conjunction)
    : linesWords('row', cells.map(rowOf), conjunction);
}

export function intersectionText(step: Step, evidence: Intersection): string[] {
  const { digit, base, cover, cells } = evidence;
  return [
    `In ${houseWords(base)}, the ${digit} can only go in ${placesIn(base, cells, longNames, 'or')}.`,
    `Whichever it is, that is also the ${digit} of ${houseWords(cover)}, so the rest of that ${kindOf(cover)} cannot have one.`,
    ruledOut(step.eliminations, longNames),
  ];
}

export function subsetText(step: Step, { kind, house, cells, digits }: Subset): string[] {
  const count = numberWord(cells.length);
  const names = namingFor(cells, cellsAmong(step.eliminations));
  const places = placesIn(house, cells, names);
  const reasons =
    kind === 'naked-subset'
      ? [
          `In ${houseWords(house)}, ${count} cells can hold only ${listed(digits)} between them: ${places}.`,
          `They will use up those ${count} digits, so no other cell of ${housesWords(housesHolding(CLASSIC, cells), 'or')} can have one.`,
        ]
      : [
          `In ${houseWords(house)}, the digits ${listed(digits)} can only go in ${count} cells: ${places}.`,
          `${capitalised(count)} digits fill ${count} cells, and leave no room there for any other.`,
        ];
  return [...reasons, ruledOut(step.eliminations, names)];
}
