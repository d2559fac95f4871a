import { countOf } from '../puzzle/candidates.ts';
import { LEVELS, type Level } from '../puzzle/levels.ts';
import type { Step } from '../puzzle/step.ts';
import { techniqueLevel, type TechniqueId } from '../puzzle/techniques.ts';
import {
  almostLockedPairs,
  almostLockedTrios,
  almostLockedWings,
} from './finders/almost-locked.ts';
import { bugPlusOne } from './finders/bug.ts';
import { CAGE_NET_RATINGS, cageNets } from './finders/cage-nets.ts';
import {
  ALTERNATING_CHAIN,
  chains,
  GROUPED_CHAIN,
  groupedChainOf,
  X_CHAIN,
  XY_CHAIN,
} from './finders/chains.ts';
import { simpleColouring } from './finders/colouring.ts';
import { finnedFish, fish } from './finders/fish.ts';
import { forcing } from './finders/forcing.ts';
import { intersections } from './finders/intersections.ts';
import { lawOfLeftovers } from './finders/leftovers.ts';
import { nestedNets } from './finders/nested-nets.ts';
import { rectangles, type RectangleType } from './finders/rectangles.ts';
import { fullHouses, hiddenSingles, nakedSingles } from './finders/singles.ts';
import { hiddenSubsets, nakedSubsets } from './finders/subsets.ts';
import { sueDeCoq } from './finders/sue-de-coq.ts';
import { emptyRectangles, turbots } from './finders/turbots.ts';
import { remotePairs, wings, wWings } from './finders/wings.ts';
import type { Finder, SolvingState } from './solving-state.ts';
import { SUM_STRATEGIES } from './sum-strategies.ts';

/** One search for a technique. A few techniques have several, for their easier and harder forms. */
export interface Strategy {
  readonly technique: TechniqueId;
  /** No step of this strategy is rated lower. Infinite for one that is tried only if all else fails. */
  readonly minRating: number;
  readonly find: Finder;
}

export const strategy = (technique: TechniqueId, minRating: number, find: Finder): Strategy => ({
  technique,
  minRating,
  find,
});

const rectangleStrategy = (type: RectangleType, minRating: number): Strategy =>
  strategy(type, minRating, (state) => rectangles(state, type));

/** The easiest first. Of two steps that are rated alike, the earlier strategy's is taught. */
export const LADDER: readonly Strategy[] = [
  strategy('full-house', 1, fullHouses),
  strategy('hidden-single', 1.2, hiddenSingles),
  strategy('naked-single', 2.3, nakedSingles),
  strategy('pointing', 2.6, (state) => intersections(state, 'pointing')),
  strategy('claiming', 2.8, (state) => intersections(state, 'claiming')),
  strategy('naked-pair', 3, (state) => nakedSubsets(state, 2)),
  strategy('law-of-leftovers', 3.1, lawOfLeftovers),
  strategy('x-wing', 3.2, (state) => fish(state, 2)),
  strategy('hidden-pair', 3.4, (state) => hiddenSubsets(state, 2)),
  strategy('naked-triple', 3.6, (state) => nakedSubsets(state, 3)),
  strategy('swordfish', 3.8, (state) => fish(state, 3)),
  strategy('hidden-triple', 4, (state) => hiddenSubsets(state, 3)),
  strategy('remote-pair', 4, remotePairs),
  strategy('skyscraper', 4, (state) => turbots(state, 'skyscraper')),
  strategy('two-string-kite', 4.1, (state) => turbots(state, 'two-string-kite')),
  strategy('turbot-fish', 4.2, (state) => turbots(state, 'turbot-fish')),
  strategy('xy-wing', 4.2, (state) => wings(state, 'xy-wing')),
  strategy('finned-x-wing', 4.3, (state) => finnedFish(state, 2, 'finned')),
  strategy('sashimi-x-wing', 4.3, (state) => finnedFish(state, 2, 'sashimi')),
  strategy('empty-rectangle', 4.3, emptyRectangles),
  strategy('grouped-aic', 4.3, (state) => chains(state, groupedChainOf(2))),
  strategy('xyz-wing', 4.4, (state) => wings(state, 'xyz-wing')),
  strategy('w-wing', 4.4, wWings),
  rectangleStrategy('unique-rectangle-1', 4.5),
  rectangleStrategy('unique-rectangle-2', 4.5),
  rectangleStrategy('unique-rectangle-4', 4.5),
  rectangleStrategy('unique-rectangle-5', 4.5),
  rectangleStrategy('unique-rectangle-3', 4.6),
  rectangleStrategy('unique-rectangle-6', 4.7),
  rectangleStrategy('hidden-rectangle', 4.8),
  strategy('simple-colouring', 4.9, simpleColouring),
  strategy('naked-quad', 5, (state) => nakedSubsets(state, 4)),
  strategy('jellyfish', 5.2, (state) => fish(state, 4)),
  strategy('hidden-quad', 5.4, (state) => hiddenSubsets(state, 4)),
  strategy('sue-de-coq', 5.4, sueDeCoq),
  strategy('x-chain', 5.4, (state) => chains(state, X_CHAIN)),
  strategy('finned-swordfish', 5.5, (state) => finnedFish(state, 3, 'finned')),
  strategy('sashimi-swordfish', 5.5, (state) => finnedFish(state, 3, 'sashimi')),
  strategy('als-xz', 5.5, (state) => almostLockedWings(state, 1, 3)),
  strategy('bug-plus-one', 5.6, bugPlusOne),
  strategy('grouped-aic', 5.7, (state) => chains(state, groupedChainOf(3))),
  strategy('finned-jellyfish', 5.9, (state) => finnedFish(state, 4, 'finned')),
  strategy('sashimi-jellyfish', 5.9, (state) => finnedFish(state, 4, 'sashimi')),
  strategy('als-xz', 6.2, (state) => almostLockedWings(state, 4, 5)),
  strategy('xy-chain', 6.5, (state) => chains(state, XY_CHAIN)),
  strategy('aic', 7, (state) => chains(state, ALTERNATING_CHAIN)),
  strategy('grouped-aic', 7.3, (state) => chains(state, GROUPED_CHAIN)),
  strategy('als-xz', 7.5, almostLockedPairs),
  strategy('forcing-net', 7.6, (state) => forcing(state, 'one-digit')),
  strategy('als-xy-wing', 7.8, almostLockedTrios),
  strategy('forcing-chain', 8, (state) => forcing(state, 'chain')),
  strategy('forcing-net', 8.6, (state) => forcing(state, 'net')),
  strategy('forcing-net', 9.5, nestedNets),
];

