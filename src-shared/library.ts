import type { ProblemText } from './formats/collect.ts';
import type { Extras } from './formats/losses.ts';
import type { FormatId } from './formats/write.ts';
import type { PageSettings } from './print/booklet.ts';
import type { BoardText } from './puzzle/board-text.ts';
import type { Level } from './puzzle/levels.ts';
import type { TechniqueId } from './puzzle/techniques.ts';
import type { Status } from './puzzle/verdict.ts';
import type { Message } from './text/message.ts';

export const LARGEST_IMPORT = { bytes: 128 * 2 ** 20, puzzles: 500_000 } as const;

export const MOST_GENERATED = 1000;

export const SORTS = [
  'order',
  'name',
  'kind',
  'level',
  'technique',
  'rating',
  'clues',
  'played',
] as const;
export type Sort = (typeof SORTS)[number];

export interface LibraryQuery {
  /** Left out for the whole Library, where a puzzle of several collections shows once. */
  readonly collection?: number;
  /** As `kindOf` gives it. */
  readonly kind?: string;
  readonly level?: Level | 'improper';
  /** One that the puzzle's explanation uses, not only its hardest. */
  readonly technique?: TechniqueId;
  readonly played?: boolean;
  readonly search?: string;
  readonly sort: Sort;
  readonly descending: boolean;
}

export interface EntryGrade {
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
  readonly grade: EntryGrade | null;
  readonly played: 'won' | 'playing' | 'given-up' | null;
}

/** For where the puzzle stands alone, away from its collection. */
export const fullTitleOf = ({ board, collection, number }: Entry): string =>
  board.name ?? `${collection} ${number}`;

export interface Collection {
  readonly id: number;
  readonly name: string;
  readonly count: number;
  /** How many puzzles its file holds, if importing that was cut short. */
  readonly unfinishedOf: number | null;
  /** How it was laid out, if it was kept from the print dialog. */
  readonly booklet: PageSettings | null;
}

/** Some entries, as an export sees them. */
export interface ExportSummary {
  /** Those that can hold the rules of them all. */
  readonly formats: readonly FormatId[];
  readonly extras: Extras;
}

export interface GenerationProgress {
  readonly made: number;
  readonly count: number;
}

export interface ImportProgress {
  readonly file: string;
  readonly phase: 'reading' | 'adding' | 'cancelling';
  /** Of this phase, from 0 to 1. */
  readonly share: number;
}

/** What became of a file's puzzles. */
export interface Tally {
  readonly added: number;
  /** Of those added: repeats within the file, and others that another collection has too. */
  readonly repeats: number;
  readonly elsewhere: number;
  /** Those that its collection held already. */
  readonly known: number;
  /** Of those known: the ones that had no name, and have taken the file's. */
  readonly named: number;
}

export function totalOf(tallies: readonly Tally[]): Tally {
  const sum = (field: keyof Tally): number => tallies.reduce((all, one) => all + one[field], 0);
  return {
    added: sum('added'),
    repeats: sum('repeats'),
    elsewhere: sum('elsewhere'),
    known: sum('known'),
    named: sum('named'),
  };
}

export interface ImportReport extends Tally {
  readonly file: string;
  /** Null if the file held no puzzle. */
  readonly collection: number | null;
  readonly problemCount: number;
  /** The first hundred. */
  readonly problems: readonly ProblemText[];
}

export interface LibraryOverview {
  readonly collections: readonly Collection[];
  /** Those that any puzzle is of, as `kindOf` gives them. */
  readonly kinds: readonly string[];
  readonly total: number;
  /** With those whose rating is from an older ladder. */
  readonly unrated: number;
  /** Why rating has stopped short, if it has. */
  readonly ratingError: Message | null;
  readonly canUndo: boolean;
  readonly generating: GenerationProgress | null;
  readonly importing: ImportProgress | null;
  /** Of each import since the last were dismissed. */
  readonly reports: readonly ImportReport[];
}
