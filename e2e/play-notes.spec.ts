import { expect, type Page } from '@playwright/test';
import { STRUCK_GAME } from '../src-shared/testing/samples.ts';
import { boardCells, boardLine, button } from './support/board.ts';
import {
  BLANKS,
  expectLabel,
  GIVENS,
  padKey,
  playSample,
  SOLUTION,
  statusOf,
} from './support/play.ts';
import { expectAccessible, test } from './support/test.ts';

// The sample's top row is 5374.18.., and its blanks, cells 4, 7 and 8, can hold 26, 269 and 29.

const note = (page: Page, cell: number, digit: number) =>
  boardCells(page).nth(cell).getByText(String(digit), { exact: true });

const named = (page: Page, name: RegExp) => page.getByRole('gridcell', { name });

async function type(page: Page, cell: number, ...keys: string[]) {
  await boardCells(page).nth(cell).focus();
  for (const key of keys) await page.keyboard.press(key);
}

test('Auto notes, strikes, note colours and the bookmark work and are saved', async ({ nonet }) => {
  let page = await playSample(nonet);

  await test.step('Notes is one switch, and a second Fill brings back no strike', async () => {
    await button(page, 'Notes').click();
    await expect(button(page, 'Notes')).toHaveAttribute('aria-pressed', 'true');
    await padKey(page, '6').click();
    await expectLabel(page, 4, 'empty, corner notes 6');
    await type(page, 8, 'f', '9', 'f', 'n', 'ArrowLeft', '6');
    await expectLabel(page, 7, '6');
    await expectLabel(page, 8, 'empty, corner notes 2');
  });

  await test.step('Auto notes recovers when a digit is erased, all but the strike', async () => {
    await button(page, 'Auto notes').click();
    await expect(button(page, 'Auto notes')).toHaveAttribute('aria-pressed', 'true');
    await expectLabel(page, 4, 'empty, corner notes 2');
    await page.keyboard.press('Delete');
    await expectLabel(page, 4, 'empty, corner notes 2 6');
    await expectLabel(page, 8, 'empty, corner notes 2');
  });

  await test.step('a click selects a cell, and only then strikes or restores its notes', async () => {
    await note(page, 7, 2).click();
    await note(page, 7, 6).click();
    await expectLabel(page, 7, 'empty, corner notes 2 9');
    await note(page, 7, 6).click();
    await expectLabel(page, 7, 'empty, corner notes 2 6 9');
    await note(page, 4, 2).click({ button: 'right' });
    await expectLabel(page, 4, 'empty, corner notes 6');
  });

  await test.step('highlights', async () => {
    await button(page, 'Tools').click();
    await button(page, 'Highlight 9').click();
    await expectLabel(page, 7, 'empty, corner notes 2 6 9, highlighted');
    const nines = await named(page, /notes[ \d]* 9/).count();
    await expect(named(page, /highlighted/)).toHaveCount(nines);
    await page.keyboard.press('w');
    const pairs = await named(page, /notes \d \d(,|$)/).count();
    await expect(named(page, /two candidates/)).toHaveCount(pairs);
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await expect(named(page, /highlighted|two candidates/)).toHaveCount(0);
  });

  await test.step('a single note takes a colour, and a trial follows a bookmark', async () => {
    await page.getByRole('radio', { name: 'Note colour' }).click();
    await padKey(page, 'Colour D').click();
    await note(page, 7, 9).click();
    await button(page, 'Bookmark').click();
    await type(page, 8, 'z', '9');
    await expectLabel(page, 8, '9, since the bookmark');
  });

  await test.step('all of it survives a restart', async () => {
    page = await nonet.restart();
    await button(page, 'Resume').click();
    await expectLabel(page, 4, 'empty, corner notes 6');
    await button(page, 'Go back').click();
    await expectLabel(page, 7, 'empty, corner notes 2 6 9, note 9 in colour D');
    await button(page, 'Undo').click();
    await button(page, 'Keep').click();
    await expectLabel(page, 8, '9');
  });
});

