import { SAMPLES } from '../../testing/samples.ts';
import type { Booklet, PrintedPuzzle } from '../booklet.ts';

export const PUZZLE: PrintedPuzzle = {
  givens: SAMPLES.hard.givens,
  solution: SAMPLES.hard.solution,
  level: 'hard',
};

export const sampleBooklet = (count: number, changes: Partial<Booklet>): Booklet => ({
  title: 'Sudoku',
  paper: 'a4',
  perPage: 1,
  levels: true,
  answers: false,
  largePrint: false,
  handouts: false,
  firstNumber: 1,
  cover: false,
  rulesPage: false,
  bothSides: false,
  puzzles: Array<PrintedPuzzle>(count).fill(PUZZLE),
  ...changes,
});
