import { expect, type Page } from '@playwright/test';
import { gridOf } from '../src-shared/puzzle/grid.ts';
import { countSolutions } from '../src-shared/testing/count-solutions.ts';
import { IMPROPER, SAMPLES } from '../src-shared/testing/samples.ts';
import type { Nonet } from './support/app.ts';
import { boardCells, boardLine, button, cellLabels } from './support/board.ts';
import { BLANKS, expectLabel, GIVENS, playSample, SOLUTION, statusOf } from './support/play.ts';
import { expectAccessible, test } from './support/test.ts';

interface Current {
  givens: string;
  solution: string;
  elapsedMs: number;
}

const current = (nonet: Nonet) => nonet.call<Current>('play.current');
const choose = (page: Page, name: RegExp) => page.getByRole('button', { name }).click();

async function expectClockStill(nonet: Nonet) {
  const { elapsedMs } = await current(nonet);
  await nonet.page.waitForTimeout(100);
  expect((await current(nonet)).elapsedMs).toBe(elapsedMs);
}

async function expectClockRunning(nonet: Nonet) {
  const { elapsedMs } = await current(nonet);
  await expect.poll(async () => (await current(nonet)).elapsedMs).toBeGreaterThan(elapsedMs);
}

test('a level starts at one click, and games wait as thumbnails', async ({ nonet }) => {
  const { page } = nonet;
  await page.getByRole('button', { name: /^Daily evil/ }).waitFor();
  await expectAccessible(page);
  await choose(page, /^Hard/);
  await expect(boardCells(page)).toHaveCount(81);
  const hard = await boardLine(page, 'givens');
  expect(countSolutions(gridOf(hard))).toBe(1);
  await page.keyboard.press('f');
  await expectLabel(page, hard.indexOf('.'), /corner notes/);

  await button(page, 'New game').click();
  await choose(page, /^Daily easy/);
  await expect(page.getByRole('heading', { name: 'Easy' })).toBeVisible();
  const { givens, solution } = await current(nonet);
  for (const [cell, given] of [...givens].entries()) {
    if (given !== '.') continue;
    await boardCells(page).nth(cell).focus();
    await page.keyboard.press(solution[cell]);
  }
  await expect(statusOf(page)).toContainText(/Solved in \d+:\d\d.*new best.*streak is 1 day/);
  await expectClockStill(nonet);
  await expectAccessible(page);

  await nonet.chooseMenu('New Game');
  await expect(page.getByText('Streak: 1 day')).toBeVisible();
  await expect(page.getByRole('button', { name: /^Easy/ })).toContainText('Your best');
  await expectAccessible(page);
  await choose(page, /^Continue Hard/);
  await expectLabel(page, hard.indexOf('.'), /corner notes/);
  expect(await boardLine(page)).toBe(hard);

  await button(page, 'New game').click();
  await choose(page, /^Delete the hard game/);
  await button(page, 'Delete').click();
  await expect(page.getByRole('button', { name: /^Continue/ })).toBeHidden();
});

test('the clock runs only while the game is played, and a restart loses nothing', async ({
  nonet,
}) => {
  let page = await playSample(nonet);
  const tellWindow = (event: string) =>
    nonet.inMain(({ BrowserWindow }, name) => BrowserWindow.getAllWindows()[0].emit(name), event);

  await expect(page.getByRole('timer')).not.toHaveText('0:00');

  await test.step('minimised, asleep, or on another screen', async () => {
    await tellWindow('minimize');
    await expectClockStill(nonet);
    await tellWindow('restore');
    await expectClockRunning(nonet);
    await nonet.inMain(({ powerMonitor }) => powerMonitor.emit('suspend'));
    await expectClockStill(nonet);
    await nonet.inMain(({ powerMonitor }) => powerMonitor.emit('resume'));
    await nonet.go('Settings');
    await expectClockStill(nonet);
    await nonet.go('Play');
    await expectClockRunning(nonet);
  });

  await boardCells(page).nth(4).click();
  for (const key of ['Shift+Digit2', '6', '9']) await page.keyboard.press(key);
  await button(page, 'Undo').click();
  await expectLabel(page, 4, '6');
  const labels = await cellLabels(page);

  await test.step('Pause hides the digits, and outranks the rest', async () => {
    await button(page, 'Pause').click();
    await expect(button(page, 'Resume')).toBeFocused();
    expect(await boardLine(page)).toBe('.'.repeat(81));
    await page.keyboard.press('1');
    await tellWindow('minimize');
    await tellWindow('restore');
    await expectClockStill(nonet);
    await expectAccessible(page);
  });

  await button(page, 'Resume').click();
  const { elapsedMs } = await current(nonet);
  page = await nonet.restart();
  await button(page, 'Resume').waitFor();
  expect((await current(nonet)).elapsedMs).toBeGreaterThanOrEqual(elapsedMs);
  await expectClockStill(nonet);
  await page.keyboard.press('Enter');
  await expect.poll(() => cellLabels(page)).toEqual(labels);
  await button(page, 'Redo').click();
  await expectLabel(page, 4, /9, conflict/);
  await button(page, 'Undo').click({ clickCount: 2 });
  await expectLabel(page, 4, 'empty, corner notes 2');

  await nonet.call('app.changeSettings', { showTimer: false });
  await expect(page.getByRole('timer')).toBeHidden();
});

