import { expect, type Locator } from '@playwright/test';
import { SAMPLES } from '../src-shared/testing/samples.ts';
import type { Nonet } from './support/app.ts';
import { boardCells, boardLine, button } from './support/board.ts';
import { expectAccessible, test } from './support/test.ts';

interface Current {
  givens: string;
  digits: string;
  solution: string;
  help: string[];
  replay: boolean;
}

const current = (nonet: Nonet) => nonet.call<Current>('play.current');

async function play(nonet: Nonet, givens: string) {
  await nonet.go('Settings');
  await nonet.call('play.startFrom', { givens });
  await nonet.go('Play');
  await boardCells(nonet.page).first().waitFor();
  expect((await current(nonet)).replay).toBe(false);
}

test('a solution seen elsewhere costs the open game its best time', async ({ nonet }) => {
  const { page } = nonet;
  const expectSeen = () => expect.poll(async () => (await current(nonet)).replay).toBe(true);

  await test.step('on Solve, with some answers pasted as clues', async () => {
    const { givens, solution } = SAMPLES.easy;
    await play(nonet, givens);
    await nonet.go('Solve');
    await nonet.paste(solution.slice(0, 9) + givens.slice(9));
    await button(page, 'Solve').click();
    await expectSeen();
  });

  await test.step('on Solve, where Recent would tell whether a typed answer is right', async () => {
    const { givens } = SAMPLES.expert;
    await play(nonet, givens);
    await nonet.go('Solve');
    await button(page, 'Clear').click();
    await nonet.paste(givens);
    await button(page, 'Enter my answers').click();
    expect((await current(nonet)).replay).toBe(false);
    await page.keyboard.press('6');
    await expectSeen();
  });

  await test.step('in the Lab, by way of the Library', async () => {
    await play(nonet, SAMPLES.medium.givens);
    await nonet.go('Library');
    await nonet.drop('one.txt', SAMPLES.medium.givens);
    await page.getByRole('listbox', { name: 'Puzzles' }).getByRole('option').click();
    await button(page, 'Open in the Lab').click();
    await boardCells(page).first().waitFor();
    expect((await current(nonet)).replay).toBe(false);
    await button(page, 'Solve').click();
    await expectSeen();
  });

  await test.step('on an answer page', async () => {
    await play(nonet, SAMPLES.hard.givens);
    await nonet.chooseMenu('Print…');
    await expect(button(page, 'Save PDF…')).toBeEnabled();
    expect((await current(nonet)).replay).toBe(false);
    await page.getByRole('checkbox', { name: 'Answer pages' }).check();
    await expectSeen();
  });
});

test('the first help is asked about, and the focus can pause', async ({ nonet }) => {
  const { page } = nonet;
  const dialog = page.getByRole('dialog');
  const status = page.getByRole('main').getByRole('status');
  await play(nonet, SAMPLES.easy.givens);

  await button(page, 'Check').click();
  await expect(status).not.toBeEmpty();
  await page.keyboard.press('h');
  await expect(dialog).toContainText('best times');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(dialog).toBeHidden();
  expect((await current(nonet)).help).toEqual([]);

  await page.keyboard.press('h');
  await dialog.getByRole('checkbox', { name: 'Don’t ask again' }).check();
  await button(page, 'Show the hint').click();
  await expect.poll(async () => (await current(nonet)).help).toEqual(['hint']);
  await play(nonet, SAMPLES.hard.givens);
  await page.keyboard.press('h');
  await expect.poll(async () => (await current(nonet)).help).toEqual(['hint']);

  const loseFocus = () =>
    nonet.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].emit('blur'));
  await loseFocus();
  expect(await current(nonet)).toMatchObject({ paused: false });
  await nonet.call('app.changeSettings', { pauseOnFocusLoss: true });
  await loseFocus();
  await expect(button(page, 'Resume')).toBeVisible();
  expect(await boardLine(page)).toBe('.'.repeat(81));
});

test('a double click never falls through', async ({ nonet }) => {
  const { page } = nonet;

  /** The second press waits for what the first brings, and is never too late to be a double click. */
  async function pressesAfterDoubleClick(target: Locator, arrived: Locator, keyBetween?: string) {
    const session = await page.context().newCDPSession(page);
    const { x, y, width, height } = (await target.boundingBox())!;
    const start = Date.now() / 1000;
    async function click(clickCount: number) {
      for (const type of ['mousePressed', 'mouseReleased'] as const) {
        const place = { x: x + width / 2, y: y + height / 2, timestamp: start + clickCount / 10 };
        await session.send('Input.dispatchMouseEvent', {
          type,
          button: 'left',
          clickCount,
          ...place,
        });
      }
    }
    await click(1);
    await arrived.first().waitFor();
    const heard = await page.evaluateHandle(() => {
      const types: string[] = [];
      for (const type of ['pointerdown', 'mousedown', 'click']) {
        document.addEventListener(type, () => types.push(type), { capture: true });
      }
      return types;
    });
    if (keyBetween) await page.keyboard.press(keyBetween);
    await click(2);
    return heard.jsonValue();
  }

  const evil = page.getByRole('button', { name: /^Evil/ });
  expect(await pressesAfterDoubleClick(evil, boardCells(page))).toEqual([]);
  const { givens, digits } = await current(nonet);
  expect(digits).toBe(givens);

  expect(await pressesAfterDoubleClick(button(page, 'New game'), evil)).toEqual([]);
  const remove = page.getByRole('button', { name: /^Delete the evil game/ });
  expect(await pressesAfterDoubleClick(remove, page.getByRole('dialog'))).toEqual([]);
  await button(page, 'Cancel').click();

  const day = page.getByRole('group', { name: 'The last seven days' }).getByRole('button').first();
  expect(await pressesAfterDoubleClick(day, day)).toEqual(['pointerdown', 'mousedown', 'click']);

  const afterAKey = await pressesAfterDoubleClick(remove, page.getByRole('dialog'), 'Tab');
  expect(afterAKey).toEqual(['pointerdown', 'mousedown', 'click']);
});
