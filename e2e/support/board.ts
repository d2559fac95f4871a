import type { Locator, Page } from '@playwright/test';

export const boardCells = (page: Page): Locator =>
  page.getByRole('grid', { name: 'Board', exact: true }).getByRole('gridcell');

export const cellLabels = (page: Page): Promise<string[]> =>
  boardCells(page).evaluateAll((cells) => cells.map((cell) => cell.ariaLabel ?? ''));

/** The board as 81 characters, read as a screen reader would read it. */
export async function boardLine(page: Page, only?: 'givens'): Promise<string> {
  const pattern = only ? /^Row \d, column \d, (\d), given/ : /^Row \d, column \d, (\d)/;
  return (await cellLabels(page)).map((label) => pattern.exec(label)?.[1] ?? '.').join('');
}

export const button = (page: Page, name: string): Locator =>
  page.getByRole('button', { name, exact: true });
