import { HOUSES, sees } from '../../classic/houses.ts';
import type { CandidateGrid } from '../../puzzle/candidate-grid.ts';
import { digitsOf, hasDigit } from '../../puzzle/candidates.ts';
import type { Candidate } from '../../puzzle/cells.ts';
import type { House } from '../../puzzle/layout.ts';
import type { LinkEnd } from '../../puzzle/marks.ts';
import type { Branch, Chain, Fact, Forcing, Step } from '../../puzzle/step.ts';

// Checks that the chains and nets shown to a player prove their steps by the rules alone. It shares
// nothing with the finders.

const same = (a: Candidate, b: Candidate) => a.cell === b.cell && a.digit === b.digit;
const rivals = (a: Candidate, b: Candidate) =>
  a.cell === b.cell ? a.digit !== b.digit : a.digit === b.digit && sees(a.cell, b.cell);
const membersOf = ({ cells, digit }: LinkEnd) => cells.map((cell) => ({ cell, digit }));
const excludes = (end: LinkEnd, other: Candidate) =>
  membersOf(end).every((member) => rivals(member, other));

/** The candidates of which one must be true: a digit's places in a house, or a cell's digits. */
const optionsOf = (
  { candidates }: CandidateGrid,
  { cell, digit }: Candidate,
  house?: House | null,
) =>
  typeof house === 'number'
    ? membersOf({ cells: HOUSES[house].filter((at) => hasDigit(candidates[at], digit)), digit })
    : digitsOf(candidates[cell]).map((other) => ({ cell, digit: other }));

export function chainProves(position: CandidateGrid, step: Step, { links, loop }: Chain): boolean {
  const strong = links.every(({ from, to, house }) => {
    const ends = [...membersOf(from), ...membersOf(to)];
    return optionsOf(position, ends[0], house).every((one) => ends.some((end) => same(end, one)));
  });
  const gaps = links.map(({ to }, at) => [to, links[(at + 1) % links.length].from]);
  const weak = (loop ? gaps : gaps.slice(0, -1)).every(([a, b]) =>
    membersOf(b).every((member) => excludes(a, member)),
  );
  const ends = loop ? gaps : gaps.slice(-1);
  // A remote pair is the same chain for each of its two digits.
  const as = (end: LinkEnd, { digit }: Candidate) =>
    step.technique === 'remote-pair' ? { ...end, digit } : end;
  const follows = step.eliminations.every((victim) =>
    ends.some((pair) => pair.every((end) => excludes(as(end, victim), victim))),
  );
  return strong && weak && follows;
}

/** Everything known at the end of a branch, or null if some inference of it does not follow. */
function replayed(position: CandidateGrid, branch: Branch, outer: readonly Fact[]): Fact[] | null {
  const known: Fact[] = [...outer, branch[0]];
  for (const fact of branch.slice(1)) {
    const follows = fact.refutation
      ? refutes(position, fact.refutation, fact, known)
      : fact.holds
        ? optionsOf(position, fact, fact.house).every(
            (other) => same(other, fact) || known.some((old) => !old.holds && same(old, other)),
          )
        : known.some((old) => old.holds && rivals(old, fact));
    if (!follows) return null;
    known.push(fact);
  }
  return known;
}

function refutes(
  position: CandidateGrid,
  branch: Branch,
  proved: Fact,
  outer: readonly Fact[],
): boolean {
  const known = replayed(position, branch, outer) ?? [];
  const clashes = known.some((a) => known.some((b) => same(a, b) && a.holds !== b.holds));
  return clashes && same(branch[0], proved) && branch[0].holds !== proved.holds;
}

export function forcingProves(
  position: CandidateGrid,
  step: Step,
  { branches, house }: Forcing,
): boolean {
  const [result] = [...step.placements, ...step.eliminations];
  const proved = { ...result, holds: step.placements.length > 0 };
  if (branches.length === 1) return refutes(position, branches[0], proved, []);
  const cases = branches.map(([supposed]) => supposed);
  const exhaustive = cases.every(({ holds }) => holds)
    ? optionsOf(position, cases[0], house).every((one) => cases.some((other) => same(one, other)))
    : cases.length === 2 && same(cases[0], cases[1]) && cases[0].holds !== cases[1].holds;
  const reaches = (branch: Branch) =>
    replayed(position, branch, [])?.some(
      (fact) => same(fact, proved) && fact.holds === proved.holds,
    );
  return exhaustive && branches.every(reaches);
}
