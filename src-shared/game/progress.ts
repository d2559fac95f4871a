import { changesBetween, startingBoard } from '../puzzle/board-state.ts';
import type { Mask } from '../puzzle/candidates.ts';
import { gridOf, type GridString } from '../puzzle/grid.ts';
import type { Move } from './record.ts';

/** How far somebody had got with a puzzle, in a file or on the Solve screen. */
export interface Progress {
  /** Their digits, with or without the givens among them. */
  readonly digits?: GridString;
  readonly notes?: readonly Mask[];
}

/** The move that opens a game with that progress, if there is any. It never alters a given. */
export function openingMove(
  givens: GridString,
  { digits = givens, notes }: Progress,
): Move | undefined {
  const start = startingBoard(givens);
  const grid = gridOf(digits);
  const reached = start.map((state, cell) =>
    state.digit ? state : { ...state, digit: grid[cell], corner: notes?.[cell] ?? 0 },
  );
  const changes = changesBetween(start, reached);
  return changes.length > 0 ? { kind: 'import', atMs: 0, changes } : undefined;
}
