import { neighboursOf } from '../../puzzle/neighbours.ts';
import { isSudokuSize } from '../../puzzle/rules.ts';
import type { Reading, ReadPuzzle } from '../reading.ts';
import { readSquare } from './sizes.ts';
import { regionsOf, withRules } from './stated-rules.ts';

/** A map with a slip or two is still a map, so that its fault can be named. */
const LEEWAY = 2;

/** In a map, unlike a puzzle or a solution, nearly every cell has a neighbour like itself. */
export function isRegionMap(labels: ArrayLike<string | number>): boolean {
  const size = Math.sqrt(labels.length);
  if (!isSudokuSize(size)) return false;
  let alone = 0;
  for (let cell = 0; cell < labels.length; cell++) {
    const isJoined = neighboursOf(size, cell).some((next) => labels[next] === labels[cell]);
    if (!isJoined && ++alone > LEEWAY) return false;
  }
  const counts = new Map<string | number, number>();
  for (const label of Array.from(labels)) counts.set(label, (counts.get(label) ?? 0) + 1);
  return counts.size === size && Math.max(...counts.values()) <= size + LEEWAY;
}

/** Labels the cells that open edges join. A wall lies beside or below the `first` cell. */
export function piecesOf(
  size: number,
  isWall: (first: number, isBeside: boolean) => boolean,
): number[] {
  const labels = Array<number>(size * size).fill(0);
  const spread = (cell: number, label: number): void => {
    labels[cell] = label;
    for (const next of neighboursOf(size, cell)) {
      if (!labels[next] && !isWall(Math.min(cell, next), Math.abs(cell - next) === 1))
        spread(next, label);
    }
  };
  for (let label = 1; labels.includes(0); label++) spread(labels.indexOf(0), label);
  return labels;
}

export const withRegionMap = (puzzle: Reading, labels: ArrayLike<string | number>): Reading =>
  withRules(puzzle, { size: Math.sqrt(labels.length), regions: regionsOf(Array.from(labels)) });

/** Two grids as one jigsaw, if either is a map of the other's regions. */
export function joinedWithMap(first: ReadPuzzle, second: ReadPuzzle): Reading | undefined {
  if (first.statesRules || second.statesRules) return undefined;
  if (first.givens.length !== second.givens.length) return undefined;
  if (isRegionMap(second.givens)) return withRegionMap(first, second.givens);
  return isRegionMap(first.givens) ? withRegionMap(second, first.givens) : undefined;
}

/** The grids among a line's words under the map that stands with them, if one does. */
export function readWithMap(words: readonly string[], line: number): Reading[] | undefined {
  if (words.length < 2) return undefined;
  const map = words.find((word) => /([^0.])\1/.test(word) && isRegionMap(word));
  const grids = words.filter((word) => word !== map && word.length === map?.length);
  if (!map || grids.length === 0) return undefined;
  return grids.map((grid) => withRegionMap(readSquare([...grid], line), map));
}
