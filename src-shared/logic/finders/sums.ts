import { bitOf, countOf, digitsOf, lowestDigit, type Mask } from '../../puzzle/candidates.ts';
import type { Candidate, Digit } from '../../puzzle/cells.ts';
import { placement, removal, type Step } from '../../puzzle/step.ts';
import type {
  Clash,
  Combinations,
  KnownSum,
  MustHold,
  SumEvidence,
} from '../../puzzle/sum-evidence.ts';
import type { TechniqueId } from '../../puzzle/techniques.ts';
import { isSingle } from '../bits.ts';
import { plusTenths } from '../scale.ts';
import type { SolvingState } from '../solving-state.ts';
import { combinationsLeft, fittingOptions, unionOf } from '../sums/fit.ts';
import { cageSums } from '../sums/known-sums.ts';

/** What follows from one sum, before it is named and rated. */
export interface Finding {
  readonly evidence: SumEvidence;
  readonly placed?: Candidate;
  readonly eliminations: readonly Candidate[];
}

export type SumReasoning = (state: SolvingState, sum: KnownSum) => readonly Finding[];

const NOTHING: readonly Finding[] = [];

/** A player would rather have a digit, so a step that only rules some out is rated this much higher. */
const TENTHS_FOR_NO_DIGIT = 4;

export const stepOf = (
  technique: TechniqueId,
  rating: number,
  { evidence, placed, eliminations }: Finding,
): Step<SumEvidence> =>
  placed
    ? placement(technique, rating, placed, evidence)
    : removal(technique, plusTenths(rating, TENTHS_FOR_NO_DIGIT), eliminations, evidence);

const optionsOf = ({ candidates }: SolvingState, { cells }: KnownSum): Mask[] =>
  cells.map((cell) => candidates[cell]);

/** Places a digit where only one is kept, so that a player without notes gets it in one step. */
function keeping(kept: readonly Mask[], evidence: Combinations): readonly Finding[] {
  const { sum, options } = evidence;
  const eliminations: Candidate[] = [];
  for (const [at, cell] of sum.cells.entries()) {
    if (kept[at] === options[at]) continue;
    if (isSingle(kept[at]))
      return [{ evidence, placed: { cell, digit: lowestDigit(kept[at]) }, eliminations: [] }];
    for (const digit of digitsOf(options[at] & ~kept[at])) eliminations.push({ cell, digit });
  }
  return eliminations.length > 0 ? [{ evidence, eliminations }] : NOTHING;
}

export const lastCell: SumReasoning = (state, sum) => {
  const [cell] = sum.cells;
  if (sum.cells.length > 1 || sum.total > state.layout.size || !state.has(cell, sum.total))
    return NOTHING;
  const placed = { cell, digit: sum.total };
  return [{ evidence: { kind: 'sum-rest', sum }, placed, eliminations: [] }];
};

/** Every way to put digits in the cells is tried. */
export const arrangements: SumReasoning = (state, sum) => {
  if (sum.cells.length < 2) return NOTHING;
  const options = optionsOf(state, sum);
  const kept = fittingOptions(state.layout, sum, options);
  if (kept.every((mask, at) => mask === options[at])) return NOTHING;
  const combinations = combinationsLeft(state.layout, sum, options);
  return keeping(kept, { kind: 'combinations', sum, options, combinations });
};

/** Only which digits are in some combination. Two cells are easy to match with each other too. */
export const combinationDigits: SumReasoning = (state, sum) => {
  if (sum.cells.length <= 2) return arrangements(state, sum);
  const options = optionsOf(state, sum);
  const combinations = combinationsLeft(state.layout, sum, options);
  const digits = unionOf(combinations);
  if (digits === unionOf(options)) return NOTHING;
  const kept = options.map((mask) => mask & digits);
  return keeping(kept, { kind: 'combinations', sum, options, combinations });
};

