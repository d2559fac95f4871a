import { almostLockedWings } from '../../logic/finders/almost-locked.ts';
import { chains, X_CHAIN } from '../../logic/finders/chains.ts';
import { rectangles, type RectangleType } from '../../logic/finders/rectangles.ts';
import { LADDER, strategy, type Strategy } from '../../logic/ladder.ts';
import type { TechniqueId } from '../../puzzle/techniques.ts';
import { directHiddenSubsets, directIntersections } from './direct.ts';
import { largerBugs } from './larger-bugs.ts';
import { loopsOf } from './loops.ts';

// Ratings match Sudoku Explainer's only if they come from the moves that it knows, in its order. So
// these stages leave out some of the ladder, and add a few strategies that no hint teaches.

/** One of the ladder's own strategies. */
function taught(technique: TechniqueId, minRating: number): Strategy {
  const found = LADDER.find((one) => one.technique === technique && one.minRating === minRating);
  if (!found) throw new Error(`The ladder has no ${technique} from ${minRating}.`);
  return found;
}

/** Sudoku Explainer sees a rectangle only while every corner has both digits, and longer loops too. */
const wholePatterns = (type: RectangleType, minRating: number): Strategy =>
  strategy(type, minRating, (state) => [
    ...rectangles(state, type).filter((step) => step.evidence.whole),
    ...rectangles(state, type, state.cached(loopsOf)),
  ]);

/** A rating takes its next step from the first stage that has one: the easiest, if it has several. */
export const RATING_STAGES: readonly (readonly Strategy[])[] = [
  taught('full-house', 1),
  taught('hidden-single', 1.2),
  strategy('pointing', 1.7, (state) => directIntersections(state, 'pointing')),
  strategy('claiming', 1.9, (state) => directIntersections(state, 'claiming')),
  strategy('hidden-pair', 2, (state) => directHiddenSubsets(state, 2)),
  taught('naked-single', 2.3),
  strategy('hidden-triple', 2.5, (state) => directHiddenSubsets(state, 3)),
  taught('pointing', 2.6),
  taught('claiming', 2.8),
  taught('naked-pair', 3),
  taught('x-wing', 3.2),
  taught('hidden-pair', 3.4),
  taught('naked-triple', 3.6),
  taught('swordfish', 3.8),
  taught('hidden-triple', 4),
  taught('skyscraper', 4),
  taught('two-string-kite', 4.1),
  taught('turbot-fish', 4.2),
  taught('finned-x-wing', 4.3),
  taught('sashimi-x-wing', 4.3),
  taught('empty-rectangle', 4.3),
  taught('grouped-aic', 4.3),
  taught('xy-wing', 4.2),
  taught('xyz-wing', 4.4),
  [
    wholePatterns('unique-rectangle-1', 4.5),
    wholePatterns('unique-rectangle-2', 4.5),
    wholePatterns('unique-rectangle-4', 4.5),
    wholePatterns('unique-rectangle-5', 4.5),
    wholePatterns('unique-rectangle-3', 4.6),
  ],
  taught('naked-quad', 5),
  taught('jellyfish', 5.2),
  taught('hidden-quad', 5.4),
  strategy('x-chain', 5.4, (state) => chains(state, { ...X_CHAIN, mostLinks: 3 })),
  taught('grouped-aic', 5.7),
  taught('als-xz', 5.5),
  taught('bug-plus-one', 5.6),
  strategy('bug-plus-one', 5.7, largerBugs),
  taught('als-xz', 6.2),
  [taught('x-chain', 5.4), taught('xy-chain', 6.5), taught('aic', 7)],
  strategy('als-xz', 7.5, (state) => almostLockedWings(state, 6, 6)),
  taught('forcing-net', 7.6),
  taught('forcing-chain', 8),
  taught('forcing-net', 8.6),
  taught('forcing-net', 9.5),
].map((stage) => [stage].flat());
