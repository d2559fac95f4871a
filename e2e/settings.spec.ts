import { expect } from '@playwright/test';
import { SCREENS } from './support/app.ts';
import { expectAccessible, test } from './support/test.ts';

const styleOf = (page, property) =>
  page.evaluate((name) => getComputedStyle(document.body).getPropertyValue(name), property);

test('settings apply at once; they and the window’s place survive a restart', async ({ nonet }) => {
  await nonet.go('Settings');
  const normalSize = Number.parseFloat(await styleOf(nonet.page, 'font-size'));
  await nonet.page.getByRole('radio', { name: 'Dark' }).check();
  await nonet.page.getByRole('radio', { name: 'Largest' }).check();
  expect(await styleOf(nonet.page, 'background-color')).toBe('rgb(22, 24, 29)');
  expect(Number.parseFloat(await styleOf(nonet.page, 'font-size'))).toBeGreaterThan(normalSize);
  await nonet.page.getByRole('switch', { name: 'High contrast' }).check();
  await nonet.resize(900, 640);

  const bounds = () =>
    nonet.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBounds());
  const before = await bounds();
  await nonet.restart();
  expect(await styleOf(nonet.page, 'background-color')).toBe('rgb(0, 0, 0)');
  await expect.poll(bounds).toEqual(before);
});

for (const theme of ['light', 'dark']) {
  test(`axe finds nothing on any screen or help dialog in the ${theme} theme`, async ({
    nonet,
  }) => {
    await nonet.call('app.changeSettings', { theme });
    for (const screen of SCREENS) {
      await nonet.go(screen);
      await nonet.page.getByRole('heading', { level: 1 }).waitFor();
      await expectAccessible(nonet.page);
    }
    for (const [item, words] of [
      ['Keyboard Help', 'Corner note'],
      ['About Nonet', 'better-sqlite3'],
    ]) {
      await nonet.chooseMenu(item);
      await expect(nonet.page.getByRole('dialog')).toContainText(words);
      await expectAccessible(nonet.page);
      await nonet.page.keyboard.press('Escape');
      await expect(nonet.page.getByRole('dialog')).toHaveCount(0);
    }
  });
}

test('the preview shows what tinted cages look like', async ({ nonet }) => {
  await nonet.go('Settings');
  const tinted = nonet.page.locator('figure [role="gridcell"][style*="--tint"]');
  await expect(tinted).toHaveCount(0);
  await nonet.page.getByRole('switch', { name: 'Tint Killer cages' }).check();
  await expect(tinted).toHaveCount(9);
});
