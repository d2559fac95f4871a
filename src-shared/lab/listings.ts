import { message, type Message } from '../text/message.ts';
import { heuristicsOf, type AlgorithmId, type Heuristic } from './ids.ts';
import type { Setup } from './search.ts';

/** What a step amounts to. It decides which line of the pseudocode is lit. */
export type Phase =
  | 'start'
  | 'single'
  | 'hidden-single'
  | 'guess'
  | 'dead-end'
  | 'take-back'
  | 'better'
  | 'worse'
  | 'undone'
  | 'reheat'
  | 'solved'
  | 'impossible';

/** A line of pseudocode, and the phases that light it. */
export type CodeLine = readonly [indent: number, text: Message, ...phases: Phase[]];

const SEARCH: readonly CodeLine[] = [
  [0, message('listing.search'), 'start'],
  [1, message('listing.solvedIfFull'), 'solved'],
];

const TAKE_BACK: CodeLine = [2, message('listing.takeBack'), 'take-back'];

/** Forward checking is these lines with no heuristic. */
function checkingForward(heuristics: readonly Heuristic[]): CodeLine[] {
  const [mrv, degree, lcv] = (['mrv', 'degree', 'lcv'] as const).map((id) =>
    heuristics.includes(id),
  );
  const cell = mrv ? 'listing.fewestCandidates' : degree ? 'listing.mostPeers' : 'listing.nextCell';
  return [
    ...SEARCH,
    [1, message('listing.failIfWipedOut'), 'dead-end'],
    [1, message(cell)],
    ...(mrv && degree ? [[1, message('listing.tieMostPeers')] as const] : []),
    [1, message(lcv ? 'listing.eachLeastConstraining' : 'listing.eachCandidate')],
    [2, message('listing.placeAndPrune'), 'single', 'guess'],
    [2, message('listing.searchOrUndo'), 'take-back'],
    [1, message('listing.fail'), 'impossible'],
  ];
}

const LISTINGS: Readonly<Record<Exclude<AlgorithmId, 'heuristics'>, readonly CodeLine[]>> = {
  backtracking: [
    ...SEARCH,
    [1, message('listing.nextCell')],
    [1, message('listing.eachFitting')],
    [2, message('listing.placeAndSearch'), 'single', 'guess'],
    TAKE_BACK,
    [1, message('listing.fail'), 'dead-end', 'impossible'],
  ],
  improved: [
    [0, message('listing.listOnce'), 'start'],
    [0, message('listing.shortListsFirst'), 'single'],
    [0, message('listing.search')],
    SEARCH[1],
    [1, message('listing.nextCell')],
    [1, message('listing.eachListed')],
    [2, message('listing.placeAndSearch'), 'guess'],
    TAKE_BACK,
    [1, message('listing.fail'), 'dead-end', 'impossible'],
  ],
  humanised: [
    ...SEARCH,
    [1, message('listing.nakedSingle'), 'single'],
    [1, message('listing.hiddenSingle'), 'hidden-single'],
    [1, message('listing.guess'), 'guess'],
    [1, message('listing.eachOption')],
    [2, message('listing.placeAndSearch')],
    TAKE_BACK,
    [1, message('listing.fail'), 'dead-end', 'impossible'],
  ],
  'forward-checking': checkingForward([]),
  'dancing-links': [
    SEARCH[0],
    [1, message('listing.solvedIfCovered'), 'solved'],
    [1, message('listing.tightestConstraint')],
    [1, message('listing.eachOption')],
    [2, message('listing.placeAndUnlink'), 'single', 'hidden-single', 'guess'],
    [2, message('listing.searchOrUndo'), 'take-back'],
    [1, message('listing.fail'), 'dead-end', 'impossible'],
  ],
  annealing: [
    [0, message('listing.fillBoxes'), 'start'],
    [0, message('listing.untilNoRepeat'), 'solved'],
    [1, message('listing.cool'), 'reheat'],
    [1, message('listing.swap')],
    [1, message('listing.keepIfNoWorse'), 'better'],
    [1, message('listing.keepByChance'), 'worse'],
    [1, message('listing.swapBack'), 'undone'],
  ],
};

/** An algorithm's pseudocode. `listings.test.ts` runs each one line by line, as it is worded. */
export const listingOf = (setup: Pick<Setup, 'algorithm' | 'heuristics'>): readonly CodeLine[] =>
  setup.algorithm === 'heuristics'
    ? checkingForward(heuristicsOf(setup))
    : LISTINGS[setup.algorithm];
