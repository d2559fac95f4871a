import { describe, expect, test } from 'vitest';
import { boxOf, CELLS } from '../../../src-shared/classic/cells.ts';
import { EMPTY_GRID_STRING } from '../../../src-shared/classic/grid.ts';
import { mapCorners, type Quad } from '../../../src-shared/scan/geometry.ts';
import type { Picture } from '../../../src-shared/scan/picture.ts';
import { range } from '../../../src-shared/scan/statistics.ts';
import { SAMPLES } from '../../../src-shared/testing/samples.ts';
import { saying } from '../../../src-shared/testing/saying.ts';
import { reviewCorners, reviewImage, scanImage } from './scan-image.ts';
import { fileOf, photograph, type Shot } from './testing/camera.ts';
import { drawPage, gridSvg } from './testing/draw.ts';

const { givens: clues, solution } = SAMPLES.medium;
const scan = async (picture: Picture) => scanImage(await fileOf(picture, 'png'));
const only = (puzzle: string, attempt = puzzle) => [expect.objectContaining({ puzzle, attempt })];

describe('a photo', () => {
  test.each<[string, Shot]>([
    ['on its side', { degrees: 90 }],
    ['upside down', { degrees: 183 }],
    ['at a slant', { degrees: 315 }],
    ['steeply tilted', { tilt: 0.45, degrees: -8 }],
    ['of a curved page in shadow', { curve: 0.04, shadow: 0.6, degrees: 5 }],
    ['that is small, blurred and grainy', { width: 400, blur: 3, noise: 10 }],
  ])('%s is read', async (_, shot) => {
    expect(await scan(photograph(await drawPage(gridSvg({ clues })), shot))).toEqual(only(clues));
  });

  test.each(['jpeg', 'webp'] as const)('is read from %s', async (format) => {
    const photo = photograph(await drawPage(gridSvg({ clues })), { width: 500, degrees: 4 });
    expect(await scanImage(await fileOf(photo, format))).toEqual(only(clues));
  });

  test('of shaded boxes on a black ground is read', async () => {
    const shaded = CELLS.filter((cell) => boxOf(cell) % 2 === 1);
    const page = await drawPage(gridSvg({ clues, shaded }), { paper: '#1c1c1e' });
    expect(await scan(photograph(page, { degrees: 7 }))).toEqual(only(clues));
  });

  test('that shows only the lines between the boxes is read', async () => {
    const page = await drawPage(gridSvg({ clues, lines: 'boxes' }));
    expect(await scan(photograph(page, { degrees: 20, tilt: 0.2 }))).toEqual(only(clues));
  });

  test('keeps handwriting apart from print, mistakes and all', async () => {
    const answers = [...solution].with(2, '5').with(3, '3').with(5, '.').join('');
    const page = await drawPage(gridSvg({ clues, answers }));
    const photo = photograph(page, { degrees: 262, tilt: 0.2, shadow: 0.3 });
    expect(await scan(photo)).toEqual(only(clues, answers));
  });

  test('of digits that make no puzzle is read as it stands', async () => {
    const nonsense = clues.replaceAll('8', '3');
    expect(await scan(photograph(await drawPage(gridSvg({ clues: nonsense })), {}))).toEqual(
      only(nonsense),
    );
  });
});

describe('a screenshot', () => {
  test.each([false, true])('gives typed answers and no notes (dark: %s)', async (dark) => {
    const answers = solution.slice(0, 45) + clues.slice(45);
    const grid = gridSvg({ clues, answers, typed: true, notes: true, dark, shaded: [0, 2, 47] });
    const page = await drawPage(grid, { paper: dark ? '#16181d' : '#ffffff' });
    expect(await scan(page)).toEqual(only(clues, answers));
  });

  test('cropped inside the border is read', async () => {
    const page = await drawPage(gridSvg({ clues, left: -4, top: -4, size: 558 }));
    expect(await scan(page)).toEqual(only(clues));
  });
});

test('each grid on a page is read, the largest first and the solution last', async () => {
  const grids = [
    gridSvg({ clues: solution, left: 480, top: 340, size: 280 }),
    gridSvg({ clues: SAMPLES.hard.givens, left: 480, top: 30, size: 280 }),
    gridSvg({ clues, left: 30, top: 30, size: 430 }),
  ];
  const readings = await scan(await drawPage(grids.join(''), { width: 800, height: 650 }));
  expect(readings.map(({ puzzle }) => puzzle)).toEqual([clues, SAMPLES.hard.givens, solution]);
});

test('a grid that is no puzzle is not offered beside one that is', async () => {
  const grids = [gridSvg({ clues: '81.'.repeat(27) }), gridSvg({ clues, left: 540, size: 300 })];
  expect(await scan(await drawPage(grids.join(''), { width: 880 }))).toEqual(only(clues));
});

test.each([
  ['blank paper', ''],
  ['an empty grid', gridSvg({ clues: EMPTY_GRID_STRING })],
  ['two thirds of a grid', gridSvg({ clues, left: 250 })],
  [
    'squared paper',
    range(28)
      .map((at) => `<path d="M${at * 20} 0v550M0 ${at * 20}h550" stroke="grey"/>`)
      .join(''),
  ],
])('%s holds no Sudoku', async (_, content) => {
  await expect(scan(await drawPage(content))).rejects.toThrow(saying('No Sudoku was found'));
});

describe('marked corners', () => {
  const square = (near: number, far: number): Quad => [
    { x: near, y: near },
    { x: far, y: near },
    { x: far, y: far },
    { x: near, y: far },
  ];

  test('read a grid that has no lines to find', async () => {
    const file = await fileOf(await drawPage(gridSvg({ clues, lines: 'none' })), 'png');
    expect((await reviewImage(file)).grids).toEqual([]);
    expect((await reviewCorners(file, square(0.09, 0.91))).puzzle).toBe(clues);
  });

  test('need only be near: they settle on the lines', async () => {
    const file = await fileOf(await drawPage(gridSvg({ clues })), 'png');
    const { puzzle, corners } = await reviewCorners(file, square(0.12, 0.93));
    expect(puzzle).toBe(clues);
    const rounded = mapCorners(corners, ({ x, y }) => ({
      x: Math.round(x * 55),
      y: Math.round(y * 55),
    }));
    expect(rounded).toEqual(square(5, 50));
  });

  test('that cross are refused', async () => {
    const [a, b, c, d] = square(0.1, 0.9);
    await expect(reviewCorners(new Uint8Array(), [a, c, b, d])).rejects.toThrow(
      saying('no sides crossing'),
    );
  });
});
