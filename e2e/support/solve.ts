import { expect, type Locator, type Page } from '@playwright/test';
import { cellLabels } from './board.ts';

export const status = (page: Page): Locator => page.getByRole('status');

export const changed = (line: string, cell: number, digit: string): string =>
  [...line].with(cell, digit).join('');

/** The cells whose label has this word, such as `marked`. */
export const cellsThatAre = async (page: Page, word: string): Promise<number[]> =>
  (await cellLabels(page)).flatMap((label, cell) => (label.includes(word) ? [cell] : []));

export const expectPrimary = (page: Page, name: string): Promise<void> =>
  expect(page.getByRole('main').locator('button.primary')).toHaveText([name]);

export async function expectNoScrollBarInsideAnother(page: Page): Promise<void> {
  const nested = await page.evaluate(() => {
    const scrolling = [...document.querySelectorAll('*')].filter((element) => {
      const { overflowX, overflowY } = getComputedStyle(element);
      return (
        (/auto|scroll/.test(overflowY) && element.scrollHeight > element.clientHeight) ||
        (/auto|scroll/.test(overflowX) && element.scrollWidth > element.clientWidth)
      );
    });
    return scrolling
      .filter((inner) => scrolling.some((outer) => outer !== inner && outer.contains(inner)))
      .map(({ className }) => className);
  });
  expect(nested).toEqual([]);
}
