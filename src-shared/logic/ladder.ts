import { LEVELS, type Level } from '../puzzle/levels.ts';
import type { Step } from '../puzzle/step.ts';
import { TECHNIQUES, type TechniqueId } from '../puzzle/techniques.ts';
import {
  almostLockedPairs,
  almostLockedTrios,
  almostLockedWings,
} from './finders/almost-locked.ts';
import { bugPlusOne, largerBugs } from './finders/bug.ts';
import {
  ALTERNATING_CHAIN,
  chains,
  GROUPED_CHAIN,
  groupedChainOf,
  X_CHAIN,
  XY_CHAIN,
} from './finders/chains.ts';
import { simpleColouring } from './finders/colouring.ts';
import { directHiddenSubsets, directIntersections } from './finders/direct.ts';
import { finnedFish, fish } from './finders/fish.ts';
import { forcing } from './finders/forcing.ts';
import { intersections } from './finders/intersections.ts';
import { loopsOf } from './finders/loops.ts';
import { nestedNets } from './finders/nested-nets.ts';
import { rectangles, type RectangleType } from './finders/rectangles.ts';
import { fullHouses, hiddenSingles, nakedSingles } from './finders/singles.ts';
import { hiddenSubsets, nakedSubsets } from './finders/subsets.ts';
import { sueDeCoq } from './finders/sue-de-coq.ts';
import { emptyRectangles, turbots } from './finders/turbots.ts';
import { remotePairs, wings, wWings } from './finders/wings.ts';
import type { Finder, Sheet } from './sheet.ts';

/**
 * What a rung is for. Ratings match Sudoku Explainer's only if they come from the moves that it
 * knows, so a few rungs serve just the one purpose or the other.
 */
type Use = 'both' | 'teaching' | 'rating';

export interface Rung {
  readonly technique: TechniqueId;
  /** No step of this rung is rated lower. */
  readonly floor: number;
  readonly use: Use;
  readonly find: Finder;
}

const rung = (technique: TechniqueId, floor: number, use: Use, find: Finder): Rung => ({
  technique,
  floor,
  use,
  find,
});

/** Sudoku Explainer sees a rectangle only while every corner has both digits, and longer loops too. */
const rectangleRungs = (type: RectangleType, floor: number): Rung[] => [
  rung(type, floor, 'teaching', (sheet) => rectangles(sheet, type)),
  rung(type, floor, 'rating', (sheet) => [
    ...rectangles(sheet, type).filter((step) => step.evidence.whole),
    ...rectangles(sheet, type, sheet.surveyed(loopsOf)),
  ]),
];

