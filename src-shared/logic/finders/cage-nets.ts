import { countOf } from '../../puzzle/candidates.ts';
import { removal, type Branch, type Forcing, type Step } from '../../puzzle/step.ts';
import { withLength } from '../scale.ts';
import type { SolvingState } from '../solving-state.ts';
import { cellOf, digitOf, factIdCount, type FactId } from './facts.ts';
import { candidateFacts } from './forcing.ts';
import { branchOf, refutationOf } from './refutation.ts';
import { Supposition } from './supposition.ts';

/**
 * A Killer has many candidates that a net could rule out to little effect. Those of a pair, whose
 * loss gives a digit, are where a person would start.
 */
export const CAGE_NET_RATINGS = { paired: 6.5, other: 7.2 };
type Start = keyof typeof CAGE_NET_RATINGS;

/** Tracing a proof is costly, so the smallest is taken from those that meet their clash soonest. */
const PROOFS_COMPARED = 6;

/** The pairs are few. Of the others, the first so many that are refuted have to do. */
const MOST_REFUTED = { paired: Infinity, other: 12 };

/** A candidate that leads to a clash, and the number of facts on the way. */
interface Refuted {
  readonly fact: FactId;
  readonly length: number;
}

function isPaired(state: SolvingState, fact: FactId): boolean {
  const [cell, digit] = [cellOf(fact), digitOf(fact)];
  return (
    countOf(state.candidates[cell]) === 2 ||
    state.layout.housesOf[cell].some((house) => countOf(state.places(house, digit)) === 2)
  );
}

function* refutedBy(
  state: SolvingState,
  supposition: Supposition,
  start: Start,
): Generator<Refuted, void> {
  // What follows from a supposition without a clash cannot lead to one itself.
  const harmless = new Uint8Array(factIdCount(state.layout));
  for (const fact of candidateFacts(state)) {
    if (harmless[fact] || isPaired(state, fact) !== (start === 'paired')) continue;
    const clash = supposition.suppose(fact);
    const { length } = supposition.facts;
    if (!clash) for (const known of supposition.facts) harmless[known] = 1;
    supposition.backTo(0);
    if (clash) yield { fact, length };
  }
}

function stepFor(branch: Branch, start: Start): Step<Forcing> {
  const [{ cell, digit }] = branch;
  const rating = withLength(CAGE_NET_RATINGS[start], branch.length);
  return removal('cage-net', rating, [{ cell, digit }], { kind: 'forcing', branches: [branch] });
}

/** Supposes a candidate, and follows it by singles and sums to a contradiction. */
export function* cageNets(state: SolvingState, start: Start): Iterable<Step<Forcing>> {
  const supposition = new Supposition(state, 'sums');
  const search = refutedBy(state, supposition, start);
  const refuted: Refuted[] = [];
  for (;;) {
    while (refuted.length < MOST_REFUTED[start]) {
      const { done, value } = search.next();
      if (done) break;
      refuted.push(value);
    }
    if (refuted.length === 0) return;
    refuted.sort((a, b) => a.length - b.length);
    const branches = refuted.splice(0, PROOFS_COMPARED).map(({ fact }) => {
      supposition.suppose(fact);
      const refutation = refutationOf(state, supposition, 0);
      supposition.backTo(0);
      return branchOf(state, refutation);
    });
    for (const branch of branches.sort((a, b) => a.length - b.length)) yield stepFor(branch, start);
  }
}

/** Rules out one of a pair by a net, without the cost of describing it. Says whether it could. */
export function applyCageNet(state: SolvingState): boolean {
  for (const { fact } of refutedBy(state, new Supposition(state, 'sums'), 'paired')) {
    state.remove(cellOf(fact), digitOf(fact));
    return true;
  }
  return false;
}
