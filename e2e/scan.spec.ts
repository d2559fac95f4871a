import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { fileOf, photograph } from '../src-main/features/scan/testing/camera.ts';
import { drawPage, gridSvg } from '../src-main/features/scan/testing/draw.ts';
import { SAMPLES } from '../src-shared/testing/samples.ts';
import { boardCells, boardLine, button, cellLabels } from './support/board.ts';
import { expectAccessible, test } from './support/test.ts';

const { givens: clues, solution } = SAMPLES.medium;
const changed = (line: string, cell: number, digit: string) => [...line].with(cell, digit).join('');
const awaitStep = (page: Page, name: string) =>
  expect(page.getByRole('heading', { name })).toBeVisible({ timeout: 60_000 });

test('a dropped photo with a slip of the pen ends in a verdict on that cell', async ({ nonet }) => {
  const { page } = nonet;
  const answers = changed(solution, 2, '5');
  const shot = { degrees: 96, tilt: 0.2, curve: 0.02, shadow: 0.4 };
  await nonet.drop(
    'paper.jpg',
    await fileOf(photograph(await drawPage(gridSvg({ clues, answers })), shot), 'jpeg'),
  );
  await awaitStep(page, 'Compare with your photo');
  expect([await boardLine(page, 'givens'), await boardLine(page)]).toEqual([clues, answers]);

  await button(page, 'Use this puzzle').click();
  await expect(button(page, 'Check')).toBeVisible();
  expect([await boardLine(page, 'givens'), await boardLine(page)]).toEqual([clues, answers]);
  await expect(async () => {
    await button(page, 'Check').click();
    await expect(page.getByRole('status')).toContainText('Row 1, column 3', { timeout: 500 });
  }).toPass();
});

test('one of two grids is picked, and its flagged cells are corrected by key', async ({
  nonet,
}) => {
  const { page } = nonet;
  // The misprint repeats the 8 beside it, so both cells are flagged.
  const grids = [
    gridSvg({ clues: SAMPLES.hard.givens }),
    gridSvg({ clues: changed(clues, 0, '8'), left: 560, size: 330 }),
  ];
  const path = join(nonet.folder, 'page.png');
  writeFileSync(path, await fileOf(await drawPage(grids.join(''), { width: 930 }), 'png'));
  await nonet.go('Solve');
  await nonet.answerDialogsWith(path);
  await button(page, 'Scan photo…').click();
  await awaitStep(page, 'Which puzzle?');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Grid 2' }).click();

  const crops = page.getByRole('group', { name: 'Doubtful cells' }).getByRole('button');
  await expect(crops).toHaveText(['8?', '8?']);
  expect((await cellLabels(page))[0]).toContain('doubtful');
  await expectAccessible(page);
  for (const key of ['1', 'Enter', 'Enter']) await page.keyboard.press(key);
  await expect(crops).toHaveText(['1', '8']);
  await boardCells(page).nth(2).click();
  await page.keyboard.type('3h');

  await button(page, 'Use this puzzle').click();
  await expect(button(page, 'Check')).toBeVisible();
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
  await awaitStep(page, 'Compare with your photo');
  expect(await boardLine(page)).toBe(clues);
});

test('a file that cannot be read says why, and the typed puzzle is kept', async ({ nonet }) => {
  const { page } = nonet;
  await nonet.go('Solve');
  await page.keyboard.type('123');
  await nonet.drop('IMG_0001.HEIC', '\0\0\0\x18ftypheic\0\0\0\0mif1heic');
  await awaitStep(page, 'This image cannot be read');
  await expect(page.getByText('Export the photo as JPEG')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Back').click();
  await expect.poll(() => boardLine(page)).toBe('123'.padEnd(81, '.'));
});
