import { isClassic } from '../../puzzle/rules.ts';
import { removal, type Branch, type Forcing, type Step } from '../../puzzle/step.ts';
import { withLength } from '../scale.ts';
import type { SolvingState } from '../solving-state.ts';
import { candidateFacts, inferenceOf } from './forcing.ts';
import {
  causesOf,
  factOf,
  opposite,
  Supposition,
  type FactId,
  type Reason,
} from './supposition.ts';

/** Facts that one search may follow. The hardest classic puzzles known need a second's work. */
const WORK_BUDGET = { classic: 20_000_000, variant: 1_000_000 };
/** Each proof is costly to find, so the smallest of the first few has to do. */
const PROOFS_COMPARED = 4;

/** The part of a supposition that leads to its clash. */
interface Refutation {
  readonly facts: readonly FactId[];
  readonly reasons: readonly Reason[];
  /** The facts that it borrows from the supposition around it. */
  readonly borrowed: readonly FactId[];
}

/** By the fact that each one proves. */
type Lemmas = Map<FactId, Refutation>;
const NO_LEMMAS: Lemmas = new Map();

/** Works back from a clash to the supposition that stands at `start` among the facts. */
function refutationOf(
  state: SolvingState,
  { facts, reasons }: Supposition,
  start: number,
  lemmas: Lemmas,
): Refutation {
  const clash = facts[facts.length - 1];
  const needed = new Set([clash, opposite(clash)]);
  const own: FactId[] = [];
  for (let index = facts.length - 1; index >= start; index--) {
    const fact = facts[index];
    if (!needed.delete(fact)) continue;
    own.push(fact);
    const causes = lemmas.get(fact)?.borrowed ?? causesOf(state, fact, reasons[fact]);
    for (const cause of causes) needed.add(cause);
  }
  own.reverse();
  return { facts: own, reasons: own.map((fact) => reasons[fact]), borrowed: [...needed] };
}

function branchOf(state: SolvingState, { facts, reasons }: Refutation, lemmas?: Lemmas): Branch {
  return facts.map((fact, index) => {
    const lemma = lemmas?.get(fact);
    return lemma
      ? { ...factOf(fact), causes: lemma.borrowed.map(factOf), refutation: branchOf(state, lemma) }
      : inferenceOf(state, fact, reasons[index]);
  });
}

/** Supposes a fact, and whenever singles run out, rules out what a second supposition refutes. */
function refute(
  state: SolvingState,
  supposition: Supposition,
  fact: FactId,
  candidates: readonly FactId[],
): Branch | undefined {
  const { facts, reasons } = supposition;
  const lemmas: Lemmas = new Map();
  let clash = supposition.suppose(fact);
  for (let at = 0, fruitless = 0; !clash && fruitless < candidates.length; at++, fruitless++) {
    const inner = candidates[at % candidates.length];
    if (reasons[inner] || reasons[opposite(inner)]) continue;
    const start = facts.length;
    const lemma = supposition.suppose(inner) && refutationOf(state, supposition, start, NO_LEMMAS);
    supposition.backTo(start);
    if (!lemma) continue;
    lemmas.set(opposite(inner), lemma);
    clash = supposition.conclude(opposite(inner));
    fruitless = 0;
  }
  const refutation = clash && refutationOf(state, supposition, 0, lemmas);
  supposition.backTo(0);
  return refutation ? branchOf(state, refutation, lemmas) : undefined;
}

const sizeOf = (branch: Branch): number =>
  branch.reduce((size, { refutation }) => size + 1 + (refutation?.length ?? 0), 0);

/** The last strategy: nets with smaller nets inside them, which only the hardest puzzles known need. */
export function nestedNets(state: SolvingState, wanted = PROOFS_COMPARED): Step<Forcing>[] {
  const supposition = new Supposition(state, 'net');
  // A candidate with many consequences is the likeliest to have a wrong one among them.
  const candidates = candidateFacts(state)
    .map((fact) => {
      supposition.suppose(fact);
      const consequences = supposition.facts.length;
      supposition.backTo(0);
      return { fact, consequences };
    })
    .sort((a, b) => b.consequences - a.consequences)
    .map(({ fact }) => fact);

  const budget = WORK_BUDGET[isClassic(state.layout.rules) ? 'classic' : 'variant'];
  const branches: Branch[] = [];
  for (const fact of candidates) {
    if (branches.length === wanted || supposition.work > budget) break;
    const branch = refute(state, supposition, fact, candidates);
    if (branch) branches.push(branch);
  }
  return branches
    .sort((a, b) => sizeOf(a) - sizeOf(b))
    .map((branch) => {
      const [{ cell, digit }] = branch;
      return removal('forcing-net', withLength(9.5, sizeOf(branch)), [{ cell, digit }], {
        kind: 'forcing',
        branches: [branch],
      });
    });
}
