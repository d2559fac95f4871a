import type { Candidates } from '../puzzle/candidates.ts';
import type { Grid } from '../puzzle/grid.ts';
import type { Rules } from '../puzzle/rules.ts';
import type { Message } from '../text/message.ts';

/** What a file can hold about one puzzle. Nothing here has been judged. */
export interface ParsedPuzzle {
  readonly givens: Grid;
  /** Left out for classic 9×9. */
  readonly rules?: Rules;
  /** The player's digits: 0 in every given cell. Left out when there are none. */
  readonly placed?: Grid;
  /** Pencil marks: 0 in every filled cell. Left out when there are none. */
  readonly notes?: Candidates;
  /** The notes are all that each blank may still hold, and not one player's jottings. */
  readonly notesAreCandidates?: boolean;
  /** A valid complete grid that came with the puzzle and fits it. There may be others. */
  readonly solution?: Grid;
  readonly name?: string;
}

export interface ReadPuzzle extends ParsedPuzzle {
  readonly kind: 'puzzle';
  /** Where it starts, counting from 1. */
  readonly line: number;
  /** The file says what its rules are. Otherwise they are only those usual for its size. */
  readonly statesRules?: boolean;
}

export interface Problem {
  readonly kind: 'problem';
  /** Left out when the fault lies with the input as a whole. */
  readonly line?: number;
  /** A whole sentence that names the cause, and the line where there is one. */
  readonly message: Message;
  /** The best guess at what was meant, for a person to correct. */
  readonly nearMiss?: Grid;
  /** Its rules, where the fault is a cage's sum. */
  readonly nearMissRules?: Rules;
}

export type Reading = ReadPuzzle | Problem;

/** Bare puzzles on consecutive lines, packed so that a million of them cost no million objects. */
export interface PackedPuzzles {
  readonly kind: 'packed';
  /** The line of the first. */
  readonly line: number;
  /** 81 digits a puzzle, 0 for a blank. The buffer may be shared with others of this kind. */
  readonly cells: Uint8Array;
}

export const problem = (message: Message, line?: number, nearMiss?: Grid): Problem => ({
  kind: 'problem',
  message,
  ...(line !== undefined && { line }),
  ...(nearMiss && { nearMiss }),
});

/** For callers that want one reading a puzzle. */
export function* unpacked(batch: Iterable<Reading | PackedPuzzles>): Generator<Reading> {
  for (const item of batch) {
    if (item.kind !== 'packed') yield item;
    else {
      for (let start = 0; start < item.cells.length; start += 81) {
        const givens = item.cells.slice(start, start + 81);
        yield { kind: 'puzzle', line: item.line + start / 81, givens };
      }
    }
  }
}
