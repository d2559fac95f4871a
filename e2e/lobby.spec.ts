import { expect, test } from '@playwright/test';
import { dayOf, weekUpTo } from '../src-shared/game/days.ts';
import * as sample from '../src-shared/history/testing/played.ts';
import { boardCells, button } from './support/board.ts';
import { launchWithGames, testUnlaunched } from './support/history.ts';
import { expectAccessible, test as testInWindow } from './support/test.ts';

testUnlaunched('dailies: streaks, results, past days and midnight', async ({ nonet }) => {
  const evening = new Date(2031, 3, 9, 20).getTime();
  const days = weekUpTo(dayOf(evening)).toSpliced(4, 1);
  const { record, moves } = sample.played(sample.steadily(sample.BLANKS), {
    level: 'easy',
    origin: 'daily',
  });
  const page = await launchWithGames(
    nonet,
    days.map((daily, index) => ({ ...record, id: index + 1, daily })),
    moves,
  );
  const choose = (name: RegExp) => page.getByRole('button', { name }).click();
  const dailies = page.getByRole('region', { name: 'Daily puzzles' });

  /** Moves the clocks of main and the page, which run on from there, and opens the lobby afresh. */
  async function openLobbyAt(time: number) {
    await nonet.go('Settings');
    const script = `Date.now = () => new Date().getTime() + ${time - Date.now()}; 0`;
    await nonet.inMain((_, source) => (0, eval)(source), script);
    await page.evaluate(script);
    await nonet.chooseMenu('New Game');
  }

  await openLobbyAt(evening);
  await expect(dailies).toContainText('Streak: 2 days · longest 4');

  await test.step('a solved daily opens its result, and stays solved once it is deleted', async () => {
    await choose(/^Daily easy Solved in/);
    await expect(page.getByRole('main').getByRole('status')).toContainText('Solved');
    await nonet.call('play.remove', { id: days.length });
    await openLobbyAt(evening);
    await expect(button(page, 'Wednesday 9 April, solved')).toBeVisible();
    await expect(dailies).toContainText('Streak: 2 days');
  });

  await test.step('a past day is played from the calendar', async () => {
    await button(page, 'Calendar of past days').click();
    await expect(page.getByRole('dialog').getByRole('button', { pressed: true })).toBeFocused();
    await expect(button(page, 'Thursday 10 April')).toBeDisabled();
    await expectAccessible(page);
    await expect(page.getByRole('columnheader').first()).toHaveText('Sun');
    await button(page, 'Earlier month').click();
    await button(page, 'Later month').press('Enter');
    await expect(button(page, 'Later month')).toBeDisabled();
    await expect(button(page, 'Later month')).toBeFocused();
    await button(page, 'Earlier month').click();
    await button(page, 'Saturday 1 March').focus();
    for (const arrow of ['Up', 'Left', 'Down', 'Down', 'Left']) {
      await page.keyboard.press(`Arrow${arrow}`);
    }
    await expect(button(page, 'Friday 14 March')).toBeFocused();
    await page.keyboard.press('Enter');
    await expect(dailies).toContainText('Friday 14 March');
    await choose(/^Daily medium Not started/);
    await expect(boardCells(page)).toHaveCount(81);
    await expect(page.getByRole('main')).toContainText('Daily, 14 Mar 2031');
    expect(await nonet.call('play.current')).toMatchObject({
      daily: '2031-03-14',
      level: 'medium',
    });
  });

  await test.step('the lobby leads with that game, and turns over at midnight', async () => {
    await openLobbyAt(new Date(2031, 3, 9, 23, 59, 57).getTime());
    await expect(page.getByRole('main').getByRole('button').first()).toHaveAccessibleName(
      /^Continue Medium/,
    );
    await expect(dailies).toContainText('Today, Thursday 10 April');
    await expect(button(page, 'Daily easy Not started')).toBeVisible();
    await expectAccessible(page);
  });
});

testInWindow('the game to continue shows its time, and can be deleted', async ({ nonet }) => {
  const { page } = nonet;
  await page.getByRole('button', { name: /^Easy/ }).click();
  await expect(page.getByRole('timer')).toContainText(/0:(0[1-9]|[1-5]\d)/);
  await button(page, 'New game').click();
  await expect(page.getByRole('main')).toContainText(/to go · 0:(0[1-9]|[1-5]\d)/);

  await page.getByRole('button', { name: /^Delete the/ }).press('Enter');
  await button(page, 'Delete').press('Enter');
  await expect(page.getByRole('button', { name: /^Easy/ })).toBeFocused();
});
