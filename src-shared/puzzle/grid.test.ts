import { expect, test } from 'vitest';
import { boxOf } from '../classic/cells.ts';
import { HOUSES, PEERS } from '../classic/houses.ts';
import { randomTransform, transformed } from '../classic/transform.ts';
import { createRandom } from '../random.ts';
import { candidatesOf, digitsOf, lowestDigit, maskOf } from './candidates.ts';
import { cellName } from './cells.ts';
import { filledCount, gridOf, gridStringOf, repeatedCells } from './grid.ts';
import { CLASSIC } from './layout.ts';

const FULL = '123456789456789123789123456234567891567891234891234567345678912678912345912345678';

test('cells and houses are named as people count them', () => {
  expect([cellName(CLASSIC, 11), boxOf(33)]).toEqual(['r2c3', 5]);
  expect(HOUSES[22]).toEqual([30, 31, 32, 39, 40, 41, 48, 49, 50]);
  expect(PEERS.every((peers) => peers.length === 20)).toBe(true);
});

test('a line reads back the same', () => {
  const line = `.9${FULL.slice(2)}`;
  expect(gridStringOf(gridOf(line))).toBe(line);
  expect(filledCount(gridOf(line))).toBe(80);
});

test('both cells of a repeat are named', () => {
  expect(repeatedCells(CLASSIC, gridOf('11'.padEnd(81, '.')))).toEqual([0, 1]);
  expect(repeatedCells(CLASSIC, gridOf(FULL))).toEqual([]);
});

test('candidates leave out the digits of peers', () => {
  const candidates = candidatesOf(CLASSIC, gridOf('.2345678..9'.padEnd(81, '.')));
  expect(digitsOf(candidates[0])).toEqual([1]);
  expect(digitsOf(candidates[8])).toEqual([1, 9]);
  expect(candidates[1]).toBe(0);
  expect(lowestDigit(maskOf([7, 4]))).toBe(4);
});

test('a transform keeps a grid valid and changes its look', () => {
  const random = createRandom(1);
  const lines = new Set();
  for (let round = 0; round < 50; round++) {
    const grid = transformed(gridOf(FULL), randomTransform(random));
    expect([filledCount(grid), repeatedCells(CLASSIC, grid)]).toEqual([81, []]);
    lines.add(gridStringOf(grid));
  }
  expect(lines.size).toBe(50);
});
