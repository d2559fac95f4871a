import { expect } from '@playwright/test';
import { IMPROPER, SAMPLES } from '../src-shared/testing/samples.ts';
import { boardCells, boardLine, button } from './support/board.ts';
import { cellsThatAre, changed, expectNoScrollBarInsideAnother, status } from './support/solve.ts';
import { expectAccessible, test } from './support/test.ts';

const { givens } = SAMPLES.hard;
const fixes = (page) => status(page).getByRole('listitem');

test.beforeEach(({ nonet }) => nonet.go('Solve'));

test('a slip raises no alarm until the last key; then its fix is offered, never made', async ({
  nonet,
}) => {
  const { page } = nonet;
  const fix = async (words, action) => {
    await fixes(page).filter({ hasText: words }).getByRole('button', { name: action }).click();
  };
  const expectFixed = async () => {
    await expect(status(page)).toContainText('Now compare it with your paper');
    await expect(status(page)).toContainText('One solution');
    expect(await boardLine(page)).toBe(givens);
    await button(page, 'It matches').click();
    await button(page, 'New puzzle').click();
  };

  await page.keyboard.type(IMPROPER.unsolvable.slice(0, 80));
  await expect(status(page)).toContainText('27 clues so far');
  await expect(status(page).getByRole('heading')).toHaveCount(0);
  await page.keyboard.type(IMPROPER.unsolvable.slice(80));
  await expect(status(page)).toContainText('No solution');
  expect(await boardLine(page)).toBe(IMPROPER.unsolvable);
  await expectAccessible(page);
  await fix('Row 2, column 6', 'Use 5');
  await button(page, 'No, take it back').press('Enter');
  await expect(boardCells(page).and(page.locator(':focus'))).toHaveCount(1);
  expect(await boardLine(page)).toBe(IMPROPER.unsolvable);
  await fix('Row 2, column 6', 'Use 5');
  await expectFixed();

  await page.keyboard.type(`${givens.slice(0, 21)}${givens.slice(22)}\n`);
  await fix(/From row 3.*Was a blank left out/, 'Shift');
  await expectFixed();

  // Two clues of row 2, swapped across blanks.
  await page.keyboard.type(changed(changed(givens, 10, '5'), 14, '8'));
  await fix('Row 2, columns 2 and 6', 'Swap');
  await expectFixed();

  await page.keyboard.type(`${givens.slice(0, 27)}${givens.slice(36)}\n\n`);
  await fix('Row 4 Was this row left out?', 'Insert row');
  await expect(status(page)).toContainText('Type row 4');
  await page.keyboard.type(givens.slice(27, 36));
  await expect(status(page)).toContainText('One solution');
  expect(await boardLine(page)).toBe(givens);

  // Two slips: each repeats a digit in both its row and its column.
  await nonet.paste(changed(changed(givens, 0, '7'), 80, '3'));
  await expect(status(page)).toContainText('More than one clue looks wrong');
  expect(await cellsThatAre(page, 'marked')).toEqual([0, 80]);
});

test('suspects are lit one at a time, and a solution is shown only on request', async ({
  nonet,
}) => {
  const { page } = nonet;
  await page.keyboard.type('11');
  expect(await cellsThatAre(page, 'conflict')).toEqual([0, 1]);
  await button(page, 'Solve').click();
  await expect(status(page)).toContainText('A digit repeats');

  await nonet.resize(800, 500);
  await nonet.paste(IMPROPER.multiple);
  await expect(status(page)).toContainText('Several solutions');
  await expect(fixes(page)).toHaveCount(4);
  await page.getByRole('button', { name: /^Show \d+ more possible fix/ }).click();
  expect(await fixes(page).count()).toBeGreaterThan(4);
  await expectNoScrollBarInsideAnother(page);
  await fixes(page).filter({ hasText: 'Row 1, column 1 Is a 4 printed here?' }).hover();
  await expect.poll(() => cellsThatAre(page, 'marked')).toEqual([0]);
  await fixes(page).filter({ hasNotText: 'Row 1, column 1' }).first().getByRole('button').focus();
  await expect.poll(() => cellsThatAre(page, 'marked')).not.toContain(0);

  await button(page, 'Solve').click();
  await expect(status(page)).toContainText('fill in one whole solution');
  expect(await boardLine(page)).toBe(IMPROPER.multiple);
  await button(page, 'Show one of them').click();
  await expect(status(page)).toContainText('One of several solutions');
  expect(await boardLine(page)).not.toContain('.');
  expect(await cellsThatAre(page, 'marked')).toContain(0);
});