test('the board acknowledges, selects and finishes', async ({ nonet }) => {
  const page = await playSample(nonet);

  await test.step('a double click selects like digits, and a selection has one outline', async () => {
    await boardCells(page).nth(0).dblclick();
    const fives = [...GIVENS].filter((digit) => digit === '5');
    await expect(page.getByRole('gridcell', { selected: true })).toHaveCount(fives.length);
    await type(page, 9, 'Shift+ArrowRight', 'Shift+ArrowDown');
    await expect(page.locator('path.selection')).toHaveAttribute('d', /^M[^M]*$/);
  });

  await test.step('in a clash, the player’s digit is still unlike the clue', async () => {
    await type(page, 4, '5');
    await expectLabel(page, 0, '5, given, conflict: repeated digit');
    const colourOf = (cell: number) =>
      boardCells(page)
        .nth(cell)
        .evaluate((element) => getComputedStyle(element).color);
    expect(await colourOf(4)).not.toBe(await colourOf(0));
  });

  await test.step('leaving Play keeps the cursor, the mode and the hint', async () => {
    await type(page, 4, '6', 'ArrowDown', 'n');
    await expectLabel(page, 4, '6');
    await button(page, 'Hint').click();
    await expect(statusOf(page).getByRole('heading')).toBeVisible();
    await nonet.go('Settings');
    await nonet.go('Play');
    await expect(boardCells(page).nth(13)).toHaveAttribute('aria-selected', 'true');
    await expect(statusOf(page).getByRole('heading')).toBeVisible();
    await expect(button(page, 'Notes')).toHaveAttribute('aria-pressed', 'true');
    await button(page, 'Notes').click();
  });

  await test.step('a finished row glows, and the last singles are offered', async () => {
    await type(page, 7, '9', 'ArrowRight', '2');
    await expect(page.locator('path.finished')).toHaveCount(1);
    await expect(button(page, 'Finish for me')).toBeHidden();
    for (const cell of BLANKS.slice(3, -12)) await type(page, cell, SOLUTION[cell]);
    await button(page, 'Finish for me').click();
    await expect(statusOf(page)).toContainText('Solved in');
    expect(await boardLine(page)).toBe(SOLUTION);
  });
});

test('nothing jumps or is cut off, and larger text shrinks no digit', async ({ nonet }) => {
  const page = await playSample(nonet);
  await nonet.call('app.changeSettings', { coordinates: true });
  await type(page, 4, 'Shift+Digit2', 'ControlOrMeta+Digit6');
  const controls = ['Pause', 'Undo', 'Hint', '9', 'New game', 'More'].map((name) =>
    button(page, name),
  );
  const places = () => Promise.all(controls.map((control) => control.boundingBox()));
  const digitSizes = () =>
    Promise.all(
      [note(page, 0, 5), note(page, 4, 2), note(page, 4, 6)].map((digit) =>
        digit.evaluate((element) => parseFloat(getComputedStyle(element).fontSize)),
      ),
    );

  for (const [width, height] of [
    [800, 500],
    [1280, 800],
  ]) {
    await nonet.resize(width, height);
    let smaller = [0, 0, 0];
    for (const textSize of ['normal', 'largest']) {
      await nonet.call('app.changeSettings', { textSize });
      await expect(page.locator('html')).toHaveAttribute('data-text-size', textSize);
      const sizes = await digitSizes();
      sizes.forEach((size, index) => expect(size).toBeGreaterThanOrEqual(smaller[index]));
      smaller = sizes;

      const before = await places();
      await button(page, 'Hint').click();
      await expect(button(page, 'Dismiss')).toBeVisible();
      expect(await places()).toEqual(before);
      await button(page, 'Tools').click();
      await expect(button(page, 'Digit first')).toBeVisible();
      expect(await places()).toEqual(before);
      await button(page, 'Tools').click();
      await button(page, 'Dismiss').click();
      for (const control of controls) await expect(control).toBeInViewport({ ratio: 0.98 });
    }
  }

  await test.step('the board stays put when a hint numbers its lines', async () => {
    await nonet.go('Settings');
    await nonet.call('app.changeSettings', { coordinates: false });
    await nonet.call('play.startFrom', { givens: STRUCK_GAME.givens, digits: STRUCK_GAME.digits });
    await nonet.go('Play');
    const before = await boardCells(page).first().boundingBox();
    await button(page, 'Hint').click();
    await expect(page.locator('.columns')).toContainText('123456789');
    expect(await boardCells(page).first().boundingBox()).toEqual(before);
  });
});