test('rewinding, restarting and giving up', async ({ nonet }) => {
  await expect(nonet.call('play.startFrom', { givens: IMPROPER.multiple })).rejects.toThrow(
    'more than one solution',
  );
  const page = await playSample(nonet);
  for (const [cell, digit] of [
    [7, '9'],
    [4, '2'],
    [8, '6'],
  ] as const) {
    await boardCells(page).nth(cell).click();
    await page.keyboard.press(digit);
  }
  await button(page, 'More').click();
  await choose(page, /^Rewind/);
  await expect(statusOf(page)).toContainText('before your first mistake');
  expect((await boardLine(page)).slice(0, 9)).toBe('5374.189.');
  await button(page, 'More').click();
  await choose(page, /^Reveal/);
  await expectLabel(page, 8, '2');

  await button(page, 'More').click();
  await button(page, 'Restart').click();
  await expect.poll(() => boardLine(page)).toBe(GIVENS);
  await button(page, 'Undo').click();
  await expectLabel(page, 7, '9');

  await button(page, 'More').click();
  await button(page, 'Give up').click();
  await button(page, 'Show the solution').click();
  await expect(statusOf(page)).toContainText('You gave up');
  expect(await boardLine(page)).toBe(SOLUTION);
  await expectLabel(page, 4, '6, solved for you');
  await button(page, 'Review this game').click();
  await expect(page.locator('main')).toHaveAttribute('data-screen', 'history');
});

test('Check and Hint go by stages, and cost the best time', async ({ nonet }) => {
  const page = await playSample(nonet);
  const status = statusOf(page);
  await page.keyboard.press('5');
  for (const words of ['Something is wrong', 'It repeats a clue']) {
    await button(page, 'Check').click();
    await expect(status).toContainText(words);
  }
  await boardCells(page).nth(4).focus();
  await page.keyboard.press('2');
  for (const words of [
    'Something is wrong',
    '1 answer is wrong',
    'the top-middle box',
    'Row 1, column 5',
  ]) {
    await button(page, 'Check').click();
    await expect(status).toContainText(words);
  }

  async function takeHint(...stages: (string | RegExp)[]) {
    for (const words of stages) {
      await page.keyboard.press('h');
      await expect(status).toContainText(words);
    }
    await page.keyboard.press('h');
    await expect(status).toBeEmpty();
  }
  await takeHint('First, a wrong digit', 'The 2 in row 1, column 5 is wrong');
  await expectLabel(page, 4, 'empty');
  await page.keyboard.press('Shift+Digit2');
  await takeHint('First, a missing note', 'row 1, column 5');
  await expectLabel(page, 4, 'empty, corner notes 2 6');
  await takeHint('Where to look', 'Hint 2 of 3', 'Hint 3 of 3');
  await expect.poll(() => boardLine(page)).not.toBe(GIVENS);

  await button(page, 'Check').click();
  await expect(status).toContainText('Right so far');
  await expectAccessible(page);
  for (const cell of BLANKS) {
    await boardCells(page).nth(cell).focus();
    await page.keyboard.press(SOLUTION[cell]);
  }
  await expect(status).toContainText('You had help (Check and Hint), so this doesn’t count');

  for (const way of ['Export…', 'Print…']) {
    await button(page, way).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
  }
});

test('hints lead a player with no notes through eliminations to a digit', async ({ nonet }) => {
  const { page } = nonet;
  await nonet.go('Settings');
  await nonet.call('app.changeSettings', { askBeforeHelp: false });
  await nonet.call('play.startFrom', { givens: SAMPLES.hard.givens });
  await nonet.go('Play');
  const status = statusOf(page);
  const reasons: string[] = [];

  while (!reasons.some((reason) => reason.includes('Apply and go on'))) {
    await button(page, 'Hint').click();
    for (let leadsOn = true; leadsOn;) {
      await expect(status).toContainText('Hint 1 of 3');
      await page.keyboard.type('hh');
      await expect(status).toContainText('Hint 3 of 3');
      reasons.push(await status.innerText());
      leadsOn = reasons.at(-1)!.includes('Apply and go on');
      await page.keyboard.press('h');
    }
    await expect(status).toBeEmpty();
  }
  expect(new Set(reasons).size).toBe(reasons.length);
  expect(SAMPLES.hard.solution).toMatch(new RegExp(await boardLine(page)));
});
