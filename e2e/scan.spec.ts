import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { fileOf, photograph } from '../src-main/features/scan/testing/camera.ts';
import { drawPage, gridSvg } from '../src-main/features/scan/testing/draw.ts';
import { SAMPLES } from '../src-shared/testing/samples.ts';
import { boardCells, boardLine, button } from './support/board.ts';
import {
  cellsThatAre,
  changed,
  expectNoScrollBarInsideAnother,
  expectPrimary,
  status,
} from './support/solve.ts';
import { expectAccessible, test } from './support/test.ts';

const { givens: clues, solution } = SAMPLES.medium;
const READING = { timeout: 60_000 };
const awaitStep = (page: Page, name: string) =>
  expect(page.getByRole('heading', { name })).toBeVisible(READING);
const awaitPhoto = (page: Page) =>
  expect(page.getByRole('img', { name: 'Your photo' })).toBeVisible(READING);

test('a photo’s mistakes are counted at once and circled on it; doubts are questions that stay', async ({
  nonet,
}) => {
  let { page } = nonet;
  const answers = changed(solution, 2, '5');
  const shot = { degrees: 96, tilt: 0.2, curve: 0.02, shadow: 0.4 };
  await nonet.drop(
    'paper.jpg',
    await fileOf(photograph(await drawPage(gridSvg({ clues, answers })), shot), 'jpeg'),
  );
  await awaitPhoto(page);
  await expect(status(page)).toContainText('One solution · Medium');
  await expect(status(page)).toContainText('1 mistake');
  expect([await boardLine(page, 'givens'), await boardLine(page)]).toEqual([clues, answers]);
  expect(await cellsThatAre(page, 'wrong')).toEqual([]);
  await expectPrimary(page, 'Circle it on my photo');
  await button(page, 'Circle it on my photo').click();
  await expect(page.getByRole('img', { name: 'Your photo, with 1 mistake circled' })).toBeVisible();
  expect(await cellsThatAre(page, 'wrong')).toEqual([2]);
  await expectAccessible(page);

  // A correction outlasts moving the corners.
  await boardCells(page).nth(3).click();
  await page.keyboard.press('9');
  await expect(status(page)).toContainText('2 mistakes');
  await button(page, 'More').click();
  await button(page, 'Move corners').click();
  await page.keyboard.press('ArrowRight');
  await button(page, 'Read this grid').click();
  await awaitPhoto(page);
  await expect(status(page)).toContainText('2 mistakes');
  expect(await boardLine(page)).toBe(changed(answers, 3, '9'));

  // Which cells a reader doubts depends on its network, so these doubts are put in by hand.
  const [paper] = (await nonet.call('solve.papers', { skip: 0, count: 1 })).papers;
  const doubts = [2, 3, 5].map((cell) => ({ cell, reason: 'digit' }));
  await nonet.call('solve.keepDraft', { ...(await nonet.call('solve.draft')), doubts });
  const bytes = await page.evaluate(
    async (key) => (await window.nonet.call('solve.paper', key)).value.photo.image.length,
    paper.key,
  );
  expect(bytes).toBeLessThan(200_000);
  page = await nonet.restart();
  await nonet.resize(800, 500);
  await nonet.go('Solve');
  await button(page, 'Clear').click();
  await page.getByRole('button', { name: 'Medium · 3 questions' }).click();
  await nonet.go('History');
  await nonet.go('Solve');
  await awaitPhoto(page);
  await button(page, 'Check').click();
  await expect(status(page)).toContainText('No mistakes so far');
  await expect(status(page)).toContainText('Is this a 5?');
  const crop = status(page).getByRole('img', { name: 'Row 1, column 3' });
  await expect.poll(() => crop.evaluate((image) => image.naturalWidth)).toBeGreaterThan(600);
  await expectNoScrollBarInsideAnother(page);
  await expectAccessible(page);

  await button(page, 'Another digit').click();
  await button(page, '3').click();
  await expect(status(page)).toContainText('Is this a 9?');
  await button(page, 'It’s a note').click();
  await button(page, 'Yes').click();
  await expect(status(page)).toContainText('1 cell to go');
  expect(await boardLine(page)).toBe(changed(solution, 3, '.'));
  await expectPrimary(page, 'Hint');
});

test('the chooser leaves out a printed solution, and doubtful clues are settled by key', async ({
  nonet,
}) => {
  const { page } = nonet;
  // The misprint repeats the 8 beside it, so both cells are in doubt.
  const grids = [
    gridSvg({ clues: SAMPLES.hard.givens }),
    gridSvg({ clues: changed(clues, 0, '8'), left: 560, size: 330 }),
    gridSvg({ clues: solution, left: 950, size: 300 }),
  ];
  const path = join(nonet.folder, 'page.png');
  writeFileSync(path, await fileOf(await drawPage(grids.join(''), { width: 1300 }), 'png'));
  await nonet.go('Solve');
  await nonet.answerDialogsWith(path);
  await button(page, 'Scan photo…').click();
  await awaitStep(page, 'Which puzzle?');
  await expect(page.getByRole('button', { name: /^Grid/ })).toHaveCount(2);
  await expectAccessible(page);
  await page.getByRole('button', { name: /^Grid \d, 32 clues/ }).click();

  await expect(status(page)).toContainText('Is this an 8?');
  expect(await cellsThatAre(page, 'doubtful')).toEqual([0, 1]);
  await page.keyboard.press('1');
  await expect(status(page)).toContainText('Row 1, column 2 · last question');
  await page.keyboard.press('Enter');
  await expect(status(page)).toContainText('One solution');
  expect(await cellsThatAre(page, 'doubtful')).toEqual([]);
  await boardCells(page).nth(2).click();
  await page.keyboard.type('3h');
  expect([await boardLine(page, 'givens'), await boardLine(page)]).toEqual([
    clues,
    changed(clues, 2, '3'),
  ]);
});

test('a missed grid is read from corners placed by pointer and by key', async ({ nonet }) => {
  const { page } = nonet;
  const drawing = gridSvg({ clues, lines: 'none', left: 110, top: 110, size: 385 });
  await nonet.drop('faint.webp', await fileOf(await drawPage(drawing), 'webp'));
  await awaitStep(page, 'No grid was found');
  await expectAccessible(page);

  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowDown', 'ArrowDown'])
    await page.keyboard.press(`Shift+${key}`);
  await expect(button(page, 'Top left corner, 20% across, 20% down')).toBeFocused();
  const photo = (await page.getByRole('img', { name: 'The whole photo' }).boundingBox())!;
  for (const [name, x, y] of [
    ['Top right', 0.9, 0.2],
    ['Bottom left', 0.2, 0.9],
  ] as const) {
    await page.getByRole('button', { name }).hover();
    await page.mouse.down();
    await page.mouse.move(photo.x + x * photo.width, photo.y + y * photo.height);
    await page.mouse.up();
  }
  await button(page, 'Read this grid').click();
  await awaitPhoto(page);
  expect(await boardLine(page)).toBe(clues);
});

test('a file that cannot be read says why, and the typed puzzle is kept', async ({ nonet }) => {
  const { page } = nonet;
  await nonet.go('Solve');
  await page.keyboard.type('123');
  await nonet.drop('IMG_0001.HEIC', '\0\0\0\x18ftypheic\0\0\0\0mif1heic');
  await awaitStep(page, 'This file cannot be read');
  await expect(page.getByText('This HEIC file is damaged')).toBeVisible();
  await expectAccessible(page);
  await expect(button(page, 'Back')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect.poll(() => boardLine(page)).toBe('123'.padEnd(81, '.'));
});
