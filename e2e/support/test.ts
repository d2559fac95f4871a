import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect, type Page } from '@playwright/test';
import { Nonet } from './app.ts';

/** `nonet` is the launched app. A test fails if the page logged an error. */
export const test = base.extend<{ nonet: Nonet }>({
  // Playwright reads a fixture's needs from this pattern, so it must stand even when empty.
  // eslint-disable-next-line no-empty-pattern
  nonet: async ({}, use) => {
    const nonet = new Nonet();
    try {
      await nonet.launch();
      await use(nonet);
    } finally {
      await nonet.dispose();
    }
    expect(nonet.errors).toEqual([]);
  },
});

export async function expectAccessible(page: Page): Promise<void> {
  await page.evaluate(() => {
    for (const animation of document.getAnimations()) animation.cancel();
  });
  // Legacy mode, because Electron cannot open the extra page that axe otherwise asks for.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
  expect(found).toEqual([]);
}