/** In Sudoku Explainer's order. It compares the rungs of an inner list, and takes the easiest. */
const LADDER: readonly (Rung | Rung[])[] = [
  rung('full-house', 1, 'both', fullHouses),
  rung('hidden-single', 1.2, 'both', hiddenSingles),
  rung('pointing', 1.7, 'rating', (sheet) => directIntersections(sheet, 'pointing')),
  rung('claiming', 1.9, 'rating', (sheet) => directIntersections(sheet, 'claiming')),
  rung('hidden-pair', 2, 'rating', (sheet) => directHiddenSubsets(sheet, 2)),
  rung('naked-single', 2.3, 'both', nakedSingles),
  rung('hidden-triple', 2.5, 'rating', (sheet) => directHiddenSubsets(sheet, 3)),
  rung('pointing', 2.6, 'both', (sheet) => intersections(sheet, 'pointing')),
  rung('claiming', 2.8, 'both', (sheet) => intersections(sheet, 'claiming')),
  rung('naked-pair', 3, 'both', (sheet) => nakedSubsets(sheet, 2)),
  rung('x-wing', 3.2, 'both', (sheet) => fish(sheet, 2)),
  rung('hidden-pair', 3.4, 'both', (sheet) => hiddenSubsets(sheet, 2)),
  rung('naked-triple', 3.6, 'both', (sheet) => nakedSubsets(sheet, 3)),
  rung('swordfish', 3.8, 'both', (sheet) => fish(sheet, 3)),
  rung('hidden-triple', 4, 'both', (sheet) => hiddenSubsets(sheet, 3)),
  rung('remote-pair', 4, 'teaching', remotePairs),
  rung('skyscraper', 4, 'both', (sheet) => turbots(sheet, 'skyscraper')),
  rung('two-string-kite', 4.1, 'both', (sheet) => turbots(sheet, 'two-string-kite')),
  rung('turbot-fish', 4.2, 'both', (sheet) => turbots(sheet, 'turbot-fish')),
  rung('finned-x-wing', 4.3, 'both', (sheet) => finnedFish(sheet, 2, 'finned')),
  rung('sashimi-x-wing', 4.3, 'both', (sheet) => finnedFish(sheet, 2, 'sashimi')),
  rung('empty-rectangle', 4.3, 'both', emptyRectangles),
  rung('grouped-aic', 4.3, 'both', (sheet) => chains(sheet, groupedChainOf(2))),
  rung('xy-wing', 4.2, 'both', (sheet) => wings(sheet, 'xy-wing')),
  rung('xyz-wing', 4.4, 'both', (sheet) => wings(sheet, 'xyz-wing')),
  rung('w-wing', 4.4, 'teaching', wWings),
  [
    ...rectangleRungs('unique-rectangle-1', 4.5),
    ...rectangleRungs('unique-rectangle-2', 4.5),
    ...rectangleRungs('unique-rectangle-4', 4.5),
    ...rectangleRungs('unique-rectangle-5', 4.5),
    ...rectangleRungs('unique-rectangle-3', 4.6),
  ],
  rung('unique-rectangle-6', 4.7, 'teaching', (sheet) => rectangles(sheet, 'unique-rectangle-6')),
  rung('hidden-rectangle', 4.8, 'teaching', (sheet) => rectangles(sheet, 'hidden-rectangle')),
  rung('simple-colouring', 4.9, 'teaching', simpleColouring),
  rung('naked-quad', 5, 'both', (sheet) => nakedSubsets(sheet, 4)),
  rung('jellyfish', 5.2, 'both', (sheet) => fish(sheet, 4)),
  rung('hidden-quad', 5.4, 'both', (sheet) => hiddenSubsets(sheet, 4)),
  rung('x-chain', 5.4, 'rating', (sheet) => chains(sheet, { ...X_CHAIN, mostLinks: 3 })),
  rung('grouped-aic', 5.7, 'both', (sheet) => chains(sheet, groupedChainOf(3))),
  rung('sue-de-coq', 5.4, 'teaching', sueDeCoq),
  rung('finned-swordfish', 5.5, 'teaching', (sheet) => finnedFish(sheet, 3, 'finned')),
  rung('sashimi-swordfish', 5.5, 'teaching', (sheet) => finnedFish(sheet, 3, 'sashimi')),
  rung('als-xz', 5.5, 'both', (sheet) => almostLockedWings(sheet, 1, 3)),
  rung('bug-plus-one', 5.6, 'both', bugPlusOne),
  rung('bug-plus-one', 5.7, 'rating', largerBugs),
  rung('finned-jellyfish', 5.9, 'teaching', (sheet) => finnedFish(sheet, 4, 'finned')),
  rung('sashimi-jellyfish', 5.9, 'teaching', (sheet) => finnedFish(sheet, 4, 'sashimi')),
  rung('als-xz', 6.2, 'both', (sheet) => almostLockedWings(sheet, 4, 5)),
  [
    rung('x-chain', 5.4, 'both', (sheet) => chains(sheet, X_CHAIN)),
    rung('xy-chain', 6.5, 'both', (sheet) => chains(sheet, XY_CHAIN)),
    rung('aic', 7, 'both', (sheet) => chains(sheet, ALTERNATING_CHAIN)),
  ],
  rung('grouped-aic', 7.3, 'teaching', (sheet) => chains(sheet, GROUPED_CHAIN)),
  rung('als-xz', 7.5, 'rating', (sheet) => almostLockedWings(sheet, 6, 6)),
  rung('als-xz', 7.5, 'teaching', almostLockedPairs),
  rung('forcing-net', 7.6, 'both', (sheet) => forcing(sheet, 'one-digit')),
  rung('als-xy-wing', 7.8, 'teaching', almostLockedTrios),
  rung('forcing-chain', 8, 'both', (sheet) => forcing(sheet, 'chain')),
  rung('forcing-net', 8.6, 'both', (sheet) => forcing(sheet, 'net')),
  rung('forcing-net', 9.5, 'both', nestedNets),
];

/** A rating takes its next step from the first of these stages that has one. */
export const RATING_STAGES = LADDER.map((stage) =>
  [stage].flat().filter(({ use }) => use !== 'teaching'),
).filter((stage) => stage.length > 0);

export const TEACHING_RUNGS = LADDER.flat()
  .filter(({ use }) => use !== 'rating')
  .sort((a, b) => a.floor - b.floor);

/** The teaching rungs of each level, from easy to evil. */
export const RUNGS_BY_LEVEL = LEVELS.map((level) =>
  TEACHING_RUNGS.filter(({ technique }) => TECHNIQUES[technique].level === level),
);

/** The lowest rated step of any of these rungs. */
export function easiestAmong(sheet: Sheet, rungs: readonly Rung[]): Step | undefined {
  let best: Step | undefined;
  for (const { floor, find } of rungs) {
    if (best && best.rating <= floor) break;
    const [step] = find(sheet);
    if (step && (!best || step.rating < best.rating)) best = step;
  }
  return best;
}

/** The step to teach next: the lowest rated one of the lowest level that has any. */
export function easiestStep(sheet: Sheet, ceiling: Level = 'evil'): Step | undefined {
  for (let level = 0; level <= LEVELS.indexOf(ceiling); level++) {
    const step = easiestAmong(sheet, RUNGS_BY_LEVEL[level]);
    if (step) return step;
  }
  return undefined;
}
