import type { Cell } from './cells.ts';
import type { House, Layout } from './layout.ts';

/** The cells that share an edge with one. */
export function neighboursOf(size: number, cell: Cell): Cell[] {
  const neighbours: Cell[] = [];
  if (cell >= size) neighbours.push(cell - size);
  if (cell % size > 0) neighbours.push(cell - 1);
  if (cell % size < size - 1) neighbours.push(cell + 1);
  if (cell < size * (size - 1)) neighbours.push(cell + size);
  return neighbours;
}

/** These cells, in groups that are joined edge to edge. */
export function joinedPieces(size: number, cells: readonly Cell[]): Cell[][] {
  const unvisited = new Set(cells);
  const pieces: Cell[][] = [];
  for (const start of unvisited) {
    const piece = [start];
    unvisited.delete(start);
    for (const cell of piece) {
      piece.push(...neighboursOf(size, cell).filter((next) => unvisited.delete(next)));
    }
    pieces.push(piece);
  }
  return pieces;
}

export const countPieces = (size: number, cells: readonly Cell[]): number =>
  joinedPieces(size, cells).length;

/** Houses with consecutive numbers, such as some neighbouring rows. */
export const housesFrom = (first: House, count: number): House[] =>
  Array.from({ length: count }, (_, nth) => first + nth);

/** Every set of up to so many boxes or regions that hang together, the smallest first. */
export function touchingBoxes({ size, houses, regionOf }: Layout, most: number): House[][] {
  const boxes = housesFrom(2 * size, size);
  const bitOf = (box: House): number => 1 << (box - 2 * size);
  const besides = boxes.map((box) =>
    houses[box]
      .flatMap((cell) => neighboursOf(size, cell))
      .reduce((bits, cell) => bits | bitOf(regionOf(cell)), 0),
  );
  const groups = new Map(boxes.map((box) => [bitOf(box), [box]]));
  for (const [bits, group] of groups) {
    if (group.length === most) break;
    boxes.forEach((box, nth) => {
      const wider = bits | bitOf(box);
      if (besides[nth] & bits && !groups.has(wider))
        groups.set(
          wider,
          [...group, box].sort((a, b) => a - b),
        );
    });
  }
  return [...groups.values()];
}
