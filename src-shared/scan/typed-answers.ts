// An app sets the player's digits in type too, but in another style. Of the groups of digits that
// look alike, the one that makes a puzzle is the clues.
import type { Cell } from '../puzzle/cells.ts';
import type { Grid } from '../puzzle/grid.ts';
import { chromaOf, isColoured } from './ink.ts';
import type { Judge } from './judge.ts';
import { opposite } from './layers.ts';
import { mean, sum } from './statistics.ts';
import {
  fewestClues,
  groupingInPhoto,
  groupingsOnScreen,
  isEvenlyLit,
  sameInk,
  type Group,
  type Observations,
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
const SHARE_IN_GROUP = 0.75;
/** Log odds of being an answer: too clear to question, and open enough to be flagged. */
const CLEAR = 4.5;
const OPEN = 1;
/** An ink with less than this share of another's strength is not the same ink. */
const PALER = 0.7;

const isProperWith = (judge: Judge, digits: Grid, clues: Group): boolean =>
  judge.solutionOf(digits.map((digit, cell) => (clues.includes(cell) ? digit : 0))) !== undefined;

/** Clues tend to be the plainer and the stronger digits, symmetric, and fewer than half the grid. */
function likenessToClues(page: Observations, group: Group): number {
  const inks = group.map((cell) => page[cell].ink);
  return (
    mean(inks.map(({ strength }) => strength)) -
    mean(inks.map(({ colour }) => chromaOf(colour))) / 128 +
    mean(group.map((cell) => Number(group.includes(opposite(page, cell))))) ** 4 -
    Math.max(0, group.length - Math.ceil(page.length / 2) - 1) / 8
  );
}

/** One for each group that could be the clues, the likeliest first. */
function splitsOf(
  page: Observations,
  digits: Grid,
  groups: readonly Group[],
  fewest: number,
): Split[] {
  const isOdd = (group: Group): boolean => group.every((cell) => digits[cell] === digits[group[0]]);
  const odd = groups.filter(isOdd).flat();
  return groups
    .filter((group) => group.length >= SHARE_IN_GROUP * fewest && !isOdd(group))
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
  page: Observations,
  digits: Grid,
  { clues, answers, odd }: Split,
  cell: Cell,
): number {
  const isSymmetric = clues.every((clue) => [...clues, ...odd].includes(opposite(page, clue)));
  if (isSymmetric && odd.includes(opposite(page, cell))) return -OPEN;
  if (isSymmetric) return clues.includes(opposite(page, cell)) ? -CLEAR : CLEAR;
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
  judge: Judge,
  page: Observations,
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
  const added = [likeliest, ...nearest, odd].find((cells) =>
    isProperWith(judge, digits, [...clues, ...cells]),
  );
  for (const cell of odd) {
    if (!added || added.includes(cell) === likeliest.includes(cell)) continue;
    odds.set(cell, added.includes(cell) ? -OPEN : OPEN);
  }
  return { odds, isProper: added !== undefined };
}

/**
 * A Killer may have no clues, so that digits all of one style may be answers. The darkest plain
 * digits are clues. Coloured or paler ones are answers, unless the puzzle needs them.
 */
function withKillerAnswers(
  judge: Judge,
  page: Observations,
  digits: Grid,
  odds: readonly number[],
  typed: Group,
): number[] {
  const plain = typed.filter((cell) => !isColoured(page[cell].ink));
  const darkest = Math.max(...plain.map((cell) => page[cell].ink.strength));
  const onScreen = isEvenlyLit(page);
  const clues = plain.filter((cell) => !onScreen || page[cell].ink.strength > PALER * darkest);
  const areNeeded = !isProperWith(judge, digits, clues) && isProperWith(judge, digits, typed);
  return odds.map((byShape, cell) => {
    if (clues.includes(cell)) return byShape;
    if (typed.includes(cell)) return areNeeded ? -OPEN : CLEAR;
    return isColoured(page[cell].ink) ? Math.max(byShape, CLEAR) : byShape;
  });
}

/** The log odds of being an answer, from those of being handwritten. */
export function withTypedAnswers(
  judge: Judge,
  page: Observations,
  digits: Grid,
  odds: readonly number[],
): number[] {
  const { layout } = judge;
  const fewest = fewestClues(layout);
  const onScreen = isEvenlyLit(page);
  const filled = layout.cells.filter((cell) => digits[cell] !== 0);
  const inType = filled.filter(
    (cell) => odds[cell] < 0 || (onScreen && page[cell].handwritten < -2),
  );
  if (layout.rules.cages) return withKillerAnswers(judge, page, digits, odds, inType);
  // Some apps set every digit in a face that imitates handwriting.
  const typed = onScreen && inType.length < fewest ? filled : inType;
  if (typed.length <= fewest) return [...odds];

  const groupings = onScreen
    ? groupingsOnScreen(layout, page, typed)
    : [groupingInPhoto(layout, page, typed)];
  const [byColour, ...others] = groupings.map((groups) =>
    splitsOf(page, digits, groups, fewest).map((split) => ({
      ...split,
      ...weighed(judge, page, digits, split),
    })),
  );
  const chosen =
    byColour.find(({ isProper, answers }) => isProper && answers.length > 1) ??
    others.flat().find(({ isProper, answers }) => isProper && answers.length > 2) ??
    byColour.find(({ isProper }) => isProper) ??
    // With a clue misread, no group is a puzzle. But clues in two colours are one only together.
    (isProperWith(judge, digits, typed) ? undefined : byColour.at(0));
  return odds.map((byShape, cell) => chosen?.odds.get(cell) ?? byShape);
}
