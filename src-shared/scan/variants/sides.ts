// The sides between neighbouring cells, which is where walls are printed.
import type { Cell } from '../../puzzle/cells.ts';
import { minus, type Frame, type Point } from '../geometry.ts';
import { cellSizeOf, placeOfCell, pointAt, type Mesh } from '../mesh.ts';
import { planeFor, sample, type Pyramid } from '../picture.ts';
import { range } from '../statistics.ts';

/** The cell above or to the left, then its neighbour. */
export type Side = readonly [Cell, Cell];

/** Each cell's group. Groups are numbered from 0, in the order in which they first appear. */
export type Groups = readonly number[];

const known = new Map<number, readonly Side[]>();

export function sidesOf(size: number): readonly Side[] {
  const sides =
    known.get(size) ??
    range(size * size).flatMap((cell): Side[] => [
      ...(cell % size < size - 1 ? [[cell, cell + 1] as const] : []),
      ...(cell < size * (size - 1) ? [[cell, cell + size] as const] : []),
    ]);
  known.set(size, sides);
  return sides;
}

/** Whether it runs down, between two cells of a row. */
export const isUpright = ([first, second]: Side): boolean => second === first + 1;

/** From the side's middle, `across` runs along it and `down` into its second cell. */
export function frameOf(mesh: Mesh, side: Side): Frame {
  const [column, row] = placeOfCell(mesh, side[1]);
  const at = (along: number, into: number): Point =>
    isUpright(side)
      ? pointAt(mesh, column + into, row + along)
      : pointAt(mesh, column + along, row + into);
  return {
    origin: at(0.5, 0),
    across: minus(at(1, 0), at(0, 0)),
    down: minus(at(0.5, 0.5), at(0.5, -0.5)),
  };
}

/** Samples to a cell's width, in a profile. */
export const PROFILE_STEPS = 56;

/**
 * Measures the brightness across lines, from `reach` steps before one to as many after it. Each
 * level is the mean of those at the given places along it, in cells from the frame's origin.
 */
export type Profiler = (frame: Frame, reach: number, places: readonly number[]) => Float32Array;

export function profiler(pyramid: Pyramid, mesh: Mesh): Profiler {
  const plane = planeFor(pyramid, cellSizeOf(mesh), 40);
  return ({ origin, across, down }, reach, places) => {
    const levels = new Float32Array(2 * reach + 1);
    for (const place of places) {
      const [x, y] = [origin.x + across.x * place, origin.y + across.y * place];
      for (let at = 0; at < levels.length; at++) {
        const offset = (at - reach) / PROFILE_STEPS;
        levels[at] += sample(plane, x + down.x * offset, y + down.y * offset) / places.length;
      }
    }
    return levels;
  };
}

/** Joins cells across these sides, in their order, wherever the group would not grow too large. */
export function joinedAcross(size: number, sides: readonly Side[], largest = Infinity): Groups {
  const parents = range(size * size);
  const counts = parents.map(() => 1);
  const rootOf = (cell: Cell): Cell =>
    parents[cell] === cell ? cell : (parents[cell] = rootOf(parents[cell]));
  for (const side of sides) {
    const [one, other] = [rootOf(side[0]), rootOf(side[1])];
    if (one === other || counts[one] + counts[other] > largest) continue;
    parents[Math.max(one, other)] = Math.min(one, other);
    counts[Math.min(one, other)] = counts[one] + counts[other];
  }
  const groups: number[] = [];
  let count = 0;
  for (const cell of parents.keys()) {
    groups.push(rootOf(cell) === cell ? count++ : groups[rootOf(cell)]);
  }
  return groups;
}

/** The groups that walls close in, given each side's log odds of being one. */
export const groupsWithin = (size: number, walls: readonly number[]): Groups =>
  joinedAcross(
    size,
    sidesOf(size).filter((_, at) => walls[at] <= 0),
  );

export function cellsByGroup(groups: Groups): Cell[][] {
  const cells: Cell[][] = [];
  groups.forEach((group, cell) => (cells[group] ??= []).push(cell));
  return cells;
}

export const separates = (groups: Groups, [first, second]: Side): boolean =>
  groups[first] !== groups[second];

/** How much less likely these groups make the picture than it could be, as a logarithm. */
export const costOfWalls = (size: number, walls: readonly number[], groups: Groups): number =>
  sidesOf(size).reduce(
    (total, side, at) => total + Math.max(0, separates(groups, side) ? -walls[at] : walls[at]),
    0,
  );
