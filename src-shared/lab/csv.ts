import { MEASURES, type Comparison } from './compare.ts';

export const CSV_HEADER = [
  'puzzle,algorithm,runs,solved,impossible,cut_off,cancelled,solution',
  ...MEASURES.map((measure) => `${measure}_mean,${measure}_sd`),
].join(',');

const rounded = (value: number): number => Number(value.toFixed(4));

/**
 * A line under CSV_HEADER. Every field is a grid, an id or a number, so none needs quoting. Lower
 * bounds are left blank, or a spreadsheet would average them in.
 */
export const csvLine = (row: Comparison): string =>
  [
    row.puzzle,
    row.algorithm,
    row.runs,
    row.solved,
    row.impossible,
    row.cutOff,
    row.cancelled,
    row.solution ?? '',
    ...MEASURES.flatMap<string | number>((measure) =>
      row.lowerBound ? ['', ''] : [rounded(row[measure].mean), rounded(row[measure].sd)],
    ),
  ].join(',');
