// Sorts typed digits into groups that look alike: in colour, in weight, or in the shade of their cell.
import type { Cell } from '../puzzle/cells.ts';
import type { Layout } from '../puzzle/layout.ts';
import { isClassic } from '../puzzle/rules.ts';
import { chromaOf, colourGap, gapBetweenInks } from './ink.ts';
import type { CellObservation } from './observation.ts';
import { median } from './statistics.ts';

export type Observations = readonly CellObservation[];
export type Group = readonly Cell[];

/** No classic puzzle has fewer than 17, and printed puzzles of other kinds seldom a smaller share. */
export const fewestClues = ({ cells, rules }: Layout): number =>
  Math.round((cells.length * (isClassic(rules) ? 17 : 12)) / 81);

const SAME_PAPER = 7;
const SAME_INK = 22;
/** As a logarithm. */
const SAME_WEIGHT = 0.1;
/** On paper, inks this far apart in hue are not the same ink. */
const OTHER_HUE = 0.27;

/** Each cell joins every group that has a cell like it. */
function groupsOf(cells: Group, areAlike: (a: Cell, b: Cell) => boolean): Group[] {
  return cells.reduce<Group[]>((groups, cell) => {
    const joined = groups.filter((group) => group.some((other) => areAlike(cell, other)));
    return [...groups.filter((group) => !joined.includes(group)), [...joined.flat(), cell]];
  }, []);
}

const samePaper = (page: Observations, a: Cell, b: Cell): boolean =>
  colourGap(page[a].ink.paper, page[b].ink.paper) < SAME_PAPER;

export const sameInk = (page: Observations, a: Cell, b: Cell): boolean =>
  gapBetweenInks(page[a].ink, page[b].ink) < SAME_INK;

/** A screenshot has a few flat colours, where a photo's paper changes from cell to cell. */
export function isEvenlyLit(page: Observations): boolean {
  const papers = page.map(({ ink }) => ink.paper);
  const twins = papers.map((paper) => papers.filter((other) => colourGap(paper, other) < 2).length);
  return median(twins) > page.length / 6;
}

/** The ways in which a screen's digits may differ, the most telling first. */
export function groupingsOnScreen(layout: Layout, page: Observations, typed: Group): Group[][] {
  const byColour = groupsOf(typed, (a, b) => sameInk(page, a, b));
  const byWeight = groupsOf(
    typed,
    (a, b) => Math.abs(Math.log(page[a].weight / page[b].weight)) < SAME_WEIGHT,
  );
  // A shade marks clues only if no empty cell has it, and it does not simply fill boxes.
  const shades = groupsOf(layout.cells, (a, b) => samePaper(page, a, b));
  const marksClues = (shade: Group): boolean =>
    shade.length >= fewestClues(layout) &&
    shade.every((cell) => typed.includes(cell)) &&
    new Set(shade.map(layout.regionOf)).size > (2 * layout.size) / 3;
  // Under the highlight of a row or a column, each cell has to be judged by itself.
  const byShade = shades.flatMap((shade) => {
    const filled = shade.filter((cell) => typed.includes(cell));
    return shade.length >= fewestClues(layout) ? [filled] : filled.map((cell) => [cell]);
  });
  return shades.some(marksClues) ? [byColour, byWeight, byShade] : [byColour, byWeight];
}

/** In a photo, of a screen perhaps, only hue can be trusted. */
export function groupingInPhoto(layout: Layout, page: Observations, typed: Group): Group[] {
  const inks = typed.map((cell) => page[cell].ink);
  const plainest = inks
    .sort((a, b) => Math.hypot(a.red, a.blue) - Math.hypot(b.red, b.blue))
    .slice(0, fewestClues(layout));
  const red = median(plainest.map((ink) => ink.red));
  const blue = median(plainest.map((ink) => ink.blue));
  const chroma = median(plainest.map(({ colour }) => chromaOf(colour)));
  // Red print varies in depth from digit to digit, so a colourful clue is allowed more leeway.
  const leeway = OTHER_HUE + Math.hypot(red, blue) / 2;
  const isPlain = (cell: Cell): boolean => {
    const { ink } = page[cell];
    const isBlackOnColour =
      chromaOf(ink.paper) > 80 && chromaOf(ink.colour) < chroma + 0.3 * chromaOf(ink.paper);
    return isBlackOnColour || Math.hypot(ink.red - red, ink.blue - blue) <= leeway;
  };
  return [typed.filter(isPlain), typed.filter((cell) => !isPlain(cell))];
}
