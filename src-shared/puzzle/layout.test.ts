import { expect, test } from 'vitest';
import { cellName } from './cells.ts';
import { CLASSIC, layoutOf, type HouseKind, type Layout } from './layout.ts';

const housesOfKind = (layout: Layout, kind: HouseKind) =>
  layout.houses.filter((_, house) => layout.kindOf(house) === kind);

test.each([
  [4, 2, 2],
  [6, 2, 3],
  [8, 2, 4],
  [9, 3, 3],
  [12, 3, 4],
  [16, 4, 4],
])('the boxes of size %i are %i high and %i wide, in reading order', (size, height, width) => {
  const layout = layoutOf({ size });
  expect(layout.houses).toHaveLength(3 * size);
  for (const cell of layout.cells) {
    const band = Math.floor(layout.rowOf(cell) / height);
    const stack = Math.floor(layout.columnOf(cell) / width);
    expect(layout.numberOf(layout.regionOf(cell))).toBe(band * (size / width) + stack + 1);
    expect(layout.peers[cell]).toHaveLength(2 * (size - 1) + (height - 1) * (width - 1));
  }
});

test('regions take the place of boxes', () => {
  const layout = layoutOf({ size: 4, regions: '1112132233423444' });
  expect(housesOfKind(layout, 'box')).toEqual([]);
  expect(housesOfKind(layout, 'region')[0]).toEqual([0, 1, 2, 4]);
  expect([layout.sees(2, 4), layout.sees(0, 5)]).toEqual([true, false]);
});

test('diagonals and windows are further houses', () => {
  const layout = layoutOf({ size: 9, diagonals: true, windows: true });
  const firstCells = (kind: HouseKind) =>
    housesOfKind(layout, kind).map(([cell]) => cellName(layout, cell));
  expect(firstCells('diagonal')).toEqual(['r1c1', 'r1c9']);
  expect(firstCells('window')).toEqual(['r2c2', 'r2c6', 'r6c2', 'r6c6']);
  expect(layout.housesOf[40]).toEqual([4, 13, 22, 27, 28]);
});

test('the cells of a cage are peers', () => {
  const layout = layoutOf({ size: 9, cages: [{ sum: 6, cells: [2, 3, 12] }] });
  expect([layout.sees(2, 12), CLASSIC.sees(2, 12), layout.sees(2, 2)]).toEqual([
    true,
    false,
    false,
  ]);
});

test('equal rules give the same layout', () => {
  const cages = [
    { sum: 3, cells: [0, 1] },
    { sum: 7, cells: [2, 3] },
  ];
  expect(layoutOf({ size: 4, cages })).toBe(layoutOf({ size: 4, cages: cages.toReversed() }));
  expect(layoutOf({ size: 4, cages })).not.toBe(layoutOf({ size: 4 }));
  expect(layoutOf({ size: 9, diagonals: false, cages: [] })).toBe(CLASSIC);
});
