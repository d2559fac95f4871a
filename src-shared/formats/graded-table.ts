import { csvFormatRow } from 'd3-dsv';
import type { Level } from '../puzzle/levels.ts';
import type { TechniqueId } from '../puzzle/techniques.ts';
import type { ParsedPuzzle } from './reading.ts';
import { recordOf } from './record-line.ts';
import { WRITERS, type FormatId, type Writer } from './write.ts';

export interface TablePuzzle extends ParsedPuzzle {
  /** Left out for an improper puzzle. */
  readonly grade?: {
    readonly level: Level | null;
    readonly rating: number | null;
    readonly hardest: TechniqueId | null;
  };
}

const TABLE = WRITERS['csv-table'];

const withColumns = (line: string, more: readonly string[]): string =>
  `${line.slice(0, -1)},${csvFormatRow([...more])}\n`;

/** `csv-table` with the further columns that the Library can fill. */
const GRADED_TABLE: Writer = {
  ...TABLE,
  holdsRules: () => true,
  head: withColumns(TABLE.head ?? '', ['level', 'rating', 'technique', 'rules']),
  entry({ grade, rules, ...position }: TablePuzzle, index) {
    const stated = recordOf(position.givens, rules).rules;
    return withColumns(TABLE.entry(position, index), [
      grade?.level ?? '',
      grade?.rating?.toFixed(1) ?? '',
      grade?.hardest ?? '',
      stated ? JSON.stringify(stated) : '',
    ]);
  },
};

export const libraryWriter = (format: FormatId): Writer =>
  format === 'csv-table' ? GRADED_TABLE : WRITERS[format];
