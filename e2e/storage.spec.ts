import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { databaseIn } from '../src-main/store/files.ts';
import { listBackups } from '../src-main/store/rotation.ts';
import { overwrite } from '../src-main/store/testing/contents.ts';
import { transformsOf } from '../src-shared/formats/testing/transforms.ts';
import { recordWith } from '../src-shared/history/testing/played.ts';
import type { Nonet } from './support/app.ts';
import { button } from './support/board.ts';
import { storeGames, testUnlaunched } from './support/history.ts';
import { GIVENS, playSample } from './support/play.ts';
import { answerQuestionsWith, questionsAsked } from './support/questions.ts';
import { expectAccessible, test } from './support/test.ts';

const FORMAT_IN_HEADER = 60;

const banner = (page: Page) => page.getByRole('alert');
const closeWindow = (nonet: Nonet) =>
  nonet.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());

async function restore(nonet: Nonet, file: string) {
  await nonet.answerDialogsWith(file);
  await nonet.chooseMenu('Restore…');
  await button(nonet.page, 'Choose a backup…').click();
}

testUnlaunched('closing on unsaved games asks, and the backup restores them', async ({ nonet }) => {
  storeGames(nonet, []);
  overwrite(databaseIn(nonet.dataFolder), FORMAT_IN_HEADER, Buffer.of(0, 0, 0, 99));
  await nonet.launch();
  // With nothing done there is nothing to ask.
  await nonet.go('Solve');
  await nonet.restart();
  await playSample(nonet);

  await answerQuestionsWith(nonet, 'Back up elsewhere…', 'Cancel');
  await nonet.answerDialogsWith(join(nonet.folder, 'gone', 'rescue.db'));
  await closeWindow(nonet);
  await expect
    .poll(() => questionsAsked(nonet))
    .toEqual([
      expect.stringMatching(/^Close without saving.* newer version/),
      expect.stringContaining('The backup was not saved'),
    ]);

  const rescue = join(nonet.folder, 'rescue.db');
  await answerQuestionsWith(nonet, 'Back up elsewhere…');
  await nonet.answerDialogsWith(rescue);
  await nonet.quit();

  rmSync(nonet.dataFolder, { recursive: true });
  const page = await nonet.launch();
  await restore(nonet, rescue);
  await expect(banner(page)).toContainText('The backup was restored');
  expect(await nonet.call('play.current')).toMatchObject({ givens: GIVENS });
});

testUnlaunched(
  'the menu backs up and restores, and refuses an edited backup',
  async ({ nonet }) => {
    storeGames(nonet, [recordWith()]);
    const page = await nonet.launch();
    const [backup, edited] = ['backup.db', 'edited.db'].map((name) => join(nonet.folder, name));
    await nonet.go('Lab');
    await nonet.answerDialogsWith(backup);
    await nonet.chooseMenu('Back Up…');
    await expect(page.getByText('backed up to backup.db')).toBeVisible();

    writeFileSync(edited, readFileSync(backup, 'latin1').replaceAll('medium', 'Medium'), 'latin1');
    await restore(nonet, edited);
    await expect(page.getByText(/not restored: it has been edited.*games\.level/)).toBeVisible();

    if (process.platform !== 'win32') {
      rmSync(databaseIn(nonet.dataFolder));
      await nonet.call('app.changeSettings', { theme: 'dark' });
      await expect(banner(page)).toContainText('deleted or replaced');
      await button(page, 'Dismiss').first().click();
      await expect(banner(page)).toHaveCount(0);
    }
    await nonet.restart();
    await nonet.go('History');
    await expect(nonet.page.getByText('1 game on 1 day')).toBeVisible();
  },
);

test('a killed import is marked, and finishing it makes a backup', async ({ nonet }) => {
  const file = join(nonet.folder, 'Many.txt');
  writeFileSync(file, transformsOf(GIVENS, 4000).join('\n'));
  await nonet.inMain(({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    const send = webContents.send.bind(webContents);
    webContents.send = (channel, event, progress) => {
      if (progress?.phase === 'adding' && progress.share >= 0.25)
        process.kill(process.pid, 'SIGKILL');
      send(channel, event, progress);
    };
  });
  await nonet.answerDialogsWith(file);
  const killed = nonet.electron.waitForEvent('close');
  await nonet.call('library.chooseImport').catch(() => undefined);
  await killed;

  const page = await nonet.launch();
  await nonet.go('Library');
  const warning = page.getByText('“Many” was cut short: it has 1,000 of 4,000 puzzles');
  await expect(warning).toBeVisible();
  await expect(page.getByRole('img', { name: 'Import not finished' })).toBeVisible();
  await expectAccessible(page);

  await nonet.answerDialogsWith(file);
  await button(page, 'Choose the file…').click();
  await expect(button(page, 'Many 4,000')).toBeVisible();
  await expect(warning).toHaveCount(0);
  // A puzzle's clues are stored as text, so the last one shows that the backup has them all.
  const last = readFileSync(file, 'utf8').slice(-GIVENS.length);
  await expect
    .poll(() => listBackups(nonet.dataFolder).some(({ file }) => readFileSync(file).includes(last)))
    .toBe(true);
});
