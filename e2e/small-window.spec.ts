import { expect } from '@playwright/test';
import * as sample from '../src-shared/history/testing/played.ts';
import { SAMPLES } from '../src-shared/testing/samples.ts';
import { PSEUDO } from '../src-shared/text/languages.ts';
import type { Nonet } from './support/app.ts';
import { boardCells, button } from './support/board.ts';
import { misfitsIn } from './support/fit.ts';
import { launchWithGames, testUnlaunched } from './support/history.ts';

function launchWithHistory(nonet: Nonet) {
  const { record, moves } = sample.played(sample.steadily(sample.BLANKS), {
    id: 99,
    playedAt: Date.now(),
  });
  const earlier = Array.from({ length: 8 }, (_, index) =>
    sample.recordWith({
      id: index + 1,
      level: 'expert',
      status: index < 3 ? 'playing' : 'won',
      elapsedMs: (55 + index) * 60_000,
      playedAt: Date.now() - (index + 1) * 86_400_000,
    }),
  );
  return launchWithGames(nonet, [...earlier, record], moves);
}

for (const textSize of ['normal', 'largest']) {
  testUnlaunched(`every screen fits 800×500 with ${textSize} text`, async ({ nonet }) => {
    const page = await launchWithHistory(nonet);
    await nonet.resize(800, 500);
    await nonet.call('app.changeSettings', { textSize });
    expect(await page.evaluate(() => innerHeight)).toBeLessThanOrEqual(500);
    const dialog = page.getByRole('dialog');
    // English comes last, since the steps find their controls by its names.
    const languages = textSize === 'normal' ? ([PSEUDO, 'en'] as const) : (['de', 'en'] as const);

    async function expectFit(name: string, ready = page.getByRole('main').getByRole('button')) {
      await ready.first().waitFor();
      for (const language of languages) {
        await nonet.showIn(language);
        expect.soft(await misfitsIn(page), `${name}, in ${language}`).toEqual([]);
      }
    }
    async function expectDialogFit(name: string, ready = dialog) {
      await expectFit(name, ready);
      await dialog.getByRole('button', { name: 'Close' }).last().press('Enter');
      await dialog.waitFor({ state: 'detached' });
    }

    await expectFit('the lobby');
    await expect.soft(page.getByRole('button', { name: /^Evil/ })).toBeInViewport({ ratio: 0.5 });
    await button(page, 'Calendar of past days').click();
    await expectDialogFit('the calendar');
    for (const item of ['Keyboard Help', 'About Nonet']) {
      await nonet.chooseMenu(item);
      await expectDialogFit(item);
    }
    await nonet.chooseMenu('Print a Booklet…');
    await expectDialogFit('printing', dialog.locator('[aria-busy="false"]'));

    await page.getByRole('button', { name: /^Easy/ }).click();
    await expectFit('a game', boardCells(page));
    await button(page, 'Tools').click();
    await button(page, 'Bookmark').click();
    for (const name of ['Go back', 'Highlight 9']) {
      await expect.soft(button(page, name)).toBeInViewport({ ratio: 1 });
    }
    await nonet.chooseMenu('Copy or Save Puzzle…');
    await expectDialogFit('exporting');

    await nonet.go('Solve');
    await expectFit('Solve', boardCells(page));

    await nonet.go('Learn');
    await expectFit('Learn');
    await page.getByRole('button', { name: /^X-Wing/ }).click();
    await expectFit('a lesson', boardCells(page));
    await button(page, 'Practise').click();
    await expectFit('practice', boardCells(page));
    await nonet.chooseMenu('Rules of Sudoku');
    await expectFit('the rules', button(page, '3'));

    await nonet.go('Lab');
    await expectFit('the Lab', boardCells(page));
    await button(page, 'Choose a puzzle…').click();
    await expectDialogFit('the Lab’s puzzles');
    await page.getByRole('radio', { name: 'Race' }).check();
    await button(page, 'Add an algorithm').click();
    await expectFit('a race', page.getByRole('grid').nth(3));
    await page.getByRole('radio', { name: 'Compare' }).check();
    await page.getByRole('checkbox', { name: 'Hard' }).uncheck();
    await page.getByTitle('Order and budget').click();
    await page
      .getByRole('combobox', { name: 'Budget' })
      .selectOption({ label: '100 thousand nodes' });
    await expectDialogFit('the Lab’s options');
    await button(page, 'Compare').click();
    await expectFit('a comparison', page.getByText(/^Finished/));

    await nonet.go('Library');
    await nonet.drop(
      'week.txt',
      Object.values(SAMPLES)
        .map(({ givens }) => givens)
        .join('\n'),
    );
    const rows = page.getByRole('listbox', { name: 'Puzzles' }).getByRole('option');
    await rows.first().click();
    await expectFit('the Library');
    await expect.soft(rows.nth(2)).toBeInViewport({ ratio: 0.9 });

    await nonet.go('History');
    await expectFit('History', button(page, 'Review'));
    await button(page, 'Review').first().click();
    await expectFit('a review', boardCells(page));

    await nonet.go('Settings');
    await expectFit('Settings', page.getByRole('switch'));
  });
}
