// Chooses each cage's sum. Cages that cover the grid must add up to its total, such as 405.
import { gridTotal } from '../../puzzle/cages.ts';
import type { PrintDoubt } from '../scan.ts';
import { placeOfMost, sum } from '../statistics.ts';
import type { Caging, SeenCage } from './cages.ts';
import type { KillerPrint } from './killer-print.ts';
import { byCost, wallDoubts, type Proposal } from './proposal.ts';

interface Choice {
  readonly sums: readonly number[];
  readonly cost: number;
}

/** The network gives a digit that it rules out a cost of about 8, so a clear sum is never changed. */
const MOST_COST_EACH = 6.5;
const MOST_COST_IN_ALL = 10;
const MOST_CHANGES = 3;
const MOST_OPTIONS = 60;
const MOST_PROPOSALS = 12;
/** A sum is flagged below this chance, and below the second if the sums do not add up. */
const SURE = 0.8;
const SURE_DESPITE_TOTAL = 0.98;

/** The sums that keep the rules, the likeliest first. */
function choicesOf(size: number, cages: readonly SeenCage[]): Choice[] {
  if (cages.some(({ options }) => !(options[0]?.cost < MOST_COST_EACH))) return [];
  const covers = sum(cages.map(({ cells }) => cells.length)) === size ** 2;
  const others = cages
    .flatMap(({ options: [best, ...rest] }, cage) =>
      rest.map((option) => ({ cage, sum: option.sum, cost: option.cost - best.cost })),
    )
    .filter(({ cost }) => cost < MOST_COST_EACH)
    .sort(byCost)
    .slice(0, MOST_OPTIONS);
  const choices: Choice[] = [];
  const extend = (sums: number[], cost: number, changed: number[], from: number): void => {
    if (!covers || sum(sums) === gridTotal(size)) choices.push({ sums, cost });
    if (changed.length === MOST_CHANGES) return;
    for (let at = from; at < others.length && cost + others[at].cost < MOST_COST_IN_ALL; at++) {
      const { cage, sum: total, cost: more } = others[at];
      if (changed.includes(cage)) continue;
      extend(sums.with(cage, total), cost + more, [...changed, cage], at + 1);
    }
  };
  const likeliest = cages.map(({ options }) => options[0].sum);
  extend(likeliest, 0, [], 0);
  return choices.sort(byCost).slice(0, MOST_PROPOSALS);
}

function sumSeenIn({ corners }: KillerPrint, { cell }: SeenCage): number {
  const { odds, chances } = corners[cell];
  return odds > -2 ? placeOfMost(chances) : 0;
}

function proposalOf(print: KillerPrint, caging: Caging, choice: Choice, sure: number): Proposal {
  const { size, walls, corners } = print;
  const sumDoubts = caging.cages.flatMap((cage, at): PrintDoubt[] => {
    const [{ cell, options }, read] = [cage, sumSeenIn(print, cage)];
    const settled = choice.sums[at] !== read;
    const isInReach = options.some((option) => option.sum === read);
    if (!settled && isInReach && corners[cell].chances[read] > sure) return [];
    const crop = { left: cell % size, top: Math.floor(cell / size), width: 1, height: 1 };
    return [{ kind: 'sum', cell, read, settled, crop }];
  });
  return {
    rules: { cages: caging.cages.map(({ cells }, at) => ({ sum: choice.sums[at], cells })) },
    cost: caging.cost + choice.cost,
    doubts: [...wallDoubts('cage', size, walls, caging.groups), ...sumDoubts],
  };
}

/** The cages that keep the rules, the likeliest first. If there are none, those that were seen. */
export function cageProposals(print: KillerPrint, cagings: readonly Caging[]): Proposal[] {
  const proposals = cagings.flatMap((caging) =>
    choicesOf(print.size, caging.cages).map((choice) => proposalOf(print, caging, choice, SURE)),
  );
  if (proposals.length > 0) return proposals.sort(byCost).slice(0, MOST_PROPOSALS);
  const sums = cagings[0].cages.map((cage) => sumSeenIn(print, cage));
  return [proposalOf(print, cagings[0], { sums, cost: 0 }, SURE_DESPITE_TOTAL)];
}
