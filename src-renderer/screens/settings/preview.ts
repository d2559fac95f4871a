import { maskOf } from '../../../src-shared/puzzle/candidates.ts';
import { CLASSIC, layoutOf, type Layout } from '../../../src-shared/puzzle/layout.ts';
import type { Settings } from '../../../src-shared/settings.ts';
import { plainCells, type CellView } from '../../board/cell-view.ts';

const GIVENS = '4.273.....8...5...79..41...5....2..4.2.....8.1..8....3...59..71...4...3.....835.6';
const DIGITS = '412738....8...5...79..41...5..9.2..4.2.....8.1..8....3...59..71...4..33.....835.6';
const WRONG = [30, 69];

const JOTTINGS: Readonly<Record<number, Partial<CellView>>> = {
  9: { centre: maskOf([3, 6]), colour: 4 },
  37: { colour: 3 },
  38: { corner: maskOf([3, 4, 7]), colour: 1 },
  47: { corner: maskOf([4, 7, 9]) },
};

const CAGES = [
  { sum: 11, cells: [6, 7] },
  { sum: 16, cells: [8, 17] },
  { sum: 7, cells: [15, 24] },
  { sum: 11, cells: [16, 25, 26] },
];

/** It has a few cages while there are tints to show. */
export const previewLayout = ({ tintedCages }: Settings): Layout =>
  tintedCages ? layoutOf({ ...CLASSIC.rules, cages: CAGES }) : CLASSIC;

/** A game in progress with a little of everything: notes, colours, a repeat and a wrong digit. */
export const previewCells = (mistakes: Settings['mistakes']): CellView[] =>
  plainCells(CLASSIC, GIVENS, DIGITS).map((view, cell) => ({
    ...view,
    ...JOTTINGS[cell],
    repeated: view.repeated && mistakes !== 'never',
    wrong: WRONG.includes(cell) && mistakes === 'at-once',
  }));
