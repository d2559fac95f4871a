import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { EMPTY_GRID_STRING } from '../src-shared/classic/grid.ts';
import { IMPROPER, SAMPLES } from '../src-shared/testing/samples.ts';
import { boardCells, boardLine, button, cellLabels } from './support/board.ts';
import { expectAccessible, test } from './support/test.ts';

const { givens, solution } = SAMPLES.hard;
const rowsOf = (line) => line.match(/.{9}/g);

test.beforeEach(({ nonet }) => nonet.go('Solve'));

test('81 keys enter a puzzle; Solve fills it, Clear can be undone, and it survives a restart', async ({
  nonet,
}) => {
  const { page } = nonet;
  const skips = '0. ';
  await page.keyboard.type('9');
  await page.keyboard.press('Backspace');
  await page.keyboard.type(givens.replace(/\./g, (_, cell) => skips[cell % 3]));
  expect(await boardLine(page, 'givens')).toBe(givens);

  await button(page, 'Check').click();
  await expect(page.getByRole('status')).toContainText('exactly one solution');
  expect(await boardLine(page)).toBe(givens);

  await button(page, 'Solve').click();
  await expect(page.getByRole('status')).toContainText(/Solved in .*ms/);
  expect([await boardLine(page), await boardLine(page, 'givens')]).toEqual([solution, givens]);

  // A solution that a change has put away does not come back with the old board.
  await boardCells(page).nth(1).click();
  await page.keyboard.press('1');
  await page.keyboard.press('Backspace');
  expect(await boardLine(page)).toBe(givens);

  await button(page, 'Clear').click();
  expect(await boardLine(page)).toBe(EMPTY_GRID_STRING);
  await page.keyboard.press('ControlOrMeta+z');
  expect(await boardLine(page)).toBe(givens);

  await boardCells(page).nth(1).click();
  await button(page, 'Reveal cell').click();
  const revealed = givens[0] + solution[1] + givens.slice(2);
  await expect.poll(() => boardLine(page)).toBe(revealed);

  await nonet.restart();
  await nonet.go('Solve');
  expect(await boardLine(nonet.page)).toBe(revealed);
});

test('Check goes by stages, and never gives the digit away', async ({ nonet }) => {
  const { page } = nonet;
  const status = page.getByRole('status');
  await page.keyboard.type(givens);
  await page.getByRole('radio', { name: 'My answers' }).click();
  await page.keyboard.type(solution.slice(0, 5));
  await button(page, 'Check').click();
  await expect(status).toContainText('Right so far');

  // A 9 in row 1, column 6 repeats nothing, and is wrong.
  await page.keyboard.type('9');
  const attempt = await boardLine(page);
  for (const words of ['Something is wrong', '1 answer is wrong', 'box 2', 'Row 1, column 6']) {
    await expect(status.getByText(words)).toHaveCount(0);
    await button(page, 'Check').click();
    await expect(status).toContainText(words);
  }
  expect(await boardLine(page)).toBe(attempt);
  await expectAccessible(page);

  await boardCells(page).nth(5).click();
  await page.keyboard.type(solution.slice(5));
  await button(page, 'Check').click();
  await expect(status).toContainText('All correct');

  await page.keyboard.press('Backspace');
  await nonet.drop('My attempt.txt', solution);
  await expect.poll(() => boardLine(page)).toBe(solution);
  expect(await boardLine(page, 'givens')).toBe(givens);
  await button(page, 'Check').click();
  await expect(status).toContainText('All correct');
});

test('improper clues get a verdict and suspects, and nothing is corrected unasked', async ({
  nonet,
}) => {
  const { page } = nonet;
  const status = page.getByRole('status');
  await page.keyboard.type('11');
  expect((await cellLabels(page)).filter((label) => label.includes('conflict'))).toHaveLength(2);
  await button(page, 'Solve').click();
  await expect(status).toContainText('A digit repeats');

  await nonet.paste(IMPROPER.unsolvable);
  await expect.poll(() => boardLine(page)).toBe(IMPROPER.unsolvable);
  await button(page, 'Solve').click();
  await expect(status).toContainText('No solution');
  expect(await boardLine(page)).toBe(IMPROPER.unsolvable);
  await expectAccessible(page);
  const suspect = status.getByRole('listitem').filter({ hasText: 'Row 2, column 6: 6 → 5' });
  await suspect.getByRole('button').click();
  await expect(status).toContainText('A proper puzzle');
  expect(await boardLine(page)).toBe(givens);

  await button(page, 'Clear').click();
  await page.keyboard.type(givens.slice(0, 21) + givens.slice(22));
  await button(page, 'Check').click();
  const slide = status.getByRole('listitem').filter({ hasText: 'From row 3, column 4' });
  await slide.getByRole('button', { name: 'Shift' }).click();
  await expect(status).toContainText('A proper puzzle');
  expect(await boardLine(page)).toBe(givens);

  await nonet.paste(IMPROPER.multiple);
  await expect.poll(() => boardLine(page)).toBe(IMPROPER.multiple);
  await button(page, 'Solve').click();
  await expect(status).toContainText('Several solutions');
  expect(await boardLine(page)).toBe(IMPROPER.multiple);
  await button(page, 'Show one of them').click();
  await expect(status).toContainText('One of several solutions');
  expect(await boardLine(page)).not.toContain('.');
  expect((await cellLabels(page)).some((label) => label.includes('marked'))).toBe(true);
});

test('files come in by drop, Open and launch; bad ones are named and lose nothing', async ({
  nonet,
}) => {
  const { page } = nonet;
  await nonet.go('History');
  await nonet.drop('Monday.txt', rowsOf(givens).join('\r\n'));
  await expect.poll(() => boardLine(page)).toBe(givens);

  await nonet.drop('<b>letter.txt', 'Dear reader');
  await expect(page.getByRole('status')).toContainText('<b>letter.txt could not be read');
  expect(await boardLine(page)).toBe(givens);

  await nonet.paste(rowsOf(SAMPLES.easy.givens).with(3, '95.8...4').join('\n'));
  await expect(page.getByRole('status')).toContainText(/Row 4 has 8 cells/i);
  expect((await boardLine(page)).slice(0, 27)).toBe(SAMPLES.easy.givens.slice(0, 27));

  const path = join(nonet.folder, 'deux grilles é.sdm');
  writeFileSync(path, `${SAMPLES.easy.givens}\n${SAMPLES.medium.givens}\n`);
  await nonet.answerDialogsWith(path);
  await button(page, 'Open…').click();
  await page.getByRole('button', { name: 'Puzzle 2' }).click();
  await expect.poll(() => boardLine(page)).toBe(SAMPLES.medium.givens);

  writeFileSync(path, givens);
  await nonet.quit();
  await nonet.launch(path);
  await expect.poll(() => boardLine(nonet.page)).toBe(givens);
});
