import type { Branch, Inference } from '../../puzzle/step.ts';
import type { SolvingState } from '../solving-state.ts';
import { factOf, opposite, type FactId } from './facts.ts';
import { causesOf, houseOf, sumOf, type Reason, type Supposition } from './supposition.ts';

export function inferenceOf(
  state: SolvingState,
  fact: FactId,
  reason: Reason,
  known: readonly FactId[],
): Inference {
  const inference = { ...factOf(fact), causes: causesOf(state, fact, reason, known).map(factOf) };
  const [house, sum] = [houseOf(reason), sumOf(state, reason)];
  if (sum) return { ...inference, sum };
  return house === undefined ? inference : { ...inference, house };
}

/** The part of a supposition that leads to its clash. */
interface Refutation {
  readonly facts: readonly FactId[];
  readonly reasons: readonly Reason[];
  /** The facts that it borrows from the supposition around it. */
  readonly borrowed: readonly FactId[];
}

/** By the fact that each one proves. */
export type Lemmas = Map<FactId, Refutation>;

/** Works back from a clash to the supposition that stands at `start` among the facts. */
export function refutationOf(
  state: SolvingState,
  { facts, reasons }: Supposition,
  start: number,
  lemmas?: Lemmas,
): Refutation {
  const clash = facts[facts.length - 1];
  const needed = new Set([clash, opposite(clash)]);
  const own: FactId[] = [];
  for (let index = facts.length - 1; index >= start; index--) {
    const fact = facts[index];
    if (!needed.delete(fact)) continue;
    own.push(fact);
    const causes = lemmas?.get(fact)?.borrowed ?? causesOf(state, fact, reasons[fact], facts);
    for (const cause of causes) needed.add(cause);
  }
  own.reverse();
  return { facts: own, reasons: own.map((fact) => reasons[fact]), borrowed: [...needed] };
}

export function branchOf(
  state: SolvingState,
  { facts, reasons, borrowed }: Refutation,
  lemmas?: Lemmas,
): Branch {
  const known = [...borrowed, ...facts];
  return facts.map((fact, index) => {
    const lemma = lemmas?.get(fact);
    return lemma
      ? { ...factOf(fact), causes: lemma.borrowed.map(factOf), refutation: branchOf(state, lemma) }
      : inferenceOf(state, fact, reasons[index], known);
  });
}
