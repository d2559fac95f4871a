import { bitOf, countOf, digitsOf, lowestDigit, type Mask } from '../../puzzle/candidates.ts';
import type { Candidate, Digit } from '../../puzzle/cells.ts';
import { removal, type AlmostLocked, type Step } from '../../puzzle/step.ts';
import { candidatesAt } from '../cell-set.ts';
import { plusTenths } from '../scale.ts';
import type { SolvingState } from '../solving-state.ts';
import { almostLockedSetsOf, type AlmostLockedSet } from './almost-locked-sets.ts';
import { groupOf } from './subsets.ts';

/** The digits that two sets cannot both hold, as all their places see each other. */
function jointsOf(a: AlmostLockedSet, b: AlmostLockedSet): Mask {
  let joints = 0;
  for (let rest = a.digits & b.digits; rest; rest &= rest - 1) {
    const digit = lowestDigit(rest);
    if (a.places[digit].isWithin(b.seen[digit])) joints |= rest & -rest;
  }
  return joints;
}

/** Those of these digits that have a candidate which sees all their places in both sets. */
function threatened(a: AlmostLockedSet, b: AlmostLockedSet, digits: Mask): Mask {
  let found = 0;
  for (let rest = digits & a.digits & b.digits; rest; rest &= rest - 1) {
    const digit = lowestDigit(rest);
    if (a.seen[digit].overlaps(b.seen[digit])) found |= rest & -rest;
  }
  return found;
}

const seenByBoth = (a: AlmostLockedSet, b: AlmostLockedSet, digits: Mask): Candidate[] =>
  digitsOf(digits).flatMap((digit) => candidatesAt(a.seen[digit].common(b.seen[digit]), digit));

/** With two joints each set gives up one of them, and so holds every other digit that it has. */
function lockedOut(a: AlmostLockedSet, b: AlmostLockedSet, joints: Mask): Candidate[] {
  const eliminations = seenByBoth(a, b, joints);
  for (const set of [a, b]) {
    for (const digit of digitsOf(set.digits & ~joints)) {
      for (const victim of candidatesAt(set.seen[digit], digit)) {
        const known = eliminations.some((old) => old.cell === victim.cell && old.digit === digit);
        if (!known) eliminations.push(victim);
      }
    }
  }
  return eliminations;
}

interface Find {
  readonly sets: readonly AlmostLockedSet[];
  readonly joints: readonly Digit[];
  readonly eliminations: () => Candidate[];
  readonly rating: number;
}

const cellCount = ({ sets }: Find): number => sets.reduce((sum, set) => sum + set.size, 0);

function* stepsOf(state: SolvingState, finds: Find[]): Iterable<Step<AlmostLocked>> {
  finds.sort((a, b) => a.rating - b.rating || cellCount(a) - cellCount(b));
  for (const { sets, joints, rating, ...find } of finds) {
    const eliminations = find.eliminations();
    if (eliminations.length === 0) continue;
    yield removal(sets.length === 2 ? 'als-xz' : 'als-xy-wing', rating, eliminations, {
      kind: 'almost-locked',
      sets: sets.map(({ house, slots, digits }) => groupOf(state, house, slots, digits)),
      joints,
    });
  }
}

const PAIR_RATING = 7.5;

/**
 * Sudoku Explainer knows one cell against a set as the wings from XY to TUVWXYZ. It rates them by the
 * set's size, and a little higher where its fullest cell has about three digits.
 */
function wingRating(state: SolvingState, { house, slots, size }: AlmostLockedSet): number {
  const fullest = Math.max(
    ...state.tables.cellsAt(house, slots).map((cell) => countOf(state.candidates[cell])),
  );
  const nearness = size - 2 - Math.abs(fullest - 3);
  return (
    [3, 4.4, plusTenths(5.5, nearness), plusTenths(6.2, nearness), 6.6][size - 1] ?? PAIR_RATING
  );
}

/** Two sets, the smaller first, and the digits that they cannot both hold. */
interface Joined {
  readonly a: AlmostLockedSet;
  readonly b: AlmostLockedSet;
  readonly joints: Mask;
}

function joinedOf(state: SolvingState): Joined[] {
  const sets = state.cached(almostLockedSetsOf).toSorted((a, b) => a.size - b.size);
  const joined: Joined[] = [];
  sets.forEach((a, first) => {
    for (let second = first + 1; second < sets.length; second++) {
      const joints = jointsOf(a, sets[second]);
      if (joints) joined.push({ a, b: sets[second], joints });
    }
  });
  return joined;
}

/** One of two joined sets does without the joint, and so holds all its other digits. */
function pairsAmong(state: SolvingState, joined: readonly Joined[]): Iterable<Step<AlmostLocked>> {
  const finds: Find[] = [];
  for (const { a, b, joints } of joined) {
    const double = countOf(joints) > 1;
    const digits = double ? 0 : threatened(a, b, ~joints);
    if (!double && !digits) continue;
    finds.push({
      sets: [a, b],
      joints: digitsOf(joints),
      eliminations: () => (double ? lockedOut(a, b, joints) : seenByBoth(a, b, digits)),
      rating: a.size === 1 ? wingRating(state, b) : PAIR_RATING,
    });
  }
  return stepsOf(state, finds);
}

export const almostLockedPairs = (state: SolvingState): Iterable<Step<AlmostLocked>> =>
  pairsAmong(state, state.cached(joinedOf));

/** The pairs in which one set is a single cell, and the other has so many. */
export function almostLockedWings(
  state: SolvingState,
  fewest: number,
  most: number,
): Iterable<Step<AlmostLocked>> {
  const sets = state.cached(almostLockedSetsOf);
  const cells = sets.filter(({ size }) => size === 1);
  const joined: Joined[] = [];
  for (const b of sets) {
    if (b.size < fewest || b.size > most) continue;
    for (const a of cells) {
      const joints = a.digits & ~b.digits ? 0 : jointsOf(a, b);
      if (joints) joined.push({ a, b, joints });
    }
  }
  return pairsAmong(state, joined);
}

/** Two sets joined by different digits to a third, which cannot give up both. */
export function almostLockedTrios(state: SolvingState): Iterable<Step<AlmostLocked>> {
  const armsOf = new Map<AlmostLockedSet, { set: AlmostLockedSet; joint: Digit }[]>(
    state.cached(almostLockedSetsOf).map((set) => [set, []]),
  );
  for (const { a, b, joints } of state.cached(joinedOf)) {
    for (const joint of digitsOf(joints)) {
      armsOf.get(a)?.push({ set: b, joint });
      armsOf.get(b)?.push({ set: a, joint });
    }
  }
  const finds: Find[] = [];
  for (const [pivot, arms] of armsOf) {
    for (const a of arms) {
      for (const b of arms) {
        if (a.joint >= b.joint || a.set === b.set) continue;
        const digits = threatened(a.set, b.set, ~(bitOf(a.joint) | bitOf(b.joint)));
        if (!digits) continue;
        finds.push({
          sets: [a.set, pivot, b.set],
          joints: [a.joint, b.joint],
          eliminations: () => seenByBoth(a.set, b.set, digits),
          rating: 7.8,
        });
      }
    }
  }
  return stepsOf(state, finds);
}
