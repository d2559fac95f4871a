import {
  constraintCount,
  groupCount,
  PEER_STARTS,
  PEERS,
  TOTALS,
  WATCH_BYTES,
  WATCHERS,
} from './constraints.ts';
import { isSingle } from './digit-sets.ts';
import { reviseEquation } from './equations.ts';
import { reviseCage, reviseHouse } from './groups.ts';
import { changedCount, DIGITS, restrict, setStale, STALE, takeChanged } from './state.ts';

/** The constraint that was looked at last: after a dead end, the one to blame. */
export let latest = 0;

/** Tells constraints of changed cells, and peers of placed digits. False if a cell has no digit. */
function spreadChanges(): bool {
  const bytes = (constraintCount + 7) >> 3;
  while (changedCount > 0) {
    const cell = takeChanged();
    const digits = i32(DIGITS[cell]);
    for (let at = 0; at < bytes; at += 16) {
      v128.store(
        STALE + at,
        v128.or(v128.load(STALE + at), v128.load(WATCHERS + WATCH_BYTES * cell + at)),
      );
    }
    if (!isSingle(digits)) continue;
    if (digits === 0) return false;
    for (let at = PEER_STARTS[cell], end = PEER_STARTS[cell + 1]; at < end; at++)
      restrict(PEERS[at], ~digits);
  }
  return true;
}

/** The first stale constraint from this one on, or -1. */
function nextStale(from: i32): i32 {
  for (; from < constraintCount; from = (from | 63) + 1) {
    const rest = load<u64>(STALE + 8 * (from >> 6)) >> u64(from & 63);
    if (rest !== 0) return from + i32(ctz(rest));
  }
  return -1;
}

function revise(constraint: i32): bool {
  if (constraint >= groupCount) return reviseEquation(constraint);
  return TOTALS[constraint] === 0 ? reviseHouse(constraint) : reviseCage(constraint);
}

/** Revises the stale constraints in turn, from the first cage on, until none is left. False at a dead end. */
export function propagate(firstCage: i32): bool {
  let from = firstCage;
  while (spreadChanges()) {
    let constraint = nextStale(from);
    if (constraint < 0) constraint = nextStale(0);
    if (constraint < 0) return true;
    setStale(constraint, false);
    latest = constraint;
    if (!revise(constraint)) return false;
    from = constraint + 1;
  }
  return false;
}
