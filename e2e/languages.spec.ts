import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { loadLanguage } from '../src-shared/text/load-language.ts';
import { PSEUDO } from '../src-shared/text/languages.ts';
import type { Nonet } from './support/app.ts';
import { boardCells } from './support/board.ts';
import { testUnlaunched } from './support/history.ts';

const firstMenu = (nonet: Nonet) =>
  nonet.electron.evaluate(
    ({ Menu }) => Menu.getApplicationMenu()!.items.at(process.platform === 'darwin' ? 1 : 0)!.label,
  );

const links = (nonet: Nonet) => nonet.page.locator('header nav a');

testUnlaunched(
  '--lang lasts one launch, and Settings outranks it without a restart',
  async ({ nonet }) => {
    const [de, ja] = await Promise.all([loadLanguage('de'), loadLanguage('ja')]);
    const page = await nonet.launch('--lang=de');
    await expect(page.locator('html')).toHaveAttribute('lang', 'de');
    expect(await firstMenu(nonet)).toBe(de.messages['menu.file']);
    const loaded: string[] = [];
    page.on('request', (request) => loaded.push(request.url()));
    await page.reload();
    await links(nonet).first().waitFor();
    expect(loaded.filter((url) => /messages|pseudo/.test(url))).toHaveLength(1);

    await page.getByRole('button', { name: new RegExp(`^${de.messages['level.easy']}`) }).click();
    await expect(page.getByRole('gridcell').first()).toHaveAccessibleName(/^Zeile 1, Spalte 1/);

    await links(nonet).last().click();
    const choice = page.getByRole('combobox');
    await choice.focus();
    await choice.selectOption('ja');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(
      ja.messages['shell.screen.settings'],
    );
    await expect(choice).toBeFocused();
    expect(await firstMenu(nonet)).toBe(ja.messages['menu.file']);

    await nonet.quit();
    await nonet.launch('--lang=de');
    await expect(links(nonet).first()).toHaveText(ja.messages['shell.screen.play']);
    await nonet.call('app.changeSettings', { language: 'system' });
    await nonet.restart();
    await expect(links(nonet).first()).toHaveText('Play');
    await expect(boardCells(nonet.page).first()).toBeAttached();
  },
);

testUnlaunched('the export of History stays English', async ({ nonet }) => {
  await nonet.launch(`--lang=${PSEUDO}`);
  await expect(links(nonet).first()).not.toHaveText('Play');
  await nonet.page.getByRole('main').getByRole('button', { name: /^Easy/ }).click();
  await nonet.page.getByRole('gridcell').first().waitFor();
  const path = join(nonet.folder, 'history.csv');
  await nonet.answerDialogsWith(path);
  await nonet.call('history.exportCsv');
  expect(readFileSync(path, 'utf8')).toMatch(/Last played[^]*Easy[^]*In progress/);
});
