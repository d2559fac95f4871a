import { isClassic } from '../../puzzle/rules.ts';
import { removal, type Branch, type Forcing, type Step } from '../../puzzle/step.ts';
import { withLength } from '../scale.ts';
import type { SolvingState } from '../solving-state.ts';
import { opposite, type FactId } from './facts.ts';
import { candidateFacts } from './forcing.ts';
import { branchOf, refutationOf, type Lemmas } from './refutation.ts';
import { Supposition } from './supposition.ts';

/** Facts that one search may follow. The hardest classic puzzles known need a second's work. */
const WORK_BUDGET = { classic: 20_000_000, variant: 1_000_000 };
/** Each proof is costly to find, so the smallest of the first few has to do. */
const PROOFS_COMPARED = 4;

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
    const lemma = supposition.suppose(inner) && refutationOf(state, supposition, start);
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
  const supposition = new Supposition(state, state.tables.hasCages ? 'sums' : 'net');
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
