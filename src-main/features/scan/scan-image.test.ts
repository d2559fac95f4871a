import { describe, expect, test } from 'vitest';
import { boxOf, CELLS, columnOf, rowOf } from '../../../src-shared/classic/cells.ts';
import { EMPTY_GRID_STRING } from '../../../src-shared/classic/grid.ts';
import { maskOf } from '../../../src-shared/puzzle/candidates.ts';
import { symbolOf } from '../../../src-shared/puzzle/cells.ts';
import { createRandom } from '../../../src-shared/random.ts';
import { mapCorners, type Quad } from '../../../src-shared/scan/geometry.ts';
import type { Picture } from '../../../src-shared/scan/picture.ts';
import { range } from '../../../src-shared/scan/statistics.ts';
import { SAMPLES } from '../../../src-shared/testing/samples.ts';
import { saying } from '../../../src-shared/testing/saying.ts';
import { reviewCorners, reviewImage, scanImage } from './scan-image.ts';
import { fileOf, photograph, type Shot } from './testing/camera.ts';
import { drawPage, gridSvg, handwritten, ruled, typeset } from './testing/draw.ts';
import { screenshot, THEMES } from './testing/screens.ts';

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

describe('a page that was worked on', () => {
  const answers = solution.slice(0, 36) + clues.slice(36);
  const blanks = CELLS.filter((cell) => answers[cell] === '.');
  const write = (digit: number, cell: number, right = 0, down = 0, pen = {}) =>
    handwritten(
      digit,
      columnOf(cell) + 0.5 + right,
      rowOf(cell) + 0.5 + down,
      createRandom(cell),
      pen,
    );
  const read = async (marks: string[], written = answers) => {
    const page = await drawPage(gridSvg({ clues, answers: written, marks: marks.join('') }));
    return (await scan(photograph(page, { degrees: 3, shadow: 0.2 })))[0];
  };

  test('has notes that are never answers, wherever they stand', async () => {
    const small = { size: 0.5 };
    const [corner, foot, middle, lone] = blanks;
    const reading = await read([
      write(2, corner, -0.28, -0.25, small) + write(5, corner, 0, -0.25, small),
      [3, 6, 8].map((note, at) => write(note, foot, 0.28 * (at - 1), 0.25, small)).join(''),
      write(4, middle, -0.15, 0, small) + write(7, middle, 0.15, 0, small),
      write(9, lone, 0.28, -0.25, small),
      write(3, clues.indexOf('.'), -0.34, -0.3, { size: 0.35 }),
    ]);
    expect(reading).toMatchObject({ puzzle: clues, attempt: answers });
    expect(reading.notes).toEqual([
      { cell: corner, digits: maskOf([2, 5]) },
      { cell: foot, digits: maskOf([3, 6, 8]) },
      { cell: middle, digits: maskOf([4, 7]) },
      { cell: lone, digits: maskOf([9]) },
    ]);
  });

  test('has no answers where they were rubbed out, or print shows through', async () => {
    const mirrored = (cell: number) =>
      `<g transform="translate(${columnOf(cell) + 0.5} ${rowOf(cell)}) scale(-1 1)">
        ${typeset(1 + (cell % 9), 0, 0.5, 0.7, '#d8d5cd')}</g>`;
    const traces = blanks.map((cell, at) =>
      at % 4 === 0 ? write(1 + (cell % 9), cell, 0, 0, { ink: '#e0ddd6' }) : mirrored(cell),
    );
    expect(await read(traces)).toMatchObject({ puzzle: clues, attempt: answers, notes: [] });
  });

  test('in faint pencil has its answers', async () => {
    const faint = CELLS.filter((cell) => clues[cell] === '.').map((cell) =>
      write(Number(solution[cell]), cell, 0, 0, { ink: '#c0beb8' }),
    );
    expect(await read(faint, clues)).toMatchObject({ puzzle: clues, attempt: solution });
  });

  test('is flagged where a digit is crossed out or written over', async () => {
    const [struck, over] = blanks;
    const cross = `<path transform="translate(${columnOf(struck)} ${rowOf(struck)})"
      d="M.2 .2L.8 .8M.8 .2L.2 .8" stroke="#23379b" stroke-width=".05"/>`;
    const { doubts } = await read([write(5, struck) + cross, write(3, over) + write(4, over)]);
    expect(doubts).toEqual([struck, over].map((cell) => ({ cell, reason: 'crossed' })));
  });
});

describe('other ruled lines', () => {
  test('do not make a 9×9 of a grid too large to read', async () => {
    const [size, across, down] = [25, 5, 5];
    const symbols = range(size * size).map((cell) => {
      const [x, y] = [cell % size, Math.floor(cell / size)];
      const digit = 1 + ((x + across * y + Math.floor(y / down)) % size);
      return (cell * cell) % 7 < 3 && digit <= 16
        ? typeset(symbolOf(digit), x + 0.5, y + 0.5, 0.7, '#000')
        : '';
    });
    const lines = ruled(size, 1, 1, '#777', 0.03) + ruled(size, across, down, '#000', 0.08);
    const page = await drawPage(
      `<g transform="translate(25 25) scale(${700 / size})">${lines}${symbols.join('')}</g>`,
      { width: 750, height: 750 },
    );
    await expect(scan(page)).rejects.toThrow(saying('4 to 16 cells'));
  });

  test('do not hide a 9×9 in a spreadsheet', async () => {
    const labels = range(9).map((at) => typeset(at + 1, 0.5, at + 1.5, 0.6, '#000'));
    const sheet = `<g transform="scale(50)">${ruled(11, 1, 1, '#77777a', 0.025)}${labels.join('')}</g>`;
    expect(await scan(await drawPage(sheet + gridSvg({ clues })))).toEqual(only(clues));
  });
});

describe('a screenshot', () => {
  const attempt = solution.slice(0, 45) + clues.slice(45);
  const notes = CELLS.filter((cell) => attempt[cell] === '.' && cell % 2 === 0).map((cell) => ({
    cell,
    digits: maskOf(range(1 + (cell % 3)).map((at) => 1 + ((cell + 4 * at) % 9))),
  }));
  const game = { puzzle: clues, attempt, notes, selected: clues.search(/\d/) };

  test.each([
    'navy and blue',
    'orange highlights',
    'shaded clues',
    'bold clues',
    'solid selection',
    'dark',
  ] as const)('in the theme "%s" gives clues, typed answers and notes', async (name) => {
    const [reading] = await scan(await screenshot(game, THEMES[name], 64));
    expect(reading).toMatchObject({ puzzle: clues, attempt, notes });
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
