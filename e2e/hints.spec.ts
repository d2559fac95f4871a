import { expect, type Locator, type Page } from '@playwright/test';
import { practicePosition } from '../src-shared/classic/practice.ts';
import * as sample from '../src-shared/history/testing/played.ts';
import { gridStringOf } from '../src-shared/puzzle/grid.ts';
import { CLASSIC } from '../src-shared/puzzle/layout.ts';
import { STRUCK_GAME } from '../src-shared/testing/samples.ts';
import type { Nonet } from './support/app.ts';
import { boardCells, boardLine, button } from './support/board.ts';
import { launchWithGames, testUnlaunched } from './support/history.ts';
import { BLANKS, expectLabel, GIVENS, playSample, SOLUTION, statusOf } from './support/play.ts';
import { expectAccessible, test } from './support/test.ts';

const reasoning = (page: Page) => page.getByRole('group', { name: 'Reasoning' });
const litLinks = (page: Page) => page.locator('svg > path.link');

async function play(nonet: Nonet, board) {
  await nonet.go('Settings');
  await nonet.call('app.changeSettings', { askBeforeHelp: false });
  await nonet.call('play.startFrom', board);
  await nonet.go('Play');
  await expect.poll(() => boardLine(nonet.page, 'givens')).toBe(board.givens);
}

async function showHint(page: Page) {
  for (const stage of [1, 2, 3]) {
    await page.keyboard.press('h');
    await expect(statusOf(page)).toContainText(`Hint ${stage} of 3`);
  }
}

/** The words and buttons that stick out of the card or the window, and whatever scrolls around them. */
const cutOff = (text: Locator) =>
  text.evaluate((box) => {
    const card = box.closest('.card')!;
    const outside = (part: Element, frame: Element) =>
      part.getBoundingClientRect().bottom > frame.getBoundingClientRect().bottom + 1;
    const faults = [...box.querySelectorAll('p')].filter((line) => outside(line, box)) as Element[];
    faults.push(...[...card.querySelectorAll('button')].filter((one) => outside(one, card)));
    for (let part: Element | null = box; part; part = part.parentElement) {
      const clips = getComputedStyle(part).overflowY !== 'visible';
      if (clips && part.scrollHeight > part.clientHeight + 1) faults.push(part);
    }
    return faults.map((part) => part.outerHTML.slice(0, 80));
  });

