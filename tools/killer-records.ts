import { gridOf, type Grid } from '../src-shared/puzzle/grid.ts';
import type { Cage, Rules } from '../src-shared/puzzle/rules.ts';
import { linesOf } from './reference-data.ts';

export interface KillerRecord {
  readonly rules: Rules & { readonly cages: readonly Cage[] };
  readonly givens: Grid;
  readonly solution: string;
  readonly set?: string;
  readonly book?: number;
}

interface Written extends Omit<KillerRecord, 'rules' | 'givens'> {
  readonly puzzle: string;
  readonly rules: Omit<Rules, 'cages'> & { readonly cages: { sum: number; cells: string[] }[] };
}

/** The Killers of a file of reference data, such as `killer-books`. */
export function killersIn(name: string): KillerRecord[] {
  return linesOf(`variants/${name}.jsonl`).map((line) => {
    const { puzzle, rules, ...rest } = JSON.parse(line) as Written;
    const cellOf = (cellName: string): number => {
      const [row, column] = cellName.slice(1).split('c').map(Number);
      return (row - 1) * rules.size + column - 1;
    };
    const cages = rules.cages.map(({ sum, cells }) => ({ sum, cells: cells.map(cellOf) }));
    return { ...rest, givens: gridOf(puzzle), rules: { ...rules, cages } };
  });
}
