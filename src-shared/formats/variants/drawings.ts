import { rulesProblems } from '../../puzzle/rules-problems.ts';
import { isSudokuSize } from '../../puzzle/rules.ts';
import type { Reading, ReadPuzzle } from '../reading.ts';
import { piecesOf } from './region-map.ts';
import { readSquare } from './sizes.ts';
import { regionsOf, withRules } from './stated-rules.ts';

/** A cell and the edge before it. */
const CELL_WIDTH = 4;

/** What the command line writes under a drawn X or Windoku. */
export const LEGEND = /^Each (diagonal|window|diagonal and window), in round brackets/;

export const underLegend = (puzzle: ReadPuzzle, legend: string): Reading =>
  withRules(puzzle, {
    size: 9,
    ...puzzle.rules,
    diagonals: legend.includes('diagonal'),
    windows: legend.includes('window'),
  });

/** A grid with a line of edges between its rows, as Nonet draws one, if its walls make a jigsaw. */
export function readDrawnJigsaw(texts: readonly string[], line: number): Reading | undefined {
  const size = (texts.length - 1) / 2;
  if (!isSudokuSize(size)) return undefined;
  if (!texts[0].includes('+')) return undefined;
  const rows = texts.map((text) => text.trim());
  if (rows.some((row) => row.length !== CELL_WIDTH * size + 1)) return undefined;
  const near = (cell: number, down: number, right: number): string =>
    rows[2 * Math.floor(cell / size) + 1 + down][CELL_WIDTH * (cell % size) + 2 + right];
  const labels = piecesOf(
    size,
    (first, isBeside) => (isBeside ? near(first, 0, 2) : near(first, 1, 0)) !== ' ',
  );
  const regions = regionsOf(labels);
  if (!regions || rulesProblems({ size, regions }).length > 0) return undefined;
  const cells = labels.map((_, cell) => near(cell, 0, 0).trim());
  return withRules(readSquare(cells, line), { size, regions });
}
