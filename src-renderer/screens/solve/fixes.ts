import type { Faulty } from '../../../src-shared/ipc/solve.ts';
import type { Candidate, Cell } from '../../../src-shared/puzzle/cells.ts';
import { digitAt, type GridString } from '../../../src-shared/puzzle/grid.ts';
import type { Layout } from '../../../src-shared/puzzle/layout.ts';
import { cellText } from '../../../src-shared/text/places.ts';
import { capitalised } from '../../../src-shared/text/wording.ts';

/** One way to fix the clues, for the user to weigh against their paper. */
export interface Fix {
  readonly where: string;
  readonly what: string;
  readonly action: string;
  /** The cells to compare with the paper. */
  readonly marked: readonly Cell[];
  readonly changes: readonly Candidate[];
}

/** Every way to fix the clues, likeliest first. */
export const fixesOf = (layout: Layout, givens: GridString, { fixes }: Faulty): Fix[] =>
  fixes.map(({ puzzle, compare }) => {
    const changes = layout.cells
      .filter((cell) => puzzle[cell] !== givens[cell])
      .map((cell) => ({ cell, digit: digitAt(puzzle, cell) }));
    const run = (clues: GridString): string => compare.map((cell) => clues[cell]).join('');
    return {
      where: capitalised(cellText(layout, compare[0])),
      what: `${run(givens)} → ${run(puzzle)}`,
      action: `Use ${run(puzzle)}`,
      marked: compare,
      changes,
    };
  });
