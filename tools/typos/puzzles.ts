// The puzzles that the ranking of fixes is fitted to and measured on. The two parts share none.
import { CELLS } from '../../src-shared/classic/cells.ts';
import { generate } from '../../src-shared/classic/generator/generate.ts';
import { verdictOf } from '../../src-shared/classic/solver/verdict.ts';
import { levelOf } from '../../src-shared/logic/level.ts';
import {
  filledCount,
  gridOf,
  gridStringOf,
  type Grid,
  type Puzzle,
} from '../../src-shared/puzzle/grid.ts';
import { CLASSIC } from '../../src-shared/puzzle/layout.ts';
import type { Level } from '../../src-shared/puzzle/levels.ts';
import type { Symmetry } from '../../src-shared/puzzle/puzzle-request.ts';
import { createRandom, shuffled, type Random } from '../../src-shared/random.ts';
import { dataTable, puzzleSet } from '../reference-data.ts';
import { photosOf } from '../training/photos.ts';

export type Part = 'fit' | 'measure';

/** Newspapers seldom print anything harder. */
const PAPER_LEVELS = ['easy', 'medium', 'hard'] as const;

function made(name: string, count: number, make: (level: Level, random: Random) => Grid): Grid[] {
  const random = createRandom(name);
  return Array.from({ length: count }, (_, nth) => make(PAPER_LEVELS[nth % 3], random));
}

const seedFrom = (random: Random): number => random.below(2 ** 31);

function minimalPuzzle(suits: (level: Level) => boolean, random: Random): Puzzle {
  for (;;) {
    const puzzle = generate({ level: 'any', seed: seedFrom(random) });
    if (suits(levelOf(CLASSIC, puzzle.givens, 'hard'))) return puzzle;
  }
}

function padded({ givens, solution }: Puzzle, clues: number, random: Random): Grid {
  const blanks = CELLS.filter((cell) => !givens[cell]);
  const added = shuffled(blanks, random).slice(0, Math.max(0, clues - filledCount(givens)));
  return givens.map((digit, cell) => (added.includes(cell) ? solution[cell] : digit));
}

/** Nonet's own, of which the easy and medium ones have clues to spare. */
export const generated = (part: Part, count: number, symmetry: Symmetry): Grid[] =>
  made(
    `${part} ${symmetry}`,
    count,
    (level, random) => generate({ level, symmetry, seed: seedFrom(random) }).givens,
  );

/** No symmetry. Easy has 38 clues, and medium and hard have none to spare. */
export const easyOrMinimal = (part: Part, count: number): Grid[] =>
  made(`${part} easy or minimal`, count, (level, random) => {
    const puzzle = minimalPuzzle((found) => found === level, random);
    return padded(puzzle, level === 'easy' ? 38 : 0, random);
  });

/** No symmetry, and any number of clues from 23 to 38. */
export const paddedAtRandom = (part: Part, count: number): Grid[] =>
  made(`${part} padded`, count, (_, random) => {
    const puzzle = minimalPuzzle((found) => found !== 'expert', random);
    return padded(puzzle, 23 + random.below(16), random);
  });

const halfOf = (part: Part, lines: readonly string[]): Grid[] =>
  lines.filter((_, nth) => nth % 2 === (part === 'fit' ? 0 : 1)).map(gridOf);

export const rated = (part: Part): Grid[] =>
  halfOf(
    part,
    dataTable('puzzles/rated.tsv').map(({ puzzle }) => puzzle),
  );

export const hardMinimal = (part: Part): Grid[] => halfOf(part, puzzleSet('top-1465'));

/** The puzzles in the photos of real newspapers. They are for measuring only. */
export const newspapers = (): Grid[] =>
  [...new Set(photosOf('printed').map(({ digits }) => gridStringOf(digits)))]
    .map(gridOf)
    .filter((givens) => verdictOf(givens).status === 'unique');
