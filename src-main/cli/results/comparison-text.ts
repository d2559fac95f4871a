import { MEASURES, type Measure, type Summary } from '../../../src-shared/lab/compare.ts';
import { figureOf, outcomeText } from '../../../src-shared/lab/figure.ts';
import type { AlgorithmId } from '../../../src-shared/lab/ids.ts';
import type { Level } from '../../../src-shared/puzzle/levels.ts';
import { t } from '../../../src-shared/text/index.ts';
import { paint, wrapped, type View } from '../output/view.ts';

interface Row extends Summary {
  readonly algorithm: AlgorithmId;
}

export interface LevelRow extends Row {
  readonly level: Level;
}

const NAME_WIDTH = 16;
const FIGURE_WIDTH = 16;

function figureText(row: Summary, measure: Measure): string {
  const figure = figureOf(row, measure);
  if (!figure) return '-';
  const { mean, sd } = figure;
  const [scale, unit] = mean >= 1e9 ? [1e9, 'G'] : mean >= 1e6 ? [1e6, 'M'] : [1, ''];
  const decimals = (unit || measure === 'ms') && mean / scale < 100 ? 2 : 0;
  const text = (value: number): string => (value / scale).toFixed(decimals) + unit;
  if (sd === undefined) return `≥ ${text(mean)}`;
  // A slow run that would only repeat itself is timed once.
  const hasSpread = row.runs > 1 && (sd > 0 || measure !== 'ms');
  return hasSpread ? `${text(mean)} ± ${text(sd)}` : text(mean);
}

export const columnsOf = (row: Row): string[] => [
  row.algorithm,
  ...MEASURES.map((measure) => figureText(row, measure)),
  outcomeText(row) || 'refused',
];

const aligned = ([name, ...figures]: readonly string[]): string =>
  [name.padEnd(NAME_WIDTH), ...figures.map((text) => text.padStart(FIGURE_WIDTH))].join(' ');

const withOutcome = (columns: readonly string[]): string =>
  `${aligned(columns.slice(0, -1))}  ${columns.at(-1)}`;

const measureName = (measure: Measure): string => t(`compare.measure.${measure}`);

export const tableHeading = (view: View): string =>
  `${paint(view, 'strong', withOutcome(['Algorithm', ...MEASURES.map(measureName), 'Runs']))}\n`;

export const tableLine = (row: Row): string => `${withOutcome(columnsOf(row))}\n`;

export const cutOffNote = (rows: readonly Summary[]): string =>
  rows.some(({ cutOff }) => cutOff > 0) ? wrapped(t('compare.atLeast')) : '';

/** Each column is only as wide as its figures, since five levels must share a line. */
function fitted(table: readonly string[][]): string[] {
  const widths = table[0].map((_, column) => Math.max(...table.map((row) => row[column].length)));
  return table.map((row) =>
    row
      .map((text, column) =>
        column === 0 ? text.padEnd(widths[0]) : text.padStart(widths[column]),
      )
      .join('  '),
  );
}

/** Levels against algorithms: a table for each measure. */
export function levelTables(view: View, rows: readonly LevelRow[]): string {
  const levels = [...new Set(rows.map(({ level }) => level))];
  const algorithms = [...new Set(rows.map(({ algorithm }) => algorithm))];
  const tableOf = (measure: Measure): string => {
    const [heading, ...lines] = fitted([
      [measureName(measure), ...levels.map((level) => t(`level.${level}`))],
      ...algorithms.map((id) => [
        id,
        ...rows.filter(({ algorithm }) => algorithm === id).map((row) => figureText(row, measure)),
      ]),
    ]);
    return `${[paint(view, 'strong', heading), ...lines].join('\n')}\n\n`;
  };
  return `${MEASURES.map(tableOf).join('')}Mean ± standard deviation.\n${cutOffNote(rows)}`;
}
