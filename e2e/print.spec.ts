import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator } from '@playwright/test';
import { expect } from '@playwright/test';
import type { Nonet } from './support/app.ts';
import { expectAccessible, test } from './support/test.ts';

/** Unicode has given this number to no character. */
const IN_NO_FONT = '\u{50000}';

const pagesIn = (pdf: string) => pdf.match(/\/Type \/Page\b/g)?.length;
const previewIn = (dialog: Locator) => dialog.getByRole('img', { name: /^Preview of page/ });
const digitsIn = (dialog: Locator) => previewIn(dialog).locator('text', { hasText: /^\d$/ });

async function openBooklet(nonet: Nonet): Promise<Locator> {
  await nonet.chooseMenu('Print a Booklet…');
  const dialog = nonet.page.getByRole('dialog', { name: 'Print a booklet' });
  await expect(dialog.getByRole('button', { name: 'Print…' })).toBeEnabled();
  return dialog;
}

test('saves a booklet of new puzzles as the preview shows it', async ({ nonet }) => {
  const dialog = await openBooklet(nonet);
  await dialog.getByRole('combobox', { name: 'Level' }).selectOption('Easy to hard');
  await dialog.getByRole('spinbutton', { name: 'Puzzles' }).fill('3');
  await dialog.getByLabel('Title').fill(`<b>Année</b> ${IN_NO_FONT}`);
  await dialog.getByRole('radio', { name: 'Letter' }).check();
  await expect(previewIn(dialog)).toContainText(/<b>Année<\/b>.*Easy.*Medium.*Hard/);
  await dialog.getByRole('button', { name: 'Next page' }).click();
  await expect(digitsIn(dialog)).toHaveCount(3 * 81);
  await expectAccessible(nonet.page);

  const path = join(nonet.folder, 'booklet.pdf');
  await nonet.answerDialogsWith(path);
  await dialog.getByRole('button', { name: 'Save PDF…' }).click();
  const warning = nonet.page.getByRole('dialog', { name: 'Some characters cannot be saved' });
  await expect(warning).toContainText(`□ stands for ${IN_NO_FONT}`);
  expect(existsSync(path)).toBe(false);
  await warning.getByRole('button', { name: 'Save anyway' }).click();
  await expect(dialog.getByRole('status')).toHaveText('Saved booklet.pdf.');
  await expect(dialog.getByRole('button', { name: 'Save PDF…' })).toBeFocused();
  const pdf = readFileSync(path, 'latin1');
  expect(pagesIn(pdf)).toBe(2);
  expect(pdf).toContain('/MediaBox [0 0 612 792]');

  await dialog.getByLabel('Title').fill('Année');
  await dialog.getByLabel('Where the answers go').selectOption('In a separate PDF');
  await dialog.getByRole('button', { name: 'Save PDF…' }).click();
  await expect(dialog.getByRole('status')).toContainText('and the answers as');
  expect(pagesIn(readFileSync(path, 'latin1'))).toBe(1);

  const folder = join(nonet.folder, 'folder.pdf');
  mkdirSync(folder);
  await nonet.answerDialogsWith(folder);
  await dialog.getByRole('button', { name: 'Save PDF…' }).click();
  await expect(dialog.getByRole('status')).toContainText('could not be saved');
});

test('keeps a children’s booklet in the Library, and prints it again as it was', async ({
  nonet,
}) => {
  const { page } = nonet;
  const dialog = await openBooklet(nonet);
  await dialog.getByRole('combobox', { name: 'Kind' }).selectOption('4×4');
  await dialog.getByRole('spinbutton', { name: 'Puzzles' }).fill('2');
  await dialog.getByLabel('First number').fill('21');
  await dialog.getByRole('radio', { name: 'A5' }).check();
  await dialog.getByRole('button', { name: 'Keep in Library' }).click();
  await expect(previewIn(dialog)).toContainText(/Write 1 to 4.*No\. 21.*No\. 22/);
  await expect(dialog.getByRole('status')).toContainText('It is in the Library');
  const drawn = await previewIn(dialog).textContent();
  await page.keyboard.press('Escape');

  await nonet.go('Library');
  await page.getByRole('button', { name: /^Sudoku/ }).click();
  await page.getByRole('button', { name: 'Print…' }).click();
  await expect(previewIn(dialog)).toHaveText(drawn!);
  await expect(dialog.getByRole('radio', { name: 'A5' })).toBeChecked();
});

test('sends a class set to the printer, and nothing else of the window', async ({ nonet }) => {
  // A print dialog cannot be driven, so this stands in for it and keeps what it would be sent.
  await nonet.inMain(({ BrowserWindow }) => {
    const [{ webContents }] = BrowserWindow.getAllWindows();
    webContents.print = async (options, done) => {
      Reflect.set(globalThis, 'pageSize', options?.pageSize);
      const pdf = await webContents.printToPDF({ preferCSSPageSize: true });
      Reflect.set(globalThis, 'printed', pdf.toString('latin1'));
      done!(true, '');
    };
  });
  const dialog = await openBooklet(nonet);
  await dialog.getByRole('radio', { name: 'Class set' }).check();
  await dialog.getByLabel('Pupils').fill('7');
  await dialog.getByRole('radio', { name: 'Letter' }).check();
  await expect(previewIn(dialog)).toContainText('Name');
  await expect(dialog.locator('.pager')).toContainText('Page 1 of 6');
  await dialog.getByRole('button', { name: 'Print…' }).click();
  await expect(dialog.getByRole('status')).toHaveText('Sent to the printer.');
  expect(pagesIn(await nonet.inMain(() => Reflect.get(globalThis, 'printed')))).toBe(6);
  expect(await nonet.inMain(() => Reflect.get(globalThis, 'pageSize'))).toBe('Letter');

  await nonet.inMain(({ BrowserWindow }) => {
    BrowserWindow.getAllWindows()[0].webContents.print = (_options, done) => done!(false, 'failed');
  });
  await dialog.getByRole('button', { name: 'Print…' }).click();
  await expect(dialog.getByRole('status')).toContainText('Nothing was printed');
});

test("prints the game's board, with or without the player's digits", async ({ nonet }) => {
  const { page } = nonet;
  await page.getByRole('button', { name: /^Easy/ }).first().click();
  await page.getByRole('gridcell', { name: /empty/ }).first().click();
  await page.keyboard.press('5');
  await expect(page.getByRole('gridcell', { name: /column \d, 5(?!, given)/ })).toHaveCount(1);
  const clues = await page.getByRole('gridcell', { name: /given/ }).count();

  await nonet.chooseMenu('Print…');
  const dialog = page.getByRole('dialog', { name: 'Print' });
  await expect(digitsIn(dialog)).toHaveCount(clues + 1);
  await dialog.getByLabel('My digits and notes').uncheck();
  await expect(digitsIn(dialog)).toHaveCount(clues);
});
