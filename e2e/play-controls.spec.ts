import { expect, type Page } from '@playwright/test';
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

// The sample's top row is 5374.18.., and its blanks, cells 4, 7 and 8, hold 6, 9 and 2.

const SHIFT = 8;
const ALT = 1;

/** A key as another layout or system would send it. */
type RawKey = [key: string, code: string, modifiers?: number, type?: 'keyDown' | 'keyUp'];

/** Sends the keys in one burst, without waiting for any to be handled. */
async function burst(page: Page, keys: RawKey[]) {
  const devTools = await page.context().newCDPSession(page);
  const timestamp = Date.now() / 1000;
  await Promise.all(
    keys.map(([key, code, modifiers, type = 'keyDown']) =>
      devTools.send('Input.dispatchKeyEvent', { type, key, code, modifiers, timestamp }),
    ),
  );
}

const selected = (page: Page) => page.getByRole('gridcell', { selected: true });

async function centreOf(page: Page, cell: number) {
  const { x, y, width, height } = (await boardCells(page).nth(cell).boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

test('the keyboard writes digits, notes and colours, on any layout', async ({ nonet }) => {
  const page = await playSample(nonet);
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };

  await test.step('chords and sticky modes', async () => {
    await press('Shift+Digit2', 'ControlOrMeta+Digit6', 'x', '9', 'c', '2', 'v', '3', 'z');
    await expectLabel(page, 4, 'empty, corner notes 2 9, centre notes 2 6, colour C');
    await press('6');
    await expectLabel(page, 4, '6, colour C');
    await expect(padKey(page, '6')).toHaveAttribute('title', '4 left');
    await press('Backspace', 'Delete', '0');
    await expectLabel(page, 4, 'empty');
  });

  await test.step('a given says why it will not change', async () => {
    await press('ArrowLeft', '9');
    await expect(statusOf(page)).toContainText('Row 1, column 4 is a clue');
    expect(await boardLine(page)).toBe(GIVENS);
  });

  await test.step('AZERTY, and Shift with the number pad on Windows', async () => {
    await press('ArrowRight');
    await burst(page, [
      ['é', 'Digit2', ALT],
      ['Shift', 'ShiftLeft', SHIFT],
      ['Shift', 'ShiftLeft', 0, 'keyUp'],
      ['ArrowRight', 'Numpad6'],
    ]);
    await expectLabel(page, 4, 'empty, corner notes 2 6');
    await expect(boardCells(page).nth(4)).toBeFocused();
    await burst(page, [['2', 'Digit2', SHIFT]]);
    await expectLabel(page, 4, '2');
    await burst(page, [['-', 'Digit6']]);
    await expectLabel(page, 4, '6');
  });

  await test.step('letter keys on Thai and Hindi layouts', async () => {
    await burst(page, [['\u0e37', 'KeyN']]);
    await expect(button(page, 'Notes')).toHaveAttribute('aria-pressed', 'true');
    await burst(page, [['\u0946', 'KeyZ']]);
    await expect(button(page, 'Notes')).toHaveAttribute('aria-pressed', 'false');
  });

  await test.step('a clash tidies no notes, and one undo restores what a digit tidied', async () => {
    await press('End', 'Shift+ArrowLeft', 'Shift+Digit9', 'Shift+Digit5', 'Escape', '5');
    await expectLabel(page, 7, '5, conflict: repeated digit');
    await expectLabel(page, 8, 'empty, corner notes 5 9');
    await press('9');
    await expectLabel(page, 8, 'empty, corner notes 5');
    await press('ControlOrMeta+z');
    await expectLabel(page, 8, 'empty, corner notes 5 9');
    await press('ControlOrMeta+Shift+z');
    await expectLabel(page, 7, '9');
  });

  await test.step('moves and houses are spoken', async () => {
    const speech = page.getByRole('main').locator('[aria-live]');
    await expect(speech).toContainText('Redone: 9 in row 1, column 8.');
    await press('r');
    await expect(speech).toContainText('Row 1: 5, 3, 7, 4, 6, 1, 8, 9, blank. Missing 2.');
    await expectAccessible(page);
  });
});

test('a whole game in one burst of keys loses none and reorders none', async ({ nonet }) => {
  const page = await playSample(nonet);
  const keys: RawKey[] = [['Home', 'Home']];
  for (const [cell, digit] of [...SOLUTION].entries()) {
    const wrong = String((Number(digit) % 9) + 1);
    if (BLANKS.includes(cell)) {
      keys.push([digit, `Numpad${digit}`], [wrong, `Digit${wrong}`], ['z', 'KeyZ', 2]);
    }
    if (cell % 20 === 0) keys.push(['p', 'KeyP'], ['p', 'KeyP']);
    keys.push(['ArrowRight', 'ArrowRight']);
    if (cell % 9 === 8) keys.push(['ArrowDown', 'ArrowDown']);
  }
  await burst(page, keys);
  await expect(statusOf(page)).toContainText(/Solved in \d+:\d\d/);
  expect(await boardLine(page)).toBe(SOLUTION);
});

test('the mouse alone selects many cells, and plays a whole game digit first', async ({
  nonet,
}) => {
  const page = await playSample(nonet);
  const [from, to] = [await centreOf(page, 9), await centreOf(page, 11)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 6 });
  await page.mouse.up();
  await boardCells(page)
    .nth(4)
    .click({ modifiers: ['ControlOrMeta'] });
  await expect(selected(page)).toHaveCount(4);
  await button(page, 'Tools').click();
  await page.getByRole('radio', { name: 'Centre' }).click();
  await padKey(page, '6').click();
  for (const cell of [4, 9, 10, 11]) await expectLabel(page, cell, 'empty, centre notes 6');

  await page.getByRole('radio', { name: 'Digit' }).click();
  await button(page, 'Digit first').click();
  const { x, y } = await centreOf(page, 0);
  const step = (to.x - from.x) / 2;
  for (const digit of '123456789') {
    await padKey(page, digit).click();
    for (const cell of BLANKS.filter((blank) => SOLUTION[blank] === digit)) {
      await page.mouse.click(x + (cell % 9) * step, y + Math.floor(cell / 9) * step);
    }
  }
  await expect(statusOf(page)).toContainText('A new best time');
});

