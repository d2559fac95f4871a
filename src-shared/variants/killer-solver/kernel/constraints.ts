// What a puzzle is compiled to. A group's digits differ: it is a house, or it has a sum, as a cage
// has. An equation adds and subtracts cells, some of which may hold the same digit.
import { add, clear, countOf, nextIn, remove, SET_BYTES, unite } from './cell-sets.ts';

export const MOST_CELLS = 256;
/** Room for 16×16's houses, a cage for each cell, and the sums derived from them. */
export const MOST_CONSTRAINTS = 512;
export const WATCH_BYTES = MOST_CONSTRAINTS / 8;

export let cellCount = 0;
/** Houses come first, then cages, then derived groups, then equations. */
export let constraintCount = 0;
export let groupCount = 0;

/** By constraint: its cells run from its start in MEMBERS up to the next one's. */
export const STARTS = changetype<StaticArray<i32>>(memory.data(4 * (MOST_CONSTRAINTS + 1)));
export const MEMBERS = changetype<StaticArray<u8>>(memory.data(32 * MOST_CONSTRAINTS));
/** By constraint. A house's is 0. */
export const TOTALS = changetype<StaticArray<i32>>(memory.data(4 * MOST_CONSTRAINTS));

const CELL_SETS = memory.data(SET_BYTES * MOST_CONSTRAINTS, 16);
const PEER_SETS = memory.data(SET_BYTES * MOST_CELLS, 16);
/** By cell: a bit for each constraint that it is in. */
export const WATCHERS = memory.data(WATCH_BYTES * MOST_CELLS, 16);

export const PEER_STARTS = changetype<StaticArray<i32>>(memory.data(4 * (MOST_CELLS + 1)));
export const PEERS = changetype<StaticArray<u8>>(memory.data(MOST_CELLS * MOST_CELLS));

export function cellsOf(constraint: i32): usize {
  return CELL_SETS + SET_BYTES * constraint;
}

export function peersOf(cell: i32): usize {
  return PEER_SETS + SET_BYTES * cell;
}

export function startPuzzle(cells: i32): void {
  cellCount = cells;
  constraintCount = groupCount = 0;
  memory.fill(WATCHERS, 0, WATCH_BYTES * cells);
  memory.fill(PEER_SETS, 0, SET_BYTES * cells);
}

/** Starts a constraint, to which `addMember` then adds cells. */
export function addConstraint(total: i32): void {
  TOTALS[constraintCount] = total;
  clear(cellsOf(constraintCount));
  STARTS[constraintCount + 1] = STARTS[constraintCount];
  constraintCount++;
}

/** Gives the cell's place in MEMBERS. */
export function addMember(cell: i32): i32 {
  const place = STARTS[constraintCount];
  STARTS[constraintCount] = place + 1;
  MEMBERS[place] = u8(cell);
  add(cellsOf(constraintCount - 1), cell);
  add(WATCHERS + WATCH_BYTES * cell, constraintCount - 1);
  return place;
}

export function addGroup(cells: usize, sum: i32): void {
  addConstraint(sum);
  groupCount++;
  for (let cell = nextIn(cells, 0); cell >= 0; cell = nextIn(cells, cell + 1)) {
    addMember(cell);
    unite(peersOf(cell), peersOf(cell), cells);
    remove(peersOf(cell), cell);
  }
}

export function listPeers(): void {
  for (let cell = 0; cell < cellCount; cell++) {
    const peers = peersOf(cell);
    let at = PEER_STARTS[cell];
    PEER_STARTS[cell + 1] = at + countOf(peers);
    for (let peer = nextIn(peers, 0); peer >= 0; peer = nextIn(peers, peer + 1))
      PEERS[at++] = u8(peer);
  }
}
