import { cellNamed } from '../src-shared/formats/variants/cages.ts';
import { gridOf, type Grid, type GridString } from '../src-shared/puzzle/grid.ts';
import type { Cage, Rules } from '../src-shared/puzzle/rules.ts';
import { linesOf } from './reference-data.ts';

export interface VariantRecord {
  readonly rules: Rules;
  readonly puzzle: GridString;
  readonly solution?: GridString;
  /** The picture that it labels. */
  readonly file?: string;
  readonly set?: string;
  readonly book?: number;
}

export interface KillerRecord extends VariantRecord {
  readonly rules: Rules & { readonly cages: readonly Cage[] };
  readonly givens: Grid;
  readonly solution: GridString;
}

interface Written extends Omit<VariantRecord, 'rules'> {
  readonly rules: Omit<Rules, 'cages'> & { readonly cages?: { sum: number; cells: string[] }[] };
}

/** The records of a file of reference data. */
export const recordsIn = (path: string): VariantRecord[] =>
  linesOf(path).map((line) => {
    const { rules, ...rest } = JSON.parse(line) as Written;
    const cages = rules.cages?.map(({ sum, cells }) => ({
      sum,
      cells: cells.map((name) => cellNamed(name, rules.size)),
    }));
    return { ...rest, rules: { ...rules, cages } };
  });

/** The Killers of a set in variants/, such as `killer-books`. */
export const killersIn = (name: string): KillerRecord[] =>
  recordsIn(`variants/${name}.jsonl`).map(
    (record) => ({ ...record, givens: gridOf(record.puzzle) }) as KillerRecord,
  );
