import { expect } from '@playwright/test';
import { combinationsOf } from '../src-shared/puzzle/cages.ts';
import { boardCells, button } from './support/board.ts';
import { misfitsIn } from './support/fit.ts';
import { padKey, startKind, statusOf } from './support/play.ts';
import { expectAccessible, test } from './support/test.ts';

test('a 4×4 and a 16×16 are played by keyboard, and times go by kind', async ({ nonet }) => {
  const { page } = nonet;
  const main = page.getByRole('main');
  await nonet.call('app.changeSettings', { askBeforeHelp: false });

  await test.step('a 4×4 has one level, and its own best time', async () => {
    const { givens, solution } = await startKind(nonet, '4×4');
    await expect(boardCells(page)).toHaveCount(16);
    await page.keyboard.press('7');
    await expect(statusOf(page)).toContainText('only the digits 1 to 4');
    for (const [cell, given] of [...givens].entries()) {
      if (given !== '.') continue;
      await boardCells(page).nth(cell).click();
      await page.keyboard.press(solution[cell]);
    }
    await expect(statusOf(page)).toContainText('your first at Easy 4×4');
    await expect(page.getByRole('group', { name: 'Play another 4×4' })).toHaveText(/4×4\s+Easy$/);
    await button(page, 'New game').click();
    await expect(page.getByRole('button', { name: /^Easy.*Your best/ })).toBeVisible();
    await expect(page.getByRole('button', { name: /^Medium/ })).toHaveCount(0);
    await page.getByRole('radio', { name: 'Classic' }).check();
    await expect(page.getByRole('button', { name: /^Easy.*No best yet/ })).toBeVisible();
  });

  await test.step('on 16×16, letters are digits and their commands take Shift', async () => {
    const { givens } = await startKind(nonet, '16×16');
    const cell = boardCells(page).nth(givens.indexOf('.'));
    await page.keyboard.press('Shift+C');
    await expect(cell).toHaveAttribute('aria-label', /empty.*note.* C/);
    await page.keyboard.press('f');
    await expect(cell).toHaveAttribute('aria-label', /^Row \d+, column \d+, F/);
    await page.keyboard.press('Delete');
    await page.keyboard.press('Shift+U');
    await expect(main).toContainText('Notes filled in');
    await page.keyboard.press('v');
    await page.keyboard.press('b');
    await expect(cell).toHaveAttribute('aria-label', /colour B/);
    await page.keyboard.press('z');
  });

  await test.step('a hint waits behind Tools, and comes back no further on', async () => {
    await nonet.resize(800, 500);
    await button(page, 'Hint').click();
    await expect(statusOf(page)).toContainText('Hint 1 of');
    const hint = await statusOf(page).textContent();
    await button(page, 'Tools').click();
    await button(page, 'Highlight G').click();
    expect(await misfitsIn(page)).toEqual([]);
    await button(page, 'Back to the hint').click();
    await expect(statusOf(page).getByRole('heading')).toBeVisible();
    await expect(statusOf(page)).toHaveText(hint);
  });

  await test.step('History has the times and the games of each kind', async () => {
    await nonet.go('History');
    await page.getByLabel('Times for').selectOption('4×4');
    await expect(page.getByRole('img', { name: /^Easy 4×4 times of the last 1 / })).toBeVisible();
    await page.getByLabel('Kind', { exact: true }).selectOption('4×4');
    await expect(page.getByRole('table', { name: 'Games' }).getByRole('rowheader')).toHaveText(
      /Easy 4×4/,
    );
    expect(await misfitsIn(page)).toEqual([]);
    await button(page, 'Review').click();
    await expect(boardCells(page)).toHaveCount(16);
  });
});

test('a Killer lists combinations, adds cages and marks a bad sum', async ({ nonet }) => {
  let { page } = nonet;
  const { rules, solution } = await startKind(nonet, 'Killer', 'Medium');
  const countOf = ({ cells, sum }) => combinationsOf(9, cells.length, sum).length;
  const [cage, other] = rules.cages.toSorted((a, b) => countOf(b) - countOf(a));
  const combinations = () => page.getByRole('group', { name: 'Combinations' });
  const tinted = () => page.locator('[role="gridcell"][style*="--tint"]');
  const first = () => combinations().getByRole('button').first();
  const choose = (cell, modifiers?) => boardCells(page).nth(cell).click({ modifiers });

  await choose(cage.cells[0]);
  await expect(
    page.getByRole('heading', { name: `${cage.sum} in ${cage.cells.length} cells` }),
  ).toBeVisible();
  await expect(combinations().getByRole('button')).toHaveCount(countOf(cage));
  await first().click();
  await expect(first()).toHaveAttribute('aria-pressed', 'true');
  await page.keyboard.press('Shift+L');
  await expect(page.getByRole('main')).toContainText(`Cage of ${cage.sum} in`);

  await test.step('a strike outlasts a restart, and a pause hides the cages', async () => {
    page = await nonet.restart();
    await button(page, 'Resume').waitFor();
    await expect(page.locator('[aria-label*="cage of"]')).toHaveCount(0);
    await button(page, 'Resume').click();
    await expect(page.locator('[aria-label*="cage of"]')).toHaveCount(81);
    await choose(cage.cells[1]);
    await expect(first()).toHaveAttribute('aria-pressed', 'true');
    await expectAccessible(page);
    await button(page, 'Undo').click();
    await expect(first()).toHaveAttribute('aria-pressed', 'false');
  });

  await test.step('a hint puts back a combination that was wrongly struck', async () => {
    const digits = cage.cells.map((cell) => solution[cell]).sort();
    const right = combinations().getByRole('button', { name: digits.join(' ') });
    await right.click();
    await button(page, 'Hint').click();
    await button(page, 'Show the hint').click();
    await expect(page.getByRole('main')).toContainText(`the ${cage.sum} cage at`);
    await expect(tinted()).toHaveCount(0);
    await button(page, 'Put it back').click();
    await expect(tinted()).toHaveCount(81);
    await expect(right).toHaveAttribute('aria-pressed', 'false');
  });

  await test.step('tints give way to highlighted candidates', async () => {
    await button(page, 'Tools').click();
    await button(page, 'Highlight 3').click();
    await expect(tinted()).toHaveCount(0);
    await button(page, 'Highlight 3').click();
    await expect(tinted()).toHaveCount(81);
    await button(page, 'Tools').click();
  });

  await test.step('digits rule combinations out, until the sum cannot be met', async () => {
    // No cage with a choice of combinations adds up to as little as this.
    for (const [index, cell] of cage.cells.entries()) {
      await choose(cell);
      await padKey(page, String(index + 1)).click();
    }
    await expect(combinations().getByRole('img', { name: /ruled out/ })).toHaveCount(countOf(cage));
    await expect(boardCells(page).nth(cage.cells[0])).toHaveAttribute(
      'aria-label',
      /cannot add up/,
    );
    await choose(other.cells[0], ['ControlOrMeta']);
    await expect(page.getByRole('main')).toContainText(`2 cages add up to ${cage.sum + other.sum}`);
  });

  await test.step('the lobby remembers the kind, and has a daily Killer', async () => {
    await button(page, 'New game').click();
    await expect(page.getByRole('radio', { name: 'Killer' })).toBeChecked();
    await page.getByRole('button', { name: /^Daily Killer, \w+, Not started/ }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Killer');
    await expect(page.getByRole('main')).toContainText('Daily, ');
  });
});
