import { houseWords } from '../../classic/houses.ts';
import { cellName, CLASSIC } from '../../puzzle/layout.ts';
import type { Rectangle, Step } from '../../puzzle/step.ts';
import { listed } from '../../wording.ts';
import {
  cellsAmong,
  digitsAmong,
  housesWords,
  numberWord,
  ruledOut,
  shortNames,
} from './phrases.ts';

export function rectangleText(step: Step, rectangle: Rectangle): string[] {
  const { corners, pair } = rectangle;
  return [
    `${shortNames(corners)} are the corners of a rectangle that lies in two boxes.`,
    `If all four held ${listed(pair, 'or')}, those digits could swap places and give a second solution. The puzzle has only one, so that cannot happen.`,
    ...escapeText(step, rectangle),
    ruledOut(step.eliminations),
  ];
}

/** How the rectangle must be avoided. */
function escapeText(step: Step, rectangle: Rectangle): string[] {
  const { corners, pair, candidates, subset, confined } = rectangle;
  const extras = candidates.filter(({ digit }) => !pair.includes(digit));
  const roof = cellsAmong(extras);
  const floor = corners.filter((cell) => !roof.includes(cell));
  const others = listed(digitsAmong(extras), 'or');

  if (confined) {
    const { digit, houses } = confined;
    const other = pair[0] + pair[1] - digit;
    const where = `In ${housesWords(houses)}, the ${digit} can only go in a corner.`;
    if (step.technique === 'unique-rectangle-4') {
      return [
        `${shortNames(floor)} have no other digits. In ${houseWords(houses[0])}, the ${digit} can only go in ${shortNames(roof, 'or')}.`,
        `One of those two is ${digit}, so the other must not be ${other}.`,
      ];
    }
    if (step.technique === 'unique-rectangle-6') {
      return [
        `${shortNames(floor)} have no other digits. ${where}`,
        `If ${shortNames(roof, 'or')} were ${digit}, both would be, and the other two corners would be ${other}.`,
      ];
    }
    const [{ cell }] = step.eliminations;
    const facing = corners[(corners.indexOf(cell) + 2) % 4];
    return [
      where,
      `If ${cellName(CLASSIC, cell)} were ${other}, the two corners beside it would be ${digit}, and ${cellName(CLASSIC, facing)}, which has no other digits, would be ${other}.`,
    ];
  }
  if (subset) {
    return [
      `The only way out is that ${shortNames(roof, 'or')} is ${others}.`,
      `With ${shortNames(subset.cells)}, that corner makes ${numberWord(subset.digits.length)} cells of ${houseWords(subset.house)} that use up ${listed(subset.digits)}.`,
    ];
  }
  return roof.length === 1
    ? [`Only ${cellName(CLASSIC, roof[0])} can be anything else, so it must be ${others}.`]
    : [
        `The only way out is that ${shortNames(roof, 'or')} is ${others}, so a cell that sees ${roof.length === 2 ? 'both' : 'all three'} cannot be ${others}.`,
      ];
}

export function bugText(step: Step): string[] {
  const [{ cell, digit }] = step.placements;
  return [
    `Every blank has exactly two candidates, apart from ${cellName(CLASSIC, cell)}, which has three.`,
    `Without the ${digit} there, each candidate would appear exactly twice in its row, its column and its box. Such a position has two solutions or none, and this puzzle has exactly one.`,
    `So ${cellName(CLASSIC, cell)} is ${digit}.`,
  ];
}
