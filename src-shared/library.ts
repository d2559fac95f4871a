import type { ProblemText } from './formats/collect.ts';
import type { BoardText } from './puzzle/board-text.ts';
import type { Level } from './puzzle/levels.ts';
import type { TechniqueId } from './puzzle/techniques.ts';
import type { Status } from './puzzle/verdict.ts';
import type { Message } from './text/message.ts';

export const LARGEST_IMPORT = { bytes: 128 * 2 ** 20, puzzles: 500_000 } as const;

export const SORTS = ['order', 'name', 'level', 'technique', 'clues', 'played'] as const;
export type Sort = (typeof SORTS)[number];

export interface LibraryQuery {
  /** Left out for the whole Library, where a puzzle of several collections shows once. */
  readonly collection?: number;
  readonly level?: Level | 'improper';
  /** One that the puzzle's explanation uses, not only its hardest. */
  readonly technique?: TechniqueId;
  readonly played?: boolean;
  readonly search?: string;
  readonly sort: Sort;
  readonly descending: boolean;
}

export interface Grade {
  readonly status: Status;
  /** Null for an improper puzzle. */
  readonly level: Level | null;
  /** Null, like `hardest`, also where logic does not finish. */
  readonly rating: number | null;
  readonly hardest: TechniqueId | null;
  /** False for an evil puzzle that has its level and still awaits its rating. */
  readonly isFinal: boolean;
}

/** A puzzle as it stands in one collection. */
export interface Entry {
  readonly id: number;
  readonly collection: string;
  /** Its place in the collection, from 1. */
  readonly number: number;
  readonly board: BoardText;
  readonly clues: number;
  /** Null until it has been judged. */
  readonly grade: Grade | null;
  readonly played: 'won' | 'playing' | 'given-up' | null;
}

export interface Collection {
  readonly id: number;
  readonly name: string;
  readonly count: number;
  /** How many puzzles its file holds, if importing that was cut short. */
  readonly unfinishedOf: number | null;
}

export interface ImportProgress {
  readonly file: string;
  readonly phase: 'reading' | 'adding' | 'cancelling';
  /** Of this phase, from 0 to 1. */
  readonly share: number;
}

export interface ImportReport {
  readonly file: string;
  /** Null if the file held no puzzle. */
  readonly collection: number | null;
  readonly added: number;
  /** Those that the Library held already, or that the file repeats. */
  readonly known: number;
  readonly problemCount: number;
  /** The first hundred. */
  readonly problems: readonly ProblemText[];
}

export interface Overview {
  readonly collections: readonly Collection[];
  readonly total: number;
  readonly unrated: number;
  /** Why rating has stopped short, if it has. */
  readonly ratingError: Message | null;
  readonly importing: ImportProgress | null;
  /** Of each import since the last were dismissed. */
  readonly reports: readonly ImportReport[];
}