/** Among a Killer's many candidates these are slow, and a cage net mostly does more. */
const isLastResort = ({ technique, minRating }: Strategy): boolean =>
  technique === 'sue-de-coq' || minRating > CAGE_NET_RATINGS.other;

/** As few as a classic puzzle has where it needs those. */
const hasFewCandidates = ({ candidates }: SolvingState): boolean =>
  candidates.reduce((count, mask) => count + countOf(mask), 0) <= 250;

/** The same, with the strategies that use sums in their places. */
export const KILLER_LADDER: readonly Strategy[] = [
  ...SUM_STRATEGIES,
  ...LADDER.filter((one) => !isLastResort(one)),
  strategy('cage-net', CAGE_NET_RATINGS.paired, (state) => cageNets(state, 'paired')),
  strategy('cage-net', CAGE_NET_RATINGS.other, (state) => cageNets(state, 'other')),
]
  .sort((a, b) => a.minRating - b.minRating)
  .concat(
    LADDER.filter((one) => isLastResort(one) && one.find !== nestedNets).map(
      ({ technique, find }) =>
        strategy(technique, Infinity, (state) => (hasFewCandidates(state) ? find(state) : [])),
    ),
    strategy('forcing-net', Infinity, (state) => nestedNets(state, 1)),
  );

const byLevel = (ladder: readonly Strategy[], killer: boolean): Strategy[][] =>
  LEVELS.map((level) => ladder.filter((one) => techniqueLevel(one.technique, killer) === level));

/** The strategies of each level, from easy to evil. */
export const STRATEGIES_BY_LEVEL = byLevel(LADDER, false);
export const KILLER_STRATEGIES_BY_LEVEL = byLevel(KILLER_LADDER, true);

/** The lowest rated step of any of these strategies. */
export function easiestAmong(
  state: SolvingState,
  strategies: readonly Strategy[],
): Step | undefined {
  let best: Step | undefined;
  for (const { minRating, find } of strategies) {
    if (best && best.rating <= minRating) break;
    const [step] = find(state);
    if (step && (!best || step.rating < best.rating)) best = step;
  }
  return best;
}

/** The step to teach next: the lowest rated one of the lowest level that has any. */
export function easiestStep(state: SolvingState, ceiling: Level = 'evil'): Step | undefined {
  const levels = state.tables.hasCages ? KILLER_STRATEGIES_BY_LEVEL : STRATEGIES_BY_LEVEL;
  for (let level = 0; level <= LEVELS.indexOf(ceiling); level++) {
    const step = easiestAmong(state, levels[level]);
    if (step) return step;
  }
  return undefined;
}
