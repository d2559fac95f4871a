import { countOf, digitsOf } from '../../puzzle/candidates.ts';
import type { House } from '../../puzzle/layout.ts';
import { placement, removal, type Branch, type Forcing, type Step } from '../../puzzle/step.ts';
import { withLength } from '../scale.ts';
import type { SolvingState } from '../solving-state.ts';
import { factId, factIdCount, factOf, opposite, type FactId } from './facts.ts';
import { inferenceOf } from './refutation.ts';
import { causesOf, Supposition, type Reach, type Reason } from './supposition.ts';

const KINDS = {
  'one-digit': { technique: 'forcing-net', rating: 7.5 },
  chain: { technique: 'forcing-chain', rating: 8 },
  net: { technique: 'forcing-net', rating: 8.5 },
} as const;

/** All that follows from one supposition, in order. */
interface Trace {
  readonly facts: readonly FactId[];
  readonly reasons: readonly Reason[];
  readonly clash: FactId;
}

/** Suppositions of which one must be true. */
interface Cases {
  readonly facts: readonly FactId[];
  readonly house?: House;
}

/** That a fact is true, by one trace that refutes its opposite or by a trace for each case. */
interface Proof {
  readonly fact: FactId;
  readonly traces: readonly Trace[];
  readonly house?: House;
  readonly size: number;
}

/** That each candidate is true. */
export const candidateFacts = (state: SolvingState): FactId[] =>
  state
    .candidatesIn(state.layout.cells, state.layout.allDigits)
    .map(({ cell, digit }) => factId(cell, digit, true));

function casesOf(state: SolvingState, reach: Reach): Cases[] {
  if (reach === 'one-digit') return [];
  // Two chains from two cases are one alternating chain, which has its own strategy.
  const fewest = reach === 'chain' ? 3 : 2;
  const cases: Cases[] = [];
  for (const cell of state.layout.cells) {
    const digits = digitsOf(state.candidates[cell]);
    if (digits.length < fewest) continue;
    cases.push({ facts: digits.map((digit) => factId(cell, digit, true)) });
  }
  for (const house of state.layout.houses.keys()) {
    for (const digit of state.layout.digits) {
      const places = state.places(house, digit);
      if (countOf(places) < fewest) continue;
      cases.push({
        facts: state.tables.cellsAt(house, places).map((cell) => factId(cell, digit, true)),
        house,
      });
    }
  }
  if (reach === 'net') {
    for (const fact of candidateFacts(state)) cases.push({ facts: [fact, opposite(fact)] });
  }
  return cases;
}

/** Where in a trace a fact stands, and all those that it rests on. */
function ancestryOf(state: SolvingState, { facts, reasons }: Trace, fact: FactId): number[] {
  const ancestry = [facts.indexOf(fact)];
  for (const index of ancestry) {
    for (const cause of causesOf(state, facts[index], reasons[index], facts)) {
      const earlier = facts.lastIndexOf(cause, index);
      if (!ancestry.includes(earlier)) ancestry.push(earlier);
    }
  }
  return ancestry;
}

function tracesOf(state: SolvingState, reach: Reach): Map<FactId, Trace> {
  const supposed = candidateFacts(state);
  if (reach === 'net') supposed.push(...supposed.map(opposite));
  const supposition = new Supposition(state, reach);
  const traces = new Map<FactId, Trace>();
  for (const fact of supposed) {
    const clash = supposition.suppose(fact);
    if (clash || reach !== 'one-digit') {
      const facts = supposition.facts.slice();
      traces.set(fact, { facts, reasons: facts.map((known) => supposition.reasons[known]), clash });
    }
    supposition.backTo(0);
  }
  return traces;
}

/** The facts that every trace reaches. The tally is all noughts before and after. */
function sharedBy(traces: readonly Trace[], tally: Uint8Array): FactId[] {
  const shared: FactId[] = [];
  for (const { facts } of traces) {
    for (const fact of facts) if (++tally[fact] === traces.length) shared.push(fact);
  }
  tally.fill(0);
  return shared;
}

/** The smallest proof of each fact that can be proved. */
function proofsOf(state: SolvingState, reach: Reach): Proof[] {
  const bySupposition = tracesOf(state, reach);
  const best = new Map<FactId, Proof>();
  for (const [supposed, trace] of bySupposition) {
    if (!trace.clash) continue;
    const [one, other] = [trace.clash, opposite(trace.clash)].map(
      (end) => ancestryOf(state, trace, end).length,
    );
    best.set(opposite(supposed), { fact: opposite(supposed), traces: [trace], size: one + other });
  }

  const tally = new Uint8Array(factIdCount(state.layout));
  for (const { facts, house } of casesOf(state, reach)) {
    const traces = facts.map((fact) => bySupposition.get(fact)).filter((trace) => !!trace);
    for (const fact of sharedBy(traces, tally)) {
      const smallest = best.get(fact)?.size ?? Infinity;
      let size = 0;
      for (const trace of traces) {
        if (size < smallest) size += ancestryOf(state, trace, fact).length;
      }
      if (size < smallest) best.set(fact, { fact, traces, house, size });
    }
  }
  return [...best.values()].sort((a, b) => a.size - b.size);
}

function branchTo(state: SolvingState, trace: Trace, ends: readonly FactId[]): Branch {
  const needed = new Set(ends.flatMap((end) => ancestryOf(state, trace, end)));
  return [...needed]
    .sort((a, b) => a - b)
    .map((index) => inferenceOf(state, trace.facts[index], trace.reasons[index], trace.facts));
}

/** Follows each case of a cell or a house to a common end, or one supposition to a contradiction. */
export function* forcing(state: SolvingState, reach: keyof typeof KINDS): Iterable<Step<Forcing>> {
  const { technique, rating: base } = KINDS[reach];
  for (const { fact, traces, house, size } of proofsOf(state, reach)) {
    const ends = traces.length === 1 ? [traces[0].clash, opposite(traces[0].clash)] : [fact];
    const branches = traces.map((trace) => branchTo(state, trace, ends));
    const evidence: Forcing = { kind: 'forcing', branches, ...(house !== undefined && { house }) };
    const { holds, ...candidate } = factOf(fact);
    const rating = withLength(base, size);
    yield holds
      ? placement(technique, rating, candidate, evidence)
      : removal(technique, rating, [candidate], evidence);
  }
}
