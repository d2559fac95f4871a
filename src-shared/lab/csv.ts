import { MEASURES, type Comparison } from './compare.ts';

type Field = string | number;

const OUTCOME_COLUMNS = ['runs', 'solved', 'impossible', 'cut_off', 'cancelled'];

/** Columns are only ever added at the end, so a caller's own stand where they were released. */
export const csvHeader = (more: readonly string[] = []): string[] => [
  ...['puzzle', 'algorithm', ...OUTCOME_COLUMNS, 'solution'],
  ...MEASURES.flatMap((measure) => [`${measure}_mean`, `${measure}_sd`]),
  ...more,
  ...MEASURES.map((measure) => `${measure}_at_least`),
];

const rounded = (value: number): number => Number(value.toFixed(4));

/** Where no run finished the spreads are left blank, or a spreadsheet would average them in. */
export const csvRow = (row: Comparison, more: readonly Field[] = []): Field[] => [
  ...[row.puzzle, row.algorithm, row.runs, row.solved, row.impossible, row.cutOff, row.cancelled],
  row.solution ?? '',
  ...MEASURES.flatMap<Field>((measure) =>
    row.lowerBound ? ['', ''] : [rounded(row[measure].mean), rounded(row[measure].sd)],
  ),
  ...more,
  ...MEASURES.map((measure) => (row.cancelled < row.runs ? rounded(row.atLeast[measure]) : '')),
];
