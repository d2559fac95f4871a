/** What the Library's queries and changes share. */
import type { BoardText } from '../../../src-shared/puzzle/board-text.ts';
import type { GridString } from '../../../src-shared/puzzle/grid.ts';
import { rulesFrom } from '../../store/stored-rules.ts';

/** Few enough puzzles that writing them keeps a move waiting for only milliseconds. */
export const BATCH = 200;

export function* batchesOf(ids: Uint32Array): Generator<Uint32Array> {
  for (let start = 0; start < ids.length; start += BATCH) yield ids.subarray(start, start + BATCH);
}

/** For `json_each`. */
export const listOf = (ids: Uint32Array): string => `[${ids.join()}]`;

/** A puzzle's identity, as its row holds it. */
export interface PuzzleKey {
  readonly givens: GridString;
  readonly rules: string;
}

export const boardOf = ({ givens, rules }: PuzzleKey): BoardText => ({
  ...(rules && { rules: rulesFrom(rules) }),
  givens,
});
