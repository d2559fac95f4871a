import { describe, expect, test } from 'vitest';
import { generatorFor } from '../../../src-shared/engines.ts';
import { maskOf } from '../../../src-shared/puzzle/candidates.ts';
import { sumCellOf } from '../../../src-shared/puzzle/cages.ts';
import { gridStringOf } from '../../../src-shared/puzzle/grid.ts';
import { KINDS, type Recipe } from '../../../src-shared/puzzle/kinds.ts';
import { CLASSIC, layoutOf } from '../../../src-shared/puzzle/layout.ts';
import { CLASSIC_RULES, type Rules } from '../../../src-shared/puzzle/rules.ts';
import type { Picture } from '../../../src-shared/scan/picture.ts';
import { readPicture, readWithin } from '../../../src-shared/scan/read-picture.ts';
import { SAMPLES } from '../../../src-shared/testing/samples.ts';
import { loadNetworks } from './network.ts';
import { photograph } from './testing/camera.ts';
import { drawVariant, type VariantStyle } from './testing/draw-variant.ts';
import { typeset } from './testing/draw.ts';

async function puzzleOf(recipe: Recipe) {
  const made = (await generatorFor(recipe)).generate({ level: 'easy', seed: 2 });
  const [clues, solution] = [made.givens, made.solution].map(gridStringOf);
  return { rules: made.rules, clues, solution };
}

const read = async (picture: Picture) => readPicture(picture, await loadNetworks());

/** Whatever the order of the cages, and the symbols of the regions. */
const meaningOf = (rules: Rules) => ({
  houses: layoutOf(rules).houses.map(String).sort(),
  cages: rules.cages?.map(({ sum, cells }) => `${sum}: ${cells.toSorted()}`).sort(),
});

async function expectReading(picture: Picture, rules: Rules, puzzle: string, attempt = puzzle) {
  const readings = await read(picture);
  expect(readings).toMatchObject([{ puzzle, attempt, notes: [] }]);
  expect(meaningOf(readings[0].rules)).toEqual(meaningOf(rules));
}

test.each<[string, Recipe, VariantStyle]>([
  ['a 4×4', KINDS['4x4'], {}],
  ['tall boxes', { size: 6, regions: '112233'.repeat(3) + '445566'.repeat(3) }, {}],
  ['a 12×12 with numbers', KINDS['12x12'], { symbols: 'numbers' }],
  ['a 16×16 with letters', KINDS['16x16'], {}],
  ['a coloured jigsaw', KINDS.jigsaw, { regions: 'coloured' }],
  ['drawn diagonals', KINDS.x, {}],
  ['shaded diagonals', KINDS.x, { diagonals: 'shaded' }],
  ['windows', KINDS.windoku, {}],
  ['dotted cages', KINDS.killer, { cages: 'dotted' }],
  ['tinted cages', KINDS.killer, { cages: 'tinted' }],
])('a photo of %s is read, on its side', async (_, recipe, style) => {
  const { rules, clues } = await puzzleOf(recipe);
  const page = await drawVariant({ rules, clues, style }, rules.cages ? 64 : 40);
  const photo = photograph(page, { width: page.width, degrees: 93, tilt: 0.1, shadow: 0.2 });
  await expectReading(photo, rules, clues);
});

describe('a Killer', async () => {
  const { rules, clues, solution } = await puzzleOf(KINDS.killer);
  const wrong = clues.indexOf('.');
  const answers = [...(solution.slice(0, 27) + clues.slice(27))]
    .with(wrong, solution[wrong] === '4' ? '6' : '4')
    .join('');

  test.each<[string, VariantStyle]>([
    ['handwritten', {}],
    ['typed', { typed: '#1f56c4', cages: 'solid' }],
  ])('keeps its %s answers, mistakes and all', async (_, style) => {
    await expectReading(await drawVariant({ rules, clues, answers, style }), rules, clues, answers);
  });

  test('has notes beside a sum, which is not one of them', async () => {
    const cell = (rules.cages ?? []).map(sumCellOf).find((at) => clues[at] === '.') ?? 0;
    const [x, y] = [CLASSIC.columnOf(cell), CLASSIC.rowOf(cell)];
    const marks = [3, 7].map((note, at) =>
      typeset(note, x + 0.4 + 0.25 * at, y + 0.65, 0.27, '#555'),
    );
    const [reading] = await read(await drawVariant({ rules, clues, marks: marks.join('') }));
    expect(reading).toMatchObject({ attempt: clues, notes: [{ cell, digits: maskOf([3, 7]) }] });
  });
});

test('a highlight on both diagonals, and a note in every corner, make no variant', async () => {
  const { givens: clues } = SAMPLES.medium;
  const marks = CLASSIC.cells
    .filter((cell) => clues[cell] === '.')
    .map((cell) =>
      typeset(1, CLASSIC.columnOf(cell) + 0.2, CLASSIC.rowOf(cell) + 0.2, 0.27, '#555'),
    );
  const highlighted = [40, ...CLASSIC.peers[40]];
  const page = await drawVariant(
    { rules: CLASSIC_RULES, clues, highlighted, marks: marks.join('') },
    50,
  );
  const [{ rules, puzzle, printDoubts }] = await read(page);
  expect([rules, puzzle, printDoubts]).toEqual([CLASSIC_RULES, clues, []]);
});

test('clues as small as notes are clues where all are that small', async () => {
  const { rules, clues } = await puzzleOf(KINDS['6x6']);
  const marks = [...clues].map((clue, cell) =>
    clue === '.' ? '' : typeset(clue, (cell % 6) + 0.5, Math.floor(cell / 6) + 0.5, 0.35, '#000'),
  );
  const page = await drawVariant({ rules, clues: '.'.repeat(36), marks: marks.join('') }, 80);
  await expectReading(page, rules, clues);
});

test('marked corners find the size', async () => {
  const { rules, clues } = await puzzleOf(KINDS['6x6']);
  const page = await drawVariant({ rules, clues }, 50);
  const at = (across: number, down: number) => ({ x: across * page.width, y: down * page.height });
  const corners = [at(0.1, 0.1), at(0.9, 0.08), at(0.92, 0.9), at(0.08, 0.9)] as const;
  expect(readWithin(page, corners, await loadNetworks())).toMatchObject({ rules, puzzle: clues });
});
