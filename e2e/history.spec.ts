import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import * as sample from '../src-shared/history/testing/played.ts';
import { CLASSIC } from '../src-shared/puzzle/layout.ts';
import { cellText } from '../src-shared/text/places.ts';
import type { Nonet } from './support/app.ts';
import { boardCells, boardLine, button } from './support/board.ts';
import { launchWithGames, testUnlaunched } from './support/history.ts';
import { GIVENS, playSample, SOLUTION } from './support/play.ts';
import { expectAccessible, test } from './support/test.ts';

const games = (page: Page) => page.getByRole('table', { name: 'Games' }).locator('tbody tr');
const levelFigures = (page: Page, level: string) =>
  page.getByRole('table', { name: 'By level' }).getByRole('row', { name: level }).getByRole('cell');

async function expectAccessibleInBothThemes(nonet: Nonet) {
  for (const theme of ['light', 'dark']) {
    await nonet.call('app.changeSettings', { theme });
    await expect(nonet.page.locator('html')).toHaveAttribute('data-theme', theme);
    await expectAccessible(nonet.page);
  }
}

test('a finished game is reviewed from Play, replayed and deleted', async ({ nonet }) => {
  const { page } = nonet;
  await nonet.go('History');
  await expect(page.getByRole('heading', { name: 'No games yet' })).toBeVisible();
  await expectAccessible(page);

  const last = GIVENS.indexOf('.');
  await playSample(nonet, `${SOLUTION.slice(0, last)}.${SOLUTION.slice(last + 1)}`);
  await boardCells(page).nth(last).click();
  await page.keyboard.press(SOLUTION[last]);
  await button(page, 'Review this game').click();
  await expect(page.getByText('No mistakes')).toBeVisible();
  await button(page, 'Back to History').click();
  await expect(games(page)).toHaveText([/Easy.*Finished\s+with help/s]);
  await expect(levelFigures(page, 'Easy')).toHaveText(['1', '1', '–', /^\d+:\d\d$/]);

  await button(page, 'Replay').click();
  await expect.poll(() => boardLine(page)).toBe(GIVENS);
  await nonet.go('History');
  await expect(games(page)).toHaveText([/In progress\s+replay/, /Finished/]);
  await button(page, 'Delete').first().click();
  await button(page, 'Delete game').click();
  await expect(games(page)).toHaveText([/Finished/]);
  await nonet.go('Play');
  await expect(page.getByRole('button', { name: /^Easy/ })).toBeVisible();
});

