import { describe, expect, it } from 'vitest';
import { gridLinesOf, noteOffset, noteScale, outlinesOf } from './geometry.ts';
import { CLASSIC, layoutOf } from './layout.ts';

const written = (lines) => lines.map((points) => points.map(({ x, y }) => `${x},${y}`).join(' '));

describe('grid lines', () => {
  it('are thick around boxes of two rows by three columns', () => {
    const { thin, thick } = gridLinesOf(layoutOf({ size: 6 }));
    expect(written(thick).sort()).toEqual(
      ['0,0 0,6', '3,0 3,6', '6,0 6,6', '0,0 6,0', '0,2 6,2', '0,4 6,4', '0,6 6,6'].sort(),
    );
    expect(thin).toHaveLength(7);
  });

  it("follow a jigsaw's regions", () => {
    const { thin, thick } = gridLinesOf(layoutOf({ size: 4, regions: '1112312233423444' }));
    expect(written(thick).filter((line) => /^\d,1 \d,1$/.test(line))).toEqual([
      '0,1 1,1',
      '2,1 3,1',
    ]);
    expect(written(thin)).toEqual(expect.arrayContaining(['1,1 2,1', '3,1 4,1']));
  });
});

describe('an outline', () => {
  const outline = (cells, inset = 0) => written(outlinesOf(layoutOf({ size: 4 }), cells, inset));

  it('stays inside the cells, at inner corners too', () => {
    expect(outline([0, 1, 2, 3], 0.25)).toEqual(['3.75,0.25 3.75,0.75 0.25,0.75 0.25,0.25']);
    expect(outline([0, 4, 5], 0.25)).toEqual([
      '0.75,0.25 0.75,1.25 1.75,1.25 1.75,1.75 0.25,1.75 0.25,0.25',
    ]);
  });

  it('has a loop for each piece and each hole', () => {
    expect(outline([0, 5])).toEqual(['1,0 1,1 0,1 0,0', '2,1 2,2 1,2 1,1']);
    expect(outline([3, 4])).toHaveLength(2);
    expect(outline([0, 1, 2, 4, 6, 8, 9, 10])).toEqual(['3,0 3,3 0,3 0,0', '2,2 2,1 1,1 1,2']);
  });
});

describe('notes', () => {
  it('stand like a keypad on a classic board', () => {
    expect([1, 5, 6].map((digit) => noteOffset(CLASSIC, digit))).toEqual([
      { x: -0.29, y: -0.29 },
      { x: 0, y: 0 },
      { x: 0.29, y: 0 },
    ]);
  });

  it('are readable, apart and inside the cell at every size', () => {
    for (let size = 4; size <= 16; size++) {
      const layout = layoutOf({ size });
      const places = layout.digits.map((digit) => noteOffset(layout, digit));
      const gaps = places.flatMap((a, index) =>
        places.slice(0, index).map((b) => Math.hypot(a.x - b.x, a.y - b.y)),
      );
      expect(noteScale(layout)).toBeGreaterThanOrEqual(0.6);
      expect(Math.min(...gaps)).toBeGreaterThan(0.28 * noteScale(layout));
      expect(Math.max(...places.flatMap(({ x, y }) => [x, y].map(Math.abs)))).toBeLessThan(0.36);
    }
  });
});