test('a hint builds on right strikes, and waits while its lesson is read', async ({ nonet }) => {
  const { page } = nonet;
  const status = statusOf(page);
  const { givens, digits, strikes } = STRUCK_GAME;
  const strike = async ({ cell, digit }) => {
    await boardCells(page)
      .nth(cell)
      .click({ position: { x: 3, y: 3 } });
    await page.keyboard.press(`Shift+Digit${digit}`);
  };
  await play(nonet, { givens, digits });
  await page.keyboard.press('f');
  for (const candidate of strikes) await strike(candidate);
  await showHint(page);
  await expect(status).toContainText('Hidden single');
  await expect(status).toContainText('the 4 can only go in row 1, column 3');
  await expectLabel(page, 1, /candidates [^4,]+(,|$)/);
  await expect(page.locator('.hatching path')).not.toHaveCount(0);

  await button(page, 'Key').click();
  await expect(page.getByText('goes in')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Learn this').click();
  await button(page, 'Practise').click();
  await button(page, 'Back to the game').click();
  await expect(status).toContainText('the 4 can only go in row 1, column 3');

  await button(page, 'Apply').click();
  await expectLabel(page, 2, '4');
  await button(page, 'Undo').click();
  await strike({ cell: 2, digit: 4 });
  await page.keyboard.press('h');
  await expect(status).toContainText('A cell in the top-left box is missing its answer');

  await test.step('Solve builds on the strikes in a file', async () => {
    const grid = [...digits].map((digit, cell) => (digit === givens[cell] ? digit : `+${digit}`));
    await nonet.go('Solve');
    await nonet.drop('game.txt', `:0000:x:${grid.join('')}:412 473 813 823 895::`);
    await expect.poll(() => boardLine(page)).toBe(digits);
    for (const words of ['Where to look', 'Hidden single', 'can only go in row 1, column 3']) {
      await page
        .getByRole('button', { name: /^(Hint|Give me a hint|Name it|Show me)$/ })
        .first()
        .click();
      await expect(status).toContainText(words);
    }
    await page.keyboard.press('h');
    await expectLabel(page, 2, /^Row 1, column 3, 4/);
  });

  await test.step('beginning a cell’s notes leaves an open hint as it is', async () => {
    await playSample(nonet);
    await showHint(page);
    const hint = await reasoning(page).innerText();
    const cell = BLANKS.at(-1)!;
    await boardCells(page).nth(cell).click();
    await page.keyboard.press(`Control+Digit${(Number(SOLUTION[cell]) % 9) + 1}`);
    await expectLabel(page, cell, /notes/);
    await expect(reasoning(page)).toHaveText(hint, { useInnerText: true });
    await page.keyboard.press('Escape');
    await page.keyboard.press('h');
    await expect(status).toContainText('missing its answer');
    await button(page, 'Undo').click();
    await page.keyboard.press('Escape');
  });

  await test.step('a right digit stops looking wrong once Check names its rival', async () => {
    await playSample(nonet);
    const rival = CLASSIC.peers[4].find((peer) => GIVENS[peer] !== '.')!;
    await boardCells(page).nth(4).click();
    await page.keyboard.press(GIVENS[rival]);
    await expectLabel(page, rival, /conflict/);
    for (const words of ['Something', '1 answer', 'top-middle box', 'Row 1, column 5']) {
      await page.keyboard.press('k');
      await expect(status).toContainText(words);
    }
    await expectLabel(page, rival, /given$/);
    await expectLabel(page, 4, /conflict/);
  });
});

test('a chain or net steps through, and is never cut off', async ({ nonet }) => {
  const { page } = nonet;
  const next = button(page, 'Next sentence');
  await nonet.resize(800, 500);
  for (const technique of ['xy-chain', 'forcing-net', 'als-xy-wing'] as const) {
    // Notes in every blank count as strikes, so the hint starts from this very position.
    const { givens, position } = practicePosition(technique, 1);
    await play(nonet, {
      givens: gridStringOf(givens),
      digits: gridStringOf(position.grid),
      notes: [...position.candidates],
    });
    await showHint(page);
    for (;;) {
      expect(await cutOff(reasoning(page))).toEqual([]);
      if ((await reasoning(page).innerText()).includes('its only other candidate')) {
        await expect(litLinks(page).and(page.locator(':not(.strong)'))).toHaveCount(
          (await reasoning(page).innerText()).includes(', so it is') ? 1 : 0,
        );
      }
      if (await next.isDisabled()) break;
      await next.click();
    }
    await expect(reasoning(page)).toContainText('rules out');
  }

  await test.step('keys turn the pages, and the page waits while its lesson is read', async () => {
    await page.keyboard.press(',');
    await expect(next).toBeEnabled();
    const words = await reasoning(page).innerText();
    await button(page, 'Learn this').click();
    await button(page, 'Back to the game').click();
    await expect(reasoning(page)).toHaveText(words, { useInnerText: true });
    await page.keyboard.press('.');
    await expect(next).toBeDisabled();
  });

  await nonet.go('Learn');
  await page.getByRole('button', { name: /^X-Chain/ }).click();
  await next.click();
  await expect(reasoning(page)).toHaveText(/^If .* has no other place for it\.\s*$/);
  await expect(litLinks(page)).toHaveCount(1);
});

testUnlaunched('a win and its review count the hints and every mistake', async ({ nonet }) => {
  const others = [9, 10, 14].map((minutes, index) =>
    sample.recordWith({ id: index + 1, elapsedMs: minutes * 60_000 }),
  );
  const page = await launchWithGames(nonet, others);
  const last = sample.BLANKS.slice(-2);
  const digits = [...sample.SOLUTION].map((digit, cell) => (last.includes(cell) ? '.' : digit));
  await play(nonet, { givens: sample.GIVENS, digits: digits.join('') });
  for (const cell of last) {
    await boardCells(page).nth(cell).click();
    await page.keyboard.press(String(sample.wrongDigit(cell)));
    await page.keyboard.press('Backspace');
  }
  await boardCells(page).nth(last[0]).click();
  await page.keyboard.press(String(sample.rightDigit(last[0])));
  await expectLabel(page, last[0], String(sample.rightDigit(last[0])));
  await showHint(page);
  await button(page, 'Apply').click();

  await expect(page.getByText(/^(9:\d\d|10:00) faster than your Medium median$/)).toBeVisible();
  await expect(page.getByText('1 hint applied')).toBeVisible();
  await expect(page.getByText('2 mistakes')).toBeVisible();
  await expect(page.getByRole('group', { name: 'Techniques needed' })).toContainText('single');
  await expectAccessible(page);

  await button(page, 'Review this game').click();
  const findings = page.getByRole('list', { name: 'Findings' });
  await expect(findings).toContainText(/1 hint.*First mistake.*Mistake 2/s);
  await expect(findings).not.toContainText('steady');
  await expectLabel(page, last[1], /, hint$/);
  await findings.getByRole('button', { name: /^1 hint/ }).click();
  await expect(statusOf(page)).toContainText('from a hint');
  await expectAccessible(page);
});
