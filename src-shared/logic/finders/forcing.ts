import { digitsOf } from '../../grid/candidates.ts';
import { CELLS, DIGITS } from '../../grid/cells.ts';
import type { House } from '../../grid/houses.ts';
import { ALL_HOUSES, cellsAt } from '../bits.ts';
import { withLength } from '../scale.ts';
import type { Sheet } from '../sheet.ts';
import { placement, removal } from '../step.ts';
import type { Branch, Forcing, Inference, Step } from '../step.ts';
import { causesOf, FACT_IDS, factId, factOf, houseOf, opposite } from './supposition.ts';
import { Supposition, type FactId, type Reach, type Reasons } from './supposition.ts';

const KINDS = {
  'one-digit': { technique: 'forcing-net', rating: 7.5 },
  chain: { technique: 'forcing-chain', rating: 8 },
  net: { technique: 'forcing-net', rating: 8.5 },
} as const;

/** All that follows from one supposition. */
interface Trace {
  readonly facts: readonly FactId[];
  readonly reasons: Reasons;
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
export const candidateFacts = (sheet: Sheet): FactId[] =>
  CELLS.flatMap((cell) =>
    digitsOf(sheet.candidates[cell]).map((digit) => factId(cell, digit, true)),
  );

function casesOf(sheet: Sheet, reach: Reach): Cases[] {
  if (reach === 'one-digit') return [];
  const inCells = CELLS.map((cell) => ({
    facts: digitsOf(sheet.candidates[cell]).map((digit) => factId(cell, digit, true)),
  }));
  const inHouses = ALL_HOUSES.flatMap((house) =>
    DIGITS.map((digit) => ({
      facts: cellsAt(house, sheet.places(house, digit)).map((cell) => factId(cell, digit, true)),
      house,
    })),
  );
  const inOrOut = candidateFacts(sheet).map((fact) => ({ facts: [fact, opposite(fact)] }));
  // Two chains from two cases are one alternating chain, which has its own rung.
  return reach === 'chain'
    ? [...inCells, ...inHouses].filter(({ facts }) => facts.length > 2)
    : [...inCells, ...inHouses, ...inOrOut].filter(({ facts }) => facts.length > 1);
}

/** A fact and all that it rests on. */
function ancestryOf(sheet: Sheet, { reasons }: Trace, fact: FactId): FactId[] {
  const ancestry = [fact];
  for (let at = 0; at < ancestry.length; at++) {
    const reason = reasons[ancestry[at]];
    if (reason > 0) {
      if (!ancestry.includes(reason)) ancestry.push(reason);
      continue;
    }
    for (const cause of causesOf(sheet, ancestry[at], reason)) {
      if (!ancestry.includes(cause)) ancestry.push(cause);
    }
  }
  return ancestry;
}

/** The smallest proof of each fact that can be proved. */
function proofsOf(sheet: Sheet, reach: Reach): Proof[] {
  const supposed = candidateFacts(sheet);
  if (reach === 'net') supposed.push(...supposed.map(opposite));
  const supposition = new Supposition(sheet, reach);
  const traces = new Map<FactId, Trace>();
  const best = new Map<FactId, Proof>();

  for (const fact of supposed) {
    const clash = supposition.suppose(fact);
    if (clash || reach !== 'one-digit') {
      const trace = { facts: [...supposition.facts], reasons: supposition.reasons.slice(), clash };
      traces.set(fact, trace);
      if (clash) {
        const sizes = [clash, opposite(clash)].map((end) => ancestryOf(sheet, trace, end).length);
        best.set(opposite(fact), {
          fact: opposite(fact),
          traces: [trace],
          size: sizes[0] + sizes[1],
        });
      }
    }
    supposition.backTo(0);
  }

  const smallest = new Array<number>(FACT_IDS).fill(Infinity);
  for (const { fact, size } of best.values()) smallest[fact] = size;
  for (const { facts, house } of casesOf(sheet, reach)) {
    const branches = facts.flatMap((fact) => traces.get(fact) ?? []);
    const shortest = branches.reduce((a, b) => (a.facts.length <= b.facts.length ? a : b));
    for (const fact of shortest.facts) {
      if (!branches.every((trace) => trace.reasons[fact])) continue;
      let size = 0;
      for (const trace of branches) {
        if (size < smallest[fact]) size += ancestryOf(sheet, trace, fact).length;
      }
      if (size >= smallest[fact]) continue;
      smallest[fact] = size;
      best.set(fact, { fact, traces: branches, house, size });
    }
  }
  return [...best.values()].sort((a, b) => a.size - b.size);
}

export function inferenceOf(sheet: Sheet, fact: FactId, reason: number): Inference {
  const inference = { ...factOf(fact), causes: causesOf(sheet, fact, reason).map(factOf) };
  const house = houseOf(reason);
  return house === undefined ? inference : { ...inference, house };
}

function branchTo(sheet: Sheet, trace: Trace, ends: readonly FactId[]): Branch {
  const needed = new Set(ends.flatMap((end) => ancestryOf(sheet, trace, end)));
  return trace.facts
    .filter((fact) => needed.has(fact))
    .map((fact) => inferenceOf(sheet, fact, trace.reasons[fact]));
}

/** Follows each case of a cell or a house to a common end, or one supposition to a contradiction. */
export function* forcing(sheet: Sheet, reach: Reach): Iterable<Step<Forcing>> {
  const { technique, rating: base } = KINDS[reach];
  for (const { fact, traces, house, size } of proofsOf(sheet, reach)) {
    const ends = traces.length === 1 ? [traces[0].clash, opposite(traces[0].clash)] : [fact];
    const branches = traces.map((trace) => branchTo(sheet, trace, ends));
    const evidence: Forcing = { kind: 'forcing', branches, ...(house !== undefined && { house }) };
    const { holds, ...candidate } = factOf(fact);
    const rating = withLength(base, size);
    yield holds
      ? placement(technique, rating, candidate, evidence)
      : removal(technique, rating, [candidate], evidence);
  }
}
