import { describe, expect, it } from 'vitest';
import { gridOf } from '../../../puzzle/grid.ts';
import { createRandom } from '../../../random.ts';
import { countSolutions } from '../../../testing/count-solutions.ts';
import { IMPROPER, SAMPLES } from '../../../testing/samples.ts';
import { CELLS, DIGITS } from '../../cells.ts';
import { generate } from '../../generator/generate.ts';
import { emptyGrid } from '../../grid.ts';
import { PLANT_KINDS, PLANTS, restores } from '../../testing/plant-typos.ts';
import { findTypos } from './find.ts';
import { isProper } from './repair.ts';

const fixesOf = (line: string) => findTypos(gridOf(line)).fixes;
const rowOf = (row: number) => CELLS.slice(row * 9, row * 9 + 9);
const { givens } = SAMPLES.expert;
const hard = SAMPLES.hard.givens;

describe('findTypos', () => {
  it.each(Object.entries(IMPROPER))('lists every mending change of a grid found %s', (_, line) => {
    const grid = gridOf(line);
    const mending = CELLS.flatMap((cell) =>
      [0, ...DIGITS].map((digit) => ({ cell, digit })),
    ).filter(({ cell, digit }) => countSolutions(grid.with(cell, digit)) === 1);
    const { fixes } = findTypos(grid);
    const single = fixes
      .filter((fix) => fix.kind === 'wrong' || fix.kind === 'missed' || fix.kind === 'extra')
      .map(({ cell, puzzle }) => ({ cell, digit: gridOf(puzzle)[cell] }));
    expect(mending).not.toHaveLength(0);
    expect(single.sort((a, b) => a.cell - b.cell || a.digit - b.digit)).toEqual(mending);
    expect(new Set(fixes.map(({ puzzle }) => puzzle)).size).toBe(fixes.length);
    for (const { puzzle } of fixes) expect(countSolutions(gridOf(puzzle))).toBe(1);
    expect(grid).toEqual(gridOf(line));
  });

  const puzzles = Array.from({ length: 30 }, (_, seed) => generate({ level: 'hard', seed }).givens);

  it.each(PLANT_KINDS)('always undoes a planted %s, and mostly among the first four', (kind) => {
    const random = createRandom(kind);
    const ranks = puzzles.flatMap((puzzle) => {
      const typed = PLANTS[kind](puzzle, random);
      if (isProper(typed)) return [];
      return findTypos(typed).fixes.findIndex((fix) => restores(fix, puzzle));
    });
    expect(ranks).not.toContain(-1);
    expect(ranks.filter((rank) => rank < 4).length).toBeGreaterThan(0.85 * ranks.length);
  });

  it('finds a clue that slipped round the end of a row', () => {
    expect(hard.slice(35, 37)).toBe('4.');
    const [fix] = fixesOf(`${hard.slice(0, 35)}.4${hard.slice(37)}`);
    expect(fix).toMatchObject({ kind: 'moved', from: 36, to: 35, digit: 4, puzzle: hard });
  });

  it('finds two clues swapped across blanks', () => {
    expect(givens.slice(0, 9)).toBe('1.45..8..');
    expect(fixesOf(`1.48..5..${givens.slice(9)}`)[0]).toEqual({
      kind: 'swapped',
      first: 3,
      second: 6,
      puzzle: givens,
      compare: [3, 6],
      retype: [],
    });
  });

  it.each([
    ['a blank left out', `568.724.${givens.slice(45)}.`, { kind: 'skipped-cell', digit: 0 }],
    ['a clue left out', `.58.724.${givens.slice(45)}.`, { cell: 38, digit: 6 }],
    ['a blank left out of one row', `568.724..${givens.slice(45)}`, { digit: 0, clues: 6 }],
    ['a clue left out of one row', `.58.724..${givens.slice(45)}`, { digit: 6, clues: 4 }],
    ['a clue typed twice', `.5668.724.${givens.slice(45, 80)}`, { kind: 'extra-cell', cell: 39 }],
    ['a blank too many in one row', `..568.724${givens.slice(45)}`, { kind: 'extra-cell' }],
  ])('shifts the clues back after %s', (_, rest, slip) => {
    expect(fixesOf(givens.slice(0, 36) + rest)[0]).toMatchObject({ ...slip, puzzle: givens });
  });

  it('makes room for a skipped row, and asks for it', () => {
    const blanks = '.'.repeat(9);
    expect(fixesOf(givens.slice(0, 9) + givens.slice(18) + blanks)[0]).toEqual({
      kind: 'skipped-row',
      row: 1,
      puzzle: givens.slice(0, 9) + blanks + givens.slice(18),
      compare: rowOf(1),
      retype: rowOf(1),
    });
  });

  it.each([givens.slice(9, 18), '.........'])('takes out the extra row %s', (extra) => {
    expect(fixesOf(givens.slice(0, 18) + extra + givens.slice(18, 72))[0]).toMatchObject({
      kind: 'extra-row',
      row: 2,
      puzzle: givens.slice(0, 72).padEnd(81, '.'),
      retype: rowOf(8),
    });
  });

  it('implicates a clue with two twins but not the twins, and both clues of a lone pair', () => {
    const line = ['5...5....', '', '', '....5....', '', '', '', '', '7.......7'];
    const grid = gridOf(line.map((row) => row.padEnd(9, '.')).join(''));
    expect(findTypos(grid).implicated).toEqual([4, 72, 80]);
  });

  it('mends a full grid with one wrong digit', () => {
    const { fixes } = findTypos(gridOf(SAMPLES.easy.solution).with(0, 9));
    expect(fixes[0]).toMatchObject({ kind: 'wrong', cell: 0, typed: 9, digit: 5 });
  });

  it('offers nothing for a proper puzzle, nor for a grid that no one slip explains', () => {
    expect(findTypos(gridOf(hard))).toEqual({ fixes: [], implicated: [] });
    expect(findTypos(emptyGrid()).fixes).toEqual([]);
    expect(findTypos(new Uint8Array(81).fill(5)).fixes).toEqual([]);
  });
});
