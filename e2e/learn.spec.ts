import { expect } from '@playwright/test';
import { usesOf } from '../src-shared/logic/explain.ts';
import { candidateGridOf } from '../src-shared/puzzle/candidate-grid.ts';
import { gridOf } from '../src-shared/puzzle/grid.ts';
import { CLASSIC } from '../src-shared/puzzle/layout.ts';
import { SAMPLES } from '../src-shared/testing/samples.ts';
import { boardCells, boardLine, button, cellLabels } from './support/board.ts';
import { expectAccessible, test } from './support/test.ts';

test('hints on Solve name a wrong digit first, go by stages, and lead to the solution', async ({
  nonet,
}) => {
  const { page } = nonet;
  const { givens, solution } = SAMPLES.hard;
  const status = page.getByRole('status');
  const press = async (words) => {
    await button(page, 'Hint').click();
    await expect(status).toContainText(words);
  };
  await nonet.go('Solve');
  await page.keyboard.type(givens);
  await page.getByRole('radio', { name: 'My answers' }).click();
  await page.keyboard.type('46');

  await press('First, a wrong digit');
  await press('The 6 in row 1, column 2 is wrong');
  await button(page, 'Take it out').click();
  await expect.poll(() => boardLine(page)).toBe(givens);

  await press('Where to look');
  await expect(status).not.toContainText('single');
  await press('Hidden single');
  await press('can only go');
  expect(await boardLine(page)).toBe(givens);
  await expectAccessible(page);
  await button(page, 'Apply').click();
  await expect.poll(() => boardLine(page)).not.toBe(givens);
  const board = await boardLine(page);
  expect([...board].every((digit, cell) => digit === '.' || digit === solution[cell])).toBe(true);

  await button(page, 'More').click();
  await button(page, 'Walk through the solution').click();
  await expect(page.getByText(/Hard · rated \d\.\d/)).toBeVisible();
  await expect(page.getByRole('group', { name: 'Techniques needed' })).toContainText(/pair|triple/);
  await page.keyboard.press('Enter');
  await expect(status).toContainText('Step 2 of');
  await expectAccessible(page);
  await page.getByRole('slider', { name: 'Step' }).press('End');
  await expect(status).toContainText('Solved by logic');
  expect(await boardLine(page)).toBe(solution);
});

test('a first-timer learns the rules, reads a lesson and practises it', async ({ nonet }) => {
  const { page } = nonet;
  const status = page.getByRole('status');
  await nonet.chooseMenu('Rules of Sudoku');
  await button(page, '3').click();
  await expect(status).toContainText('already has its 3');
  await page.keyboard.press('8');
  await expect(status).toContainText('Yes!');
  await expectAccessible(page);

  await button(page, 'All lessons').click();
  await page.getByRole('button', { name: /^X-Wing/ }).click();
  await expect(status).toContainText('rules out');
  const example = await boardLine(page);
  await button(page, 'Another example').click();
  await expect.poll(() => boardLine(page)).not.toBe(example);
  await expect(status).toContainText('ruled out');
  await expectAccessible(page);

  await button(page, 'Practise').click();
  await expect(status).toContainText('Find it');
  const position = candidateGridOf(CLASSIC, gridOf(await boardLine(page)), { unique: true });
  for (const [cell, label] of (await cellLabels(page)).entries()) {
    const digits = /candidates ([\d ]+)/.exec(label)?.[1].split(' ') ?? [];
    position.candidates[cell] = digits.reduce((mask, digit) => mask | (1 << (digit - 1)), 0);
  }
  await boardCells(page).nth(position.grid.findIndex(Boolean)).click();
  await page.keyboard.press('1');
  await expect(status).toContainText('already filled');
  const [{ cell, digit }] = usesOf(CLASSIC, position, 'x-wing')[0].eliminations;
  await boardCells(page).nth(cell).click();
  await page.keyboard.press(String(digit));
  await expect(status).toContainText('Yes, that is it');
});

test('Learn gives the rules of the other kinds, and the law of leftovers on a jigsaw', async ({
  nonet,
}) => {
  const { page } = nonet;
  const status = page.getByRole('status');
  await nonet.go('Learn');
  await expect(page.getByText('Each of the two long diagonals')).toBeVisible();
  await page.getByRole('button', { name: /^Law of leftovers/ }).click();
  await expect(status).toContainText('but not in those regions');
  await button(page, 'Practise').click();
  await button(page, 'Where to look').click();
  await expect(status).toContainText('with the regions that nearly fill them');
});
