import type { Grid } from '../../puzzle/grid.ts';
import type { Rules } from '../../puzzle/rules.ts';
import { judgeOf } from '../judge.ts';
import type { ScannedGrid } from '../scan.ts';
import { byCost, type Proposal } from './proposal.ts';

const MOST_TRIED = 16;

const combined = (some: readonly Proposal[], others: readonly Proposal[]): Proposal[] =>
  some
    .flatMap((one) =>
      others.map((other) => ({
        rules: { ...one.rules, ...other.rules },
        cost: one.cost + other.cost,
        doubts: [...one.doubts, ...other.doubts],
      })),
    )
    .sort(byCost)
    .slice(0, MOST_TRIED);

/**
 * Takes one proposal from each list: the likeliest under which the clues have one solution, or else
 * just the likeliest. Handwriting has no say, as it may be wrong.
 */
export function settled(
  size: number,
  lists: readonly (readonly Proposal[])[],
  clues: Grid,
): Pick<ScannedGrid, 'rules' | 'printDoubts'> {
  const proposals = lists.reduce(combined);
  const rulesOf = ({ rules }: Proposal): Rules => ({ size, ...rules });
  const isProper = (proposal: Proposal): boolean =>
    judgeOf(rulesOf(proposal)).solutionOf(clues) !== undefined;
  // A Killer's typed answers pass for clues at this point, and one may be a mistake.
  const hasFittingSums = (proposal: Proposal): boolean =>
    proposal.rules.cages !== undefined &&
    judgeOf(rulesOf(proposal)).isSolvable(new Uint8Array(clues.length));
  const chosen =
    proposals.length === 1
      ? proposals[0]
      : (proposals.find(isProper) ?? proposals.find(hasFittingSums) ?? proposals[0]);
  return { rules: rulesOf(chosen), printDoubts: chosen.doubts };
}
