import type { Locator, Page } from '@playwright/test';

export const boardCells = (page: Page): Locator =>
  page.getByRole('grid', { name: 'Board', exact: true }).getByRole('gridcell');

/** Waits for a board, since having none would pass any check that the board has changed. */
export async function cellLabels(page: Page): Promise<string[]> {
  await boardCells(page).first().waitFor();
  return boardCells(page).evaluateAll((cells) => cells.map((cell) => cell.ariaLabel ?? ''));
}

/** The board as 81 characters, read as a screen reader would read it. */
export async function boardLine(page: Page, only?: 'givens'): Promise<string> {
  const pattern = only ? /^Row \d, column \d, (\d), given/ : /^Row \d, column \d, (\d)/;
  return (await cellLabels(page)).map((label) => pattern.exec(label)?.[1] ?? '.').join('');
}

export const button = (page: Page, name: string): Locator =>
  page.getByRole('button', { name, exact: true });
