import { expect, test } from 'vitest';
import { createRandom } from '../random.ts';
import { candidatesOf, digitsOf, lowestDigit, maskOf } from './candidates.ts';
import { boxOf, cellName, cellWords } from './cells.ts';
import { filledCount, gridOf, lineOf, repeatedCells } from './grid.ts';
import { inGuise, randomGuise } from './guise.ts';
import { HOUSES, houseWords, PEERS } from './houses.ts';

const FULL = '123456789456789123789123456234567891567891234891234567345678912678912345912345678';

test('cells and houses are named as people count them', () => {
  expect([cellName(11), cellWords(80), boxOf(33)]).toEqual(['r2c3', 'row 9, column 9', 5]);
  expect([0, 17, 22].map(houseWords)).toEqual(['row 1', 'column 9', 'box 5']);
  expect(HOUSES[22]).toEqual([30, 31, 32, 39, 40, 41, 48, 49, 50]);
  expect(PEERS.every((peers) => peers.length === 20)).toBe(true);
});

test('a line reads back the same', () => {
  const line = `.9${FULL.slice(2)}`;
  expect(lineOf(gridOf(line))).toBe(line);
  expect(filledCount(gridOf(line))).toBe(80);
});

test('both cells of a repeat are named', () => {
  expect(repeatedCells(gridOf('11'.padEnd(81, '.')))).toEqual([0, 1]);
  expect(repeatedCells(gridOf(FULL))).toEqual([]);
});

test('candidates leave out the digits of peers', () => {
  const candidates = candidatesOf(gridOf('.2345678..9'.padEnd(81, '.')));
  expect(digitsOf(candidates[0])).toEqual([1]);
  expect(digitsOf(candidates[8])).toEqual([1, 9]);
  expect(candidates[1]).toBe(0);
  expect(lowestDigit(maskOf([7, 4]))).toBe(4);
});

test('a guise keeps a grid valid and changes its look', () => {
  const random = createRandom(1);
  const lines = new Set();
  for (let round = 0; round < 50; round++) {
    const grid = inGuise(gridOf(FULL), randomGuise(random));
    expect([filledCount(grid), repeatedCells(grid)]).toEqual([81, []]);
    lines.add(lineOf(grid));
  }
  expect(lines.size).toBe(50);
});