test('touch alone drags a selection and plays a whole game', async ({ nonet }) => {
  const page = await playSample(nonet);
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Emulation.setTouchEmulationEnabled', { enabled: true });
  async function touch(first: { x: number; y: number }, ...path: { x: number; y: number }[]) {
    await devTools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [first] });
    for (const point of path) {
      await devTools.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [point] });
    }
    await devTools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }

  await touch(await centreOf(page, 9), await centreOf(page, 10), await centreOf(page, 11));
  await expect(selected(page)).toHaveCount(3);
  for (const digit of '123456789') {
    const { x, y } = (await padKey(page, digit).boundingBox())!;
    for (const cell of BLANKS.filter((blank) => SOLUTION[blank] === digit)) {
      await touch(await centreOf(page, cell));
      await touch({ x: x + 20, y: y + 20 });
    }
  }
  await expect(statusOf(page)).toContainText('Solved in');
});

test('the move box tells its refusals apart, and mistakes show as chosen', async ({ nonet }) => {
  const page = await playSample(nonet);
  await nonet.call('app.changeSettings', { coordinates: true });
  const box = page.getByRole('textbox', { name: 'Move' });
  await box.waitFor();
  await page.keyboard.press('m');
  for (const [move, words] of [
    ['e1', 'three characters'],
    ['1e6', 'a column from a to i'],
    ['a16', 'a1 is a clue'],
    ['e15', 'repeat the 5 at a1'],
  ]) {
    await page.keyboard.type(`${move}\n`);
    await expect(statusOf(page)).toContainText(words);
  }
  await page.keyboard.type('e12\n');
  await expectLabel(page, 4, '2');
  await expectAccessible(page);

  await boardCells(page).nth(7).click();
  await page.keyboard.press('5');
  await expectLabel(page, 7, '5, conflict: repeated digit');
  await nonet.call('app.changeSettings', { mistakes: 'never' });
  await expectLabel(page, 7, '5');
  await nonet.call('app.changeSettings', { mistakes: 'at-once' });
  await expectLabel(page, 4, '2, wrong');
});
