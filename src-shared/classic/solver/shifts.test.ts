import { expect, test } from 'vitest';
import { gridOf } from '../../puzzle/grid.ts';
import { SAMPLES } from '../../testing/samples.ts';
import { findShifts } from './shifts.ts';

const { givens } = SAMPLES.expert;
const meantBy = (typed) => findShifts(gridOf(typed)).map((shift) => shift.meant);

test('a blank left out puts the rest of the grid a cell early', () => {
  const typed = `${givens.slice(0, 20)}${givens.slice(21)}.`;
  expect(findShifts(gridOf(typed))[0]).toEqual({
    from: 22,
    clues: 20,
    by: 1,
    meant: givens,
    isProper: true,
  });
});

test('a blank too many puts the rest a cell late', () => {
  const evil = SAMPLES.evil.givens;
  expect(meantBy(`${evil.slice(0, 28)}.${evil.slice(28, 80)}`)).toContain(evil);
});

test('a miscount may end with its row', () => {
  expect(givens.slice(36, 45)).toBe('.568.724.');
  expect(meantBy(`${givens.slice(0, 36)}568.724..${givens.slice(45)}`)).toContain(givens);
});

test('a clue left out is shifted back as a blank, to be found next', () => {
  const hard = SAMPLES.hard.givens;
  expect(findShifts(gridOf(`${hard.slice(1)}.`))).toContainEqual(
    expect.objectContaining({ meant: `.${hard.slice(1)}`, isProper: false }),
  );
});
