import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { pdfOf } from '../src-main/features/scan/testing/pdf.ts';
import { SAMPLES } from '../src-shared/testing/samples.ts';
import { ROOT } from './support/app.ts';
import { boardLine, button } from './support/board.ts';
import { test as commandTest } from './support/command.ts';
import { expectAccessible, test } from './support/test.ts';

const { easy, medium, hard } = SAMPLES;
const HEIC = join(ROOT, 'src-main/features/scan/testing/medium.heic');
const READING = { timeout: 60_000 };

test('a HEIC photo, and a chosen page of a PDF, are read', async ({ nonet }) => {
  const { page } = nonet;
  const awaitText = (text: string) => expect(page.getByText(text)).toBeVisible(READING);
  await nonet.drop('IMG_0001.HEIC', readFileSync(HEIC));
  await expect(page.getByRole('img', { name: 'Your photo' })).toBeVisible(READING);
  expect(await boardLine(page)).toBe(medium.givens);

  const paper = await pdfOf([[], [easy.givens, medium.givens], [hard.givens]]);
  await nonet.drop('paper.pdf', paper);
  await awaitText('There are 2 puzzles on page 2.');
  await expectAccessible(page);
  await button(page, 'Previous page').click();
  await awaitText('No puzzle was found on page 1.');
  await expect(button(page, 'Previous page')).toBeFocused();
  await page.getByRole('spinbutton', { name: 'Page' }).fill('9');
  await page.keyboard.press('Enter');
  await awaitText('There is one puzzle on page 3.');
  await page.getByRole('button', { name: 'Grid 1' }).click();
  await expect(page.getByRole('img', { name: 'Your photo' })).toBeVisible();
  expect(await boardLine(page)).toBe(hard.givens);
});

commandTest('nonet scan reads HEIC, and the pages of a PDF', async ({ cli }) => {
  writeFileSync(cli.path('paper.pdf'), await pdfOf([[], [easy.givens], [hard.givens]]));
  const found = (...words: string[]) =>
    cli.json(['scan', ...words]).rows.map(({ page, puzzle, error }) => error ?? [page, puzzle]);
  expect(found(HEIC, 'paper.pdf')).toEqual([
    [undefined, medium.givens],
    [2, easy.givens],
  ]);
  expect(found('paper.pdf', '--all')).toEqual([
    [2, easy.givens],
    [3, hard.givens],
  ]);
  expect(found('paper.pdf', '--page', '1')).toEqual(['No Sudoku was found on page 1 of this PDF.']);
});
