import type { CandidateGrid } from '../../puzzle/candidate-grid.ts';
import { digitsOf, hasDigit } from '../../puzzle/candidates.ts';
import type { Candidate } from '../../puzzle/cells.ts';
import type { House, Layout } from '../../puzzle/layout.ts';
import type { LinkEnd } from '../../puzzle/marks.ts';
import type { Branch, Chain, Fact, Forcing, Step } from '../../puzzle/step.ts';
import { fillingsOf, isDerived, sumProves } from './sum-proofs.ts';

// Checks that the chains and nets shown to a player prove their steps by the rules alone. It shares
// nothing with the finders.

const same = (a: Candidate, b: Candidate) => a.cell === b.cell && a.digit === b.digit;
const rivals = ({ sees }: Layout, a: Candidate, b: Candidate) =>
  a.cell === b.cell ? a.digit !== b.digit : a.digit === b.digit && sees(a.cell, b.cell);
const membersOf = ({ cells, digit }: LinkEnd) => cells.map((cell) => ({ cell, digit }));
const excludes = (layout: Layout, end: LinkEnd, other: Candidate) =>
  membersOf(end).every((member) => rivals(layout, member, other));

/** The candidates of which one must be true: a digit's places in a house, or a cell's digits. */
const optionsOf = (
  { houses }: Layout,
  { candidates }: CandidateGrid,
  { cell, digit }: Candidate,
  house?: House | null,
) =>
  typeof house === 'number'
    ? membersOf({ cells: houses[house].filter((at) => hasDigit(candidates[at], digit)), digit })
    : digitsOf(candidates[cell]).map((other) => ({ cell, digit: other }));

function chainProves(
  layout: Layout,
  position: CandidateGrid,
  step: Step,
  { links, loop }: Chain,
): boolean {
  const strong = links.every(({ from, to, house }) => {
    const ends = [...membersOf(from), ...membersOf(to)];
    return optionsOf(layout, position, ends[0], house).every((one) =>
      ends.some((end) => same(end, one)),
    );
  });
  const gaps = links.map(({ to }, at) => [to, links[(at + 1) % links.length].from]);
  const weak = (loop ? gaps : gaps.slice(0, -1)).every(([a, b]) =>
    membersOf(b).every((member) => excludes(layout, a, member)),
  );
  const ends = loop ? gaps : gaps.slice(-1);
  // A remote pair is the same chain for each of its two digits.
  const as = (end: LinkEnd, { digit }: Candidate) =>
    step.technique === 'remote-pair' ? { ...end, digit } : end;
  const follows = step.eliminations.every((victim) =>
    ends.some((pair) => pair.every((end) => excludes(layout, as(end, victim), victim))),
  );
  return strong && weak && follows;
}

/** Everything known at the end of a branch, or null if some inference of it does not follow. */
function replayed(
  layout: Layout,
  position: CandidateGrid,
  branch: Branch,
  outer: readonly Fact[],
): Fact[] | null {
  const known: Fact[] = [...outer, branch[0]];
  for (const fact of branch.slice(1)) {
    if (fact.sum) {
      const isKnown = (cause: Fact) =>
        known.some((old) => same(old, cause) && old.holds === cause.holds);
      const otherwise = [...fact.causes, { ...fact, holds: !fact.holds }];
      if (!fact.causes.every(isKnown) || !isDerived(layout, position, fact.sum)) return null;
      if (fillingsOf(layout, position, fact.sum, otherwise).length > 0) return null;
      known.push(fact);
      continue;
    }
    const follows = fact.refutation
      ? refutes(layout, position, fact.refutation, fact, known)
      : fact.holds
        ? optionsOf(layout, position, fact, fact.house).every(
            (other) => same(other, fact) || known.some((old) => !old.holds && same(old, other)),
          )
        : known.some((old) => old.holds && rivals(layout, old, fact));
    if (!follows) return null;
    known.push(fact);
  }
  return known;
}

function refutes(
  layout: Layout,
  position: CandidateGrid,
  branch: Branch,
  proved: Fact,
  outer: readonly Fact[],
): boolean {
  const known = replayed(layout, position, branch, outer) ?? [];
  const clashes = known.some((a) => known.some((b) => same(a, b) && a.holds !== b.holds));
  return clashes && same(branch[0], proved) && branch[0].holds !== proved.holds;
}

function forcingProves(
  layout: Layout,
  position: CandidateGrid,
  step: Step,
  { branches, house }: Forcing,
): boolean {
  const [result] = [...step.placements, ...step.eliminations];
  const proved = { ...result, holds: step.placements.length > 0 };
  if (branches.length === 1) return refutes(layout, position, branches[0], proved, []);
  const cases = branches.map(([supposed]) => supposed);
  const exhaustive = cases.every(({ holds }) => holds)
    ? optionsOf(layout, position, cases[0], house).every((one) =>
        cases.some((other) => same(one, other)),
      )
    : cases.length === 2 && same(cases[0], cases[1]) && cases[0].holds !== cases[1].holds;
  const reaches = (branch: Branch) =>
    replayed(layout, position, branch, [])?.some(
      (fact) => same(fact, proved) && fact.holds === proved.holds,
    );
  return exhaustive && branches.every(reaches);
}

/** Whether a step's sum, chain or net, if it has one, really proves it. */
export function isProved(layout: Layout, position: CandidateGrid, step: Step): boolean {
  const { evidence } = step;
  if ('sum' in evidence) return sumProves(layout, position, step, evidence);
  if (evidence.kind === 'chain') return chainProves(layout, position, step, evidence);
  return evidence.kind !== 'forcing' || forcingProves(layout, position, step, evidence);
}
