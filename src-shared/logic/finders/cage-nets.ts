import { removal, type Branch, type Forcing, type Step } from '../../puzzle/step.ts';
import { easiestFirst, withLength } from '../scale.ts';
import type { SolvingState } from '../solving-state.ts';
import { factId, type FactId } from './facts.ts';
import { candidateFacts } from './forcing.ts';
import { branchOf, refutationOf } from './refutation.ts';
import { Supposition } from './supposition.ts';

export const CAGE_NET_RATING = 6.5;

/** Tracing a proof is costly, so the smallest is taken from those that meet their clash soonest. */
const PROOFS_COMPARED = 10;

function stepFor(branch: Branch): Step<Forcing> {
  const [{ cell, digit }] = branch;
  const rating = withLength(CAGE_NET_RATING, branch.length);
  return removal('cage-net', rating, [{ cell, digit }], { kind: 'forcing', branches: [branch] });
}

/** Supposes a candidate, and follows it by singles and sums to a contradiction. */
export function* cageNets(state: SolvingState): Iterable<Step<Forcing>> {
  const supposition = new Supposition(state, 'sums');
  const refuted: { fact: FactId; length: number }[] = [];
  for (const fact of candidateFacts(state)) {
    if (supposition.suppose(fact)) refuted.push({ fact, length: supposition.facts.length });
    supposition.backTo(0);
  }
  refuted.sort((a, b) => a.length - b.length);
  while (refuted.length > 0) {
    const branches = refuted.splice(0, PROOFS_COMPARED).map(({ fact }) => {
      supposition.suppose(fact);
      const refutation = refutationOf(state, supposition, 0);
      supposition.backTo(0);
      return branchOf(state, refutation);
    });
    yield* easiestFirst(branches.sort((a, b) => a.length - b.length).map(stepFor));
  }
}

/** Rules out what cage nets refute, without the cost of describing them. Says whether there was any. */
export function applyCageNets(state: SolvingState, most: number): boolean {
  const supposition = new Supposition(state, 'sums');
  const refuted = [];
  for (const candidate of state.candidatesIn(state.layout.cells, state.layout.allDigits)) {
    if (supposition.suppose(factId(candidate.cell, candidate.digit, true))) refuted.push(candidate);
    supposition.backTo(0);
    if (refuted.length === most) break;
  }
  for (const { cell, digit } of refuted) state.remove(cell, digit);
  return refuted.length > 0;
}
