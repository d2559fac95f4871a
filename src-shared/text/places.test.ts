import { expect, test } from 'vitest';
import { CLASSIC, layoutOf } from '../puzzle/layout.ts';
import { cellsText, cellText, housesText, houseText, shortCellsText } from './places.ts';

test('a cell is named by its row and column, at any size', () => {
  expect(cellText(CLASSIC, 11)).toBe('row 2, column 3');
  expect(cellText(layoutOf({ size: 6 }), 11)).toBe('row 2, column 6');
  expect(shortCellsText(layoutOf({ size: 16 }), [255, 9], 'or')).toBe('r1c10 or r16c16');
});

test('every kind of house has a name', () => {
  const mixed = layoutOf({ size: 9, diagonals: true, windows: true });
  expect([0, 17, 22, 27, 28, 32].map((house) => houseText(mixed, house))).toEqual([
    'row 1',
    'column 9',
    'the centre box',
    'the diagonal from the top left',
    'the diagonal from the top right',
    'window 4',
  ]);
  expect(houseText(layoutOf({ size: 4, regions: '1112122233343444' }), 9)).toBe('region 2');
});

test('a box is named by where it is, up to three a side', () => {
  const boxName = (size, cell) => houseText(layoutOf({ size }), layoutOf({ size }).regionOf(cell));
  expect([boxName(9, 72), boxName(6, 17), boxName(4, 15), boxName(12, 3 * 12 + 4)]).toEqual([
    'the bottom-left box',
    'the middle-right box',
    'the bottom-right box',
    'box 5',
  ]);
});

test('houses of one kind share their noun', () => {
  expect(housesText(CLASSIC, [3, 0])).toBe('rows 1 and 4');
  expect(housesText(CLASSIC, [18, 19])).toBe('the top-left and top-middle boxes');
  expect(housesText(CLASSIC, [10, 13], 'or')).toBe('column 2 or 5');
  expect(housesText(CLASSIC, [19, 0])).toBe('row 1 and the top-middle box');
});

test('cells are named by the line that they share', () => {
  expect(cellsText(CLASSIC, [4, 1], 'or')).toBe('row 1, column 2 or 5');
  expect(cellsText(CLASSIC, [0, 9, 18])).toBe('column 1, rows 1, 2 and 3');
  expect(cellsText(CLASSIC, [0, 10])).toBe('row 1, column 1, and row 2, column 2');
});