export const mustHold: SumReasoning = (state, sum) => {
  if (sum.cells.length < 2 || !sum.distinct) return NOTHING;
  const options = optionsOf(state, sum);
  const combinations = combinationsLeft(state.layout, sum, options);
  let shared = combinations.reduce((a, b) => a & b, combinations[0] ?? 0);
  const findings: Finding[] = [];
  while (shared) {
    const first = lowestDigit(shared);
    const places = sum.cells.filter((cell) => state.has(cell, first));
    const hasSamePlaces = (digit: Digit): boolean =>
      sum.cells.every((cell) => state.has(cell, digit) === places.includes(cell));
    const digits = digitsOf(shared).filter(
      (digit) =>
        hasSamePlaces(digit) && (places.length === 1 || state.seeing(places, digit).length),
    );
    for (const digit of digitsOf(shared).filter(hasSamePlaces)) shared &= ~bitOf(digit);
    if (digits.length === 0) continue;
    const evidence: MustHold = { kind: 'must-hold', sum, options, combinations, digits, places };
    findings.push(
      places.length === 1
        ? { evidence, placed: { cell: places[0], digit: first }, eliminations: [] }
        : { evidence, eliminations: digits.flatMap((digit) => state.seeing(places, digit)) },
    );
  }
  return findings;
};

/** A house's places for a digit all lie in the sum, so it goes nowhere else in the sum. */
export const lockedDigit: SumReasoning = (state, sum) => {
  const { layout, tables } = state;
  if (sum.cells.length < 2) return NOTHING;
  const options = optionsOf(state, sum);
  const findings: Finding[] = [];
  for (const house of new Set(sum.cells.flatMap((cell) => layout.housesOf[cell]))) {
    const slots = tables.slotsOf(house, sum.cells);
    for (const digit of isSingle(slots) ? [] : digitsOf(unionOf(options))) {
      const places = state.places(house, digit);
      if (countOf(places) < 2 || places & ~slots) continue;
      const bit = bitOf(digit);
      const combinations = combinationsLeft(layout, sum, options).filter((one) => one & bit);
      const inHouse = options.map((mask, at) =>
        tables.slotOf(house, sum.cells[at]) ? mask : mask & ~bit,
      );
      const kept = fittingOptions(layout, sum, inHouse, combinations);
      const locked = { house, digit };
      findings.push(...keeping(kept, { kind: 'combinations', sum, options, combinations, locked }));
    }
  }
  return findings;
};

/** A cage with more combinations is too much to hold against another. */
const MOST_CHOICES = 3;

/** The cells and cages that see all of a sum, each with what it could hold. */
function rivalsOf(state: SolvingState, sum: KnownSum): Omit<Clash, 'struck'>[] {
  const seen = state.tables.seenByAll(sum.cells).cells();
  return [
    ...seen
      .filter((cell) => countOf(state.candidates[cell]) > 1)
      .map((cell) => ({ cells: [cell], choices: digitsOf(state.candidates[cell]).map(bitOf) })),
    ...cageSums(state)
      .filter(({ cells }) => cells.length > 1 && cells.every((cell) => seen.includes(cell)))
      .map((other) => ({
        cells: other.cells,
        cage: other.cage,
        choices: combinationsLeft(state.layout, other, optionsOf(state, other)),
      }))
      .filter(({ choices }) => choices.length <= MOST_CHOICES),
  ];
}

export const clashes: SumReasoning = (state, sum) => {
  if (sum.cells.length < 2) return NOTHING;
  const options = optionsOf(state, sum);
  let combinations = combinationsLeft(state.layout, sum, options);
  const found: Clash[] = [];
  for (const rival of combinations.length > 1 ? rivalsOf(state, sum) : []) {
    const struck = combinations.filter((one) => rival.choices.every((other) => one & other));
    if (struck.length === 0) continue;
    found.push({ ...rival, struck });
    combinations = combinations.filter((one) => !struck.includes(one));
    // No more rivals are named than it takes to rule something out.
    const kept = fittingOptions(state.layout, sum, options, combinations);
    const findings = keeping(kept, {
      kind: 'combinations',
      sum,
      options,
      combinations,
      clashes: found,
    });
    if (findings.length > 0) return findings;
  }
  return NOTHING;
};
