// An app sets the player's digits in type too, but in another style. Of the groups of digits that
// look alike, the one that makes a puzzle is the clues.
import { CELLS } from '../classic/cells.ts';
import { verdictOf } from '../classic/solver/verdict.ts';
import type { Cell } from '../puzzle/cells.ts';
import type { Grid } from '../puzzle/grid.ts';
import { chromaOf } from './ink.ts';
import { opposite } from './layers.ts';
import { mean, sum } from './statistics.ts';
import {
  FEWEST_CLUES,
  groupingInPhoto,
  groupingsOnScreen,
  isEvenlyLit,
  sameInk,
  type Group,
  type Page,
} from './type-styles.ts';

interface Split {
  readonly clues: Group;
  readonly answers: Group;
  /**
   * A selected cell, or every copy of the selected digit, may be set in a style of its own that says
   * nothing of its layer. So may a clue that an answer repeats.
   */
  readonly odd: Group;
}

/** A few clues may be highlighted, and so missing from their group. */
const SMALLEST_GROUP = 13;
/** Log odds of being an answer: too clear to question, and open enough to be flagged. */
const CLEAR = 4.5;
const OPEN = 1;

const statusOf = (digits: Grid, clues: Group): string =>
  verdictOf(digits.map((digit, cell) => (clues.includes(cell) ? digit : 0))).status;

/** Clues tend to be the plainer and the stronger digits, symmetric, and fewer than half the grid. */
function likenessToClues(page: Page, group: Group): number {
  const inks = group.map((cell) => page[cell].ink);
  return (
    mean(inks.map(({ strength }) => strength)) -
    mean(inks.map(({ colour }) => chromaOf(colour))) / 128 +
    mean(group.map((cell) => Number(group.includes(opposite(cell))))) ** 4 -
    Math.max(0, group.length - 42) / 8
  );
}

/** One for each group that could be the clues, the likeliest first. */
function splitsOf(page: Page, digits: Grid, groups: readonly Group[]): Split[] {
  const isOdd = (group: Group): boolean => group.every((cell) => digits[cell] === digits[group[0]]);
  const odd = groups.filter(isOdd).flat();
  return groups
    .filter((group) => group.length >= SMALLEST_GROUP && !isOdd(group))
    .sort((a, b) => likenessToClues(page, b) - likenessToClues(page, a))
    .map((clues) => ({
      clues,
      answers: groups.filter((group) => group !== clues && !isOdd(group)).flat(),
      odd,
    }))
    .filter(({ answers }) => answers.length + odd.length > 0);
}

/** The log odds that an odd cell is an answer, before the rules have their say. */
function oddsOfOddCell(
  page: Page,
  digits: Grid,
  { clues, answers, odd }: Split,
  cell: Cell,
): number {
  const isSymmetric = clues.every((clue) => [...clues, ...odd].includes(opposite(clue)));
  if (isSymmetric && odd.includes(opposite(cell))) return -OPEN;
  if (isSymmetric) return clues.includes(opposite(cell)) ? -CLEAR : CLEAR;
  const isLight = (at: Cell): boolean => sum(page[at].ink.colour) > sum(page[at].ink.paper);
  const isEveryCopy = ![...clues, ...answers].some((other) => digits[other] === digits[cell]);
  const isHighlighted =
    isEveryCopy ||
    isLight(cell) !== isLight(clues[0]) ||
    clues.some((clue) => sameInk(page, cell, clue));
  return isHighlighted ? -OPEN : OPEN;
}

/** The odds for each of its cells, and whether its clues are then a proper puzzle. */
function weighed(
  page: Page,
  digits: Grid,
  split: Split,
): { odds: Map<Cell, number>; isProper: boolean } {
  const { clues, answers, odd } = split;
  const odds = new Map([
    ...clues.map((cell) => [cell, -CLEAR] as const),
    ...answers.map((cell) => [cell, CLEAR] as const),
    ...odd.map((cell) => [cell, oddsOfOddCell(page, digits, split, cell)] as const),
  ]);
  const likeliest = odd.filter((cell) => (odds.get(cell) ?? 0) < 0);
  const nearest = odd.map((cell) =>
    likeliest.includes(cell) ? likeliest.filter((other) => other !== cell) : [...likeliest, cell],
  );
  const added = [likeliest, ...nearest, odd].find(
    (cells) => statusOf(digits, [...clues, ...cells]) === 'unique',
  );
  for (const cell of odd) {
    if (!added || added.includes(cell) === likeliest.includes(cell)) continue;
    odds.set(cell, added.includes(cell) ? -OPEN : OPEN);
  }
  return { odds, isProper: added !== undefined };
}

/** The log odds of being an answer, from those of being handwritten. */
export function withTypedAnswers(page: Page, digits: Grid, odds: readonly number[]): number[] {
  const onScreen = isEvenlyLit(page);
  const filled = CELLS.filter((cell) => digits[cell] !== 0);
  const inType = filled.filter(
    (cell) => odds[cell] < 0 || (onScreen && page[cell].handwritten < -2),
  );
  // Some apps set every digit in a face that imitates handwriting.
  const typed = onScreen && inType.length < FEWEST_CLUES ? filled : inType;
  if (typed.length <= FEWEST_CLUES) return [...odds];

  const groupings = onScreen ? groupingsOnScreen(page, typed) : [groupingInPhoto(page, typed)];
  const [byColour, ...others] = groupings.map((groups) =>
    splitsOf(page, digits, groups).map((split) => ({ ...split, ...weighed(page, digits, split) })),
  );
  const chosen =
    byColour.find(({ isProper, answers }) => isProper && answers.length > 1) ??
    others.flat().find(({ isProper, answers }) => isProper && answers.length > 2) ??
    byColour.find(({ isProper }) => isProper) ??
    // With a clue misread, no group is a puzzle. But clues in two colours are one only together.
    (statusOf(digits, typed) === 'unique' ? undefined : byColour.at(0));
  return odds.map((byShape, cell) => chosen?.odds.get(cell) ?? byShape);
}