testUnlaunched('figures, calendar, pages, review and export', async ({ nonet }) => {
  const [first, slip, ...rest] = sample.BLANKS;
  const { record, moves } = sample.played(
    [
      [5, sample.enter(first)],
      [5, sample.enter(slip, sample.wrongDigit(slip))],
      [85, sample.enter(slip)],
      ...sample.steadily(rest),
    ],
    { id: 99, title: '=<b>Monday</b>', playedAt: new Date(2024, 3, 30, 12).getTime() },
  );
  const earlier = Array.from({ length: 25 }, (_, index) =>
    sample.recordWith({
      id: index + 1,
      level: 'hard',
      elapsedMs: (50 + index) * 60_000,
      help: index === 0 ? ['hint'] : [],
      playedAt: new Date(2024, 3, 1 + (index % 5), 12).getTime(),
    }),
  );
  const page = await launchWithGames(nonet, [...earlier, record], moves);
  await nonet.go('History');

  await test.step('by level', async () => {
    await expect(levelFigures(page, 'Hard')).toHaveText(['25', '25', '51:00', '1:02:00']);
    await page.getByRole('radio', { name: 'Hard' }).check();
    await expect(page.getByRole('img', { name: /^Hard times/ }).locator('circle')).toHaveCount(25);
    await expectAccessibleInBothThemes(nonet);
  });

  await test.step('pages and filters', async () => {
    await expect(games(page)).toHaveCount(20);
    await button(page, 'Older').click();
    await expect(games(page)).toHaveCount(6);
    await expect(button(page, 'Older')).toBeFocused();
    await button(page, '5 Apr 2024: 5 games').press('ArrowRight');
    await expect(button(page, '30 Apr 2024: 1 game')).toBeFocused();
    await button(page, '2 Apr 2024: 5 games').click();
    await expect(games(page)).toHaveCount(5);
    await page.getByRole('combobox', { name: 'Level' }).selectOption('Medium');
    await expect(page.getByText('No game fits')).toBeVisible();
    await button(page, '2 Apr 2024').click();
    await expect(page.getByRole('heading', { name: 'Games' })).toBeFocused();
    await expect(games(page)).toHaveText([/=<b>Monday<\/b>/]);
  });

  await test.step('the review', async () => {
    await button(page, 'Review').click();
    await expect(boardCells(page).nth(slip)).toHaveAttribute('aria-label', /took 1:30$/);
    await expectAccessibleInBothThemes(nonet);
    await page
      .getByRole('button', {
        name: `First mistake, at 0:10 ${sample.wrongDigit(slip)} in ${cellText(CLASSIC, slip)}`,
      })
      .click();
    await expect(boardCells(page).nth(slip)).toHaveAttribute('aria-label', /wrong/);
    await page
      .getByRole('button', { name: /Stalled for 1:30, from 0:05 Easiest move: Hidden single/ })
      .click();
    await expectAccessible(page);

    await page.getByRole('slider', { name: 'Move' }).press('Home');
    await expect.poll(() => boardLine(page)).toBe(sample.GIVENS);
    await button(page, 'Play the moves').click();
    await expect(boardCells(page).nth(rest[0])).not.toHaveAttribute('aria-label', /empty/);
    await page.getByRole('slider', { name: 'Move' }).press('End');
    await expect.poll(() => boardLine(page)).toBe(sample.SOLUTION);
    await button(page, 'Back to History').click();
    await expect(games(page)).toHaveCount(1);
    await expect(button(page, 'Review')).toBeFocused();
  });

  await test.step('a lesson leads back to the stall that it was opened from', async () => {
    await button(page, 'Review').click();
    const stall = page.getByRole('button', { name: /^Stalled for 1:30/ });
    await stall.click();
    await button(page, 'Learn this').click();
    await button(page, 'Back to the review').click();
    await expect(stall).toHaveAttribute('aria-expanded', 'true');
    await button(page, 'Back to History').click();
  });

  await test.step('CSV', async () => {
    const file = join(nonet.folder, 'history.csv');
    await nonet.answerDialogsWith(file);
    await button(page, 'Export CSV…').click();
    await expect(page.getByText('26 games exported to history.csv')).toBeVisible();
    expect(readFileSync(file, 'utf8')).toContain(`"'=<b>Monday</b>"`);
  });
});

testUnlaunched(
  'a backup brings back games and settings; a bad one changes nothing',
  async ({ nonet }) => {
    const page = await launchWithGames(nonet, [sample.recordWith()]);
    const [backup, junk] = ['backup.db', 'junk.db'].map((name) => join(nonet.folder, name));
    async function restore(file: string) {
      await nonet.answerDialogsWith(file);
      await button(page, 'Restore…').click();
      await button(page, 'Choose a backup…').click();
    }

    await nonet.call('app.changeSettings', { theme: 'dark' });
    await nonet.go('History');
    await nonet.answerDialogsWith(backup);
    await button(page, 'Back up…').click();
    await expect(page.getByText('backed up to backup.db')).toBeVisible();

    await nonet.call('app.changeSettings', { theme: 'light' });
    await playSample(nonet);
    await nonet.go('History');
    writeFileSync(junk, 'Dear diary');
    await restore(junk);
    await expect(
      page.getByText('“junk.db” was not restored: it is not a Nonet backup'),
    ).toBeVisible();
    await expect(games(page)).toHaveCount(2);

    await restore(backup);
    await expect(page.getByRole('button', { name: /^Easy/ })).toBeVisible();
    await expect(page.getByRole('alert')).toContainText('The backup was restored');
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
    await nonet.go('History');
    await expect(games(page)).toHaveText([/Medium/]);
  },
);
