import { expect, test } from 'vitest';
import { CLASSIC } from '../../src-shared/puzzle/layout.ts';
import { cellUnder, DRAG_REACH } from './pointer.ts';

const BOX = { left: 100, top: 50, width: 450, height: 450 };
const at = (clientX: number, clientY: number, reach?: number) =>
  cellUnder(CLASSIC, BOX, { clientX, clientY }, reach);

test('a press reaches every part of a cell, and nothing outside the board', () => {
  expect([at(100, 50), at(151, 101), at(549, 499)]).toEqual([0, 10, 80]);
  expect([at(99, 60), at(550, 60), at(110, 500)]).toEqual([undefined, undefined, undefined]);
});

test('a diagonal drag skips the corners of the cells beside it', () => {
  expect(at(153, 97, DRAG_REACH)).toBeUndefined();
  expect(at(170, 120, DRAG_REACH)).toBe(10);
});
