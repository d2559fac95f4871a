import { DIGITS } from '../../classic/cells.ts';
import { FIRST_BOX, FIRST_COLUMN, HOUSES } from '../../classic/houses.ts';
import { bitOf, countOf, digitsOf, lowestDigit, type Mask } from '../../puzzle/candidates.ts';
import type { Candidate, Digit } from '../../puzzle/cells.ts';
import type { House } from '../../puzzle/layout.ts';
import { removal, type AlmostLocked, type Step } from '../../puzzle/step.ts';
import { cellsAt, lowestIndex, type Slots } from '../bits.ts';
import {
  candidatesAt,
  common,
  overlap,
  seenByAll,
  setOf,
  within,
  type CellSet,
} from '../cell-set.ts';
import { plusTenths } from '../scale.ts';
import type { Sheet } from '../sheet.ts';
import { BOX_PARTS } from './links.ts';
import { groupOf } from './subsets.ts';

/** Cells of one house with one digit more than their number: without any one, they hold the rest. */
interface AlmostLockedSet {
  readonly house: House;
  readonly slots: Slots;
  readonly size: number;
  readonly digits: Mask;
  /** By digit: its places in the set, and its candidates elsewhere that see them all. */
  readonly places: CellSet[];
  readonly seen: CellSet[];
}

/** For each house and each choice of its cells, made when first needed. */
const SHAPES = new Array<{ set: CellSet; seen: CellSet } | undefined>(27 * 512);

function shapeOf(house: House, slots: Slots): { set: CellSet; seen: CellSet } {
  return (SHAPES[house * 512 + slots] ??= {
    set: setOf(cellsAt(house, slots)),
    seen: seenByAll(cellsAt(house, slots)),
  });
}

/** Cells that share two houses are listed under the first. */
const isRepeat = (house: House, slots: Slots): boolean =>
  house >= FIRST_BOX
    ? BOX_PARTS.some((part) => (slots & ~part) === 0)
    : house >= FIRST_COLUMN && countOf(slots) === 1;

function setsOf(sheet: Sheet): AlmostLockedSet[] {
  const everywhere = DIGITS.map((digit) => sheet.cellsWith(digit));
  const sets: AlmostLockedSet[] = [];
  const unions = new Uint16Array(512);
  HOUSES.forEach((cells, house) => {
    const blanks = sheet.blanksIn(house);
    // Counts up through the subsets of the blanks, so each one's smaller subsets come before it.
    for (let slots = blanks & -blanks; slots; slots = (slots - blanks) & blanks) {
      const digits = unions[slots & (slots - 1)] | sheet.candidates[cells[lowestIndex(slots)]];
      unions[slots] = digits;
      const size = countOf(slots);
      if (countOf(digits) !== size + 1 || isRepeat(house, slots)) continue;
      const places = new Array<CellSet>(10);
      const seen = new Array<CellSet>(10);
      for (const digit of digitsOf(digits)) {
        const shape = shapeOf(house, slots & sheet.places(house, digit));
        places[digit] = shape.set;
        seen[digit] = common(shape.seen, everywhere[digit - 1]);
      }
      sets.push({ house, slots, size, digits, places, seen });
    }
  });
  return sets;
}

/** The digits that two sets cannot both hold, as all their places see each other. */
function jointsOf(a: AlmostLockedSet, b: AlmostLockedSet): Mask {
  let joints = 0;
  for (let rest = a.digits & b.digits; rest; rest &= rest - 1) {
    const digit = lowestDigit(rest);
    if (within(a.places[digit], b.seen[digit])) joints |= rest & -rest;
  }
  return joints;
}

/** Those of these digits that have a candidate which sees all their places in both sets. */
function threatened(a: AlmostLockedSet, b: AlmostLockedSet, digits: Mask): Mask {
  let found = 0;
  for (let rest = digits & a.digits & b.digits; rest; rest &= rest - 1) {
    const digit = lowestDigit(rest);
    if (overlap(a.seen[digit], b.seen[digit])) found |= rest & -rest;
  }
  return found;
}

const seenByBoth = (a: AlmostLockedSet, b: AlmostLockedSet, digits: Mask): Candidate[] =>
  digitsOf(digits).flatMap((digit) => candidatesAt(common(a.seen[digit], b.seen[digit]), digit));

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

function* stepsOf(sheet: Sheet, finds: Find[]): Iterable<Step<AlmostLocked>> {
  finds.sort((a, b) => a.rating - b.rating || cellCount(a) - cellCount(b));
  for (const { sets, joints, rating, ...find } of finds) {
    const eliminations = find.eliminations();
    if (eliminations.length === 0) continue;
    yield removal(sets.length === 2 ? 'als-xz' : 'als-xy-wing', rating, eliminations, {
      kind: 'almost-locked',
      sets: sets.map(({ house, slots, digits }) => groupOf(sheet, house, slots, digits)),
      joints,
    });
  }
}

const PAIR_RATING = 7.5;

/**
 * Sudoku Explainer knows one cell against a set as the wings from XY to TUVWXYZ. It rates them by the
 * set's size, and a little higher where its fullest cell has about three digits.
 */
function wingRating(sheet: Sheet, { house, slots, size }: AlmostLockedSet): number {
  const fullest = Math.max(...cellsAt(house, slots).map((cell) => countOf(sheet.candidates[cell])));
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

function joinedOf(sheet: Sheet): Joined[] {
  const sets = sheet.surveyed(setsOf).toSorted((a, b) => a.size - b.size);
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
function pairsAmong(sheet: Sheet, joined: readonly Joined[]): Iterable<Step<AlmostLocked>> {
  const finds: Find[] = [];
  for (const { a, b, joints } of joined) {
    const double = countOf(joints) > 1;
    const digits = double ? 0 : threatened(a, b, ~joints);
    if (!double && !digits) continue;
    finds.push({
      sets: [a, b],
      joints: digitsOf(joints),
      eliminations: () => (double ? lockedOut(a, b, joints) : seenByBoth(a, b, digits)),
      rating: a.size === 1 ? wingRating(sheet, b) : PAIR_RATING,
    });
  }
  return stepsOf(sheet, finds);
}

export const almostLockedPairs = (sheet: Sheet): Iterable<Step<AlmostLocked>> =>
  pairsAmong(sheet, sheet.surveyed(joinedOf));

/** The pairs in which one set is a single cell, and the other has so many. */
export function almostLockedWings(
  sheet: Sheet,
  fewest: number,
  most: number,
): Iterable<Step<AlmostLocked>> {
  const sets = sheet.surveyed(setsOf);
  const cells = sets.filter(({ size }) => size === 1);
  const joined: Joined[] = [];
  for (const b of sets) {
    if (b.size < fewest || b.size > most) continue;
    for (const a of cells) {
      const joints = a.digits & ~b.digits ? 0 : jointsOf(a, b);
      if (joints) joined.push({ a, b, joints });
    }
  }
  return pairsAmong(sheet, joined);
}

/** Two sets joined by different digits to a third, which cannot give up both. */
export function almostLockedTrios(sheet: Sheet): Iterable<Step<AlmostLocked>> {
  const armsOf = new Map<AlmostLockedSet, { set: AlmostLockedSet; joint: Digit }[]>(
    sheet.surveyed(setsOf).map((set) => [set, []]),
  );
  for (const { a, b, joints } of sheet.surveyed(joinedOf)) {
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
  return stepsOf(sheet, finds);
}
