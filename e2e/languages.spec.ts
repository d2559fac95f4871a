import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { english } from '../src-shared/text/english.ts';
import { loadLanguage } from '../src-shared/text/load-language.ts';
import { PSEUDO } from '../src-shared/text/languages.ts';
import type { Nonet } from './support/app.ts';
import { boardCells } from './support/board.ts';
import { testUnlaunched } from './support/history.ts';

const BUILT_PAGE = join(import.meta.dirname, '../out/renderer');

const firstMenu = (nonet: Nonet) =>
  nonet.inMain(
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
    const scripts: string[] = [];
    page.on('request', (request) => {
      if (request.url().endsWith('.js')) scripts.push(new URL(request.url()).pathname);
    });
    await page.reload();
    await links(nonet).first().waitFor();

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

    // The page's scripts hold no language: main sends it the one in use.
    const code = scripts.map((path) => readFileSync(join(BUILT_PAGE, path), 'utf8')).join();
    expect(code).toContain('app.languageChanged');
    for (const { messages } of [english, de, ja])
      expect(code.includes(messages['rules.goal']), messages['rules.goal']).toBe(false);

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
