import { describe, expect, it } from 'vitest';
import { gridOf, type Grid } from '../../puzzle/grid.ts';
import { createRandom } from '../../random.ts';
import { countSolutions } from '../../testing/count-solutions.ts';
import { plantMove, plantTypo, SLIP_KINDS } from '../../testing/plant-typos.ts';
import { IMPROPER, SAMPLES } from '../../testing/samples.ts';
import { CELLS, DIGITS } from '../cells.ts';
import { generate } from '../generator/generate.ts';
import { emptyGrid } from '../grid.ts';
import { findTypos } from './typos.ts';
import { verdictOf } from './verdict.ts';

const isProper = (grid: Grid) => verdictOf(grid).status === 'unique';
const puzzles = Array.from({ length: 60 }, (_, seed) => generate({ level: 'hard', seed }).givens);

describe('findTypos', () => {
  it.each(Object.entries(IMPROPER))('lists every mending change of a grid found %s', (_, line) => {
    const grid = gridOf(line);
    const mending = CELLS.flatMap((cell) =>
      [0, ...DIGITS].map((digit) => ({ cell, digit })),
    ).filter(({ cell, digit }) => countSolutions(grid.with(cell, digit)) === 1);
    const { suspects } = findTypos(grid);
    expect(mending).not.toHaveLength(0);
    expect(suspects.toSorted((a, b) => a.cell - b.cell || a.digit - b.digit)).toEqual(mending);
    expect(grid).toEqual(gridOf(line));
  });

  it.each(SLIP_KINDS)(
    'always lists a planted %s clue, and mostly among the first three',
    (kind) => {
      const random = createRandom(kind);
      const ranks = puzzles
        .map((givens) => plantTypo(givens, kind, random))
        .filter(({ typed }) => !isProper(typed))
        .map(({ typed, cure }) =>
          findTypos(typed).suspects.findIndex(
            ({ cell, digit }) => cell === cure.cell && digit === cure.digit,
          ),
        );
      expect(ranks).not.toContain(-1);
      expect(ranks.filter((rank) => rank < 3).length).toBeGreaterThan(0.85 * ranks.length);
    },
  );

  it('puts ahead the move that restores the symmetry', () => {
    const random = createRandom('moves');
    const planted = puzzles.map((givens) => plantMove(givens, random));
    const noticed = planted.filter(({ typed }) => !isProper(typed));
    expect(noticed.length).toBeGreaterThan(40);
    for (const { typed, cure } of noticed) {
      // Moving the clue's partner instead restores it as well.
      expect(findTypos(typed).ranked.slice(0, 2)).toContainEqual(cure);
    }
  });

  it('finds a clue that slipped round the end of a row', () => {
    const hard = gridOf(SAMPLES.hard.givens);
    expect([hard[35], hard[36]]).toEqual([4, 0]);
    expect(findTypos(hard.with(35, 0).with(36, 4)).moves[0]).toEqual({
      from: 36,
      to: 35,
      digit: 4,
    });
  });

  it('mends a full grid with one wrong digit', () => {
    const typed = gridOf(SAMPLES.easy.solution).with(0, 9);
    expect(findTypos(typed).suspects).toEqual([
      { cell: 0, digit: 5 },
      { cell: 0, digit: 0 },
    ]);
  });

  it('suspects nothing in a proper puzzle, nor in a grid that no one change mends', () => {
    const none = { suspects: [], moves: [], ranked: [] };
    expect(findTypos(gridOf(SAMPLES.hard.givens))).toEqual(none);
    expect(findTypos(emptyGrid())).toEqual(none);
    expect(findTypos(new Uint8Array(81).fill(5))).toEqual(none);
  });
});
