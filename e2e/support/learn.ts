import { expect, type Page } from '@playwright/test';
import { solutionOf } from '../../src-shared/classic/testing/puzzles.ts';
import { usesOf } from '../../src-shared/logic/explain.ts';
import { candidateGridOf } from '../../src-shared/puzzle/candidate-grid.ts';
import { maskOf } from '../../src-shared/puzzle/candidates.ts';
import { gridOf } from '../../src-shared/puzzle/grid.ts';
import { CLASSIC } from '../../src-shared/puzzle/layout.ts';
import type { TechniqueId } from '../../src-shared/puzzle/techniques.ts';
import { boardCells, boardLine, button, cellLabels } from './board.ts';

/** Goes to a cell by the arrow keys, and types there. */
export async function typeIn(page: Page, cell: number, key: string): Promise<void> {
  const cursor = () =>
    boardCells(page).evaluateAll((cells) => cells.findIndex((one) => one.ariaSelected === 'true'));
  if ((await cursor()) < 0) await page.keyboard.press('ArrowRight');
  const from = await cursor();
  for (const [lineOf, back, on] of [
    [CLASSIC.rowOf, 'ArrowUp', 'ArrowDown'],
    [CLASSIC.columnOf, 'ArrowLeft', 'ArrowRight'],
  ] as const) {
    const steps = lineOf(cell) - lineOf(from);
    for (let left = Math.abs(steps); left > 0; left--)
      await page.keyboard.press(steps < 0 ? back : on);
  }
  await page.keyboard.press(key);
}

/** Reads a practice position as a screen reader would, and answers it. */
export async function findIt(page: Page, technique: TechniqueId): Promise<void> {
  await expect(page.getByRole('status')).toContainText('Find it');
  const position = candidateGridOf(CLASSIC, gridOf(await boardLine(page)), { unique: true });
  for (const [cell, label] of (await cellLabels(page)).entries()) {
    const digits = /candidates ([\d ]+)/.exec(label)?.[1].split(' ');
    if (digits) position.candidates[cell] = maskOf(digits.map(Number));
  }
  const uses = usesOf(CLASSIC, position, technique);
  // Where guessing would be too easy, several answers are asked for.
  for (const { cell, digit } of uses.flatMap((use) => [...use.placements, ...use.eliminations])) {
    await typeIn(page, cell, String(digit));
    if (await page.getByText('That’s right').isVisible()) break;
  }
  await expect(page.getByRole('status')).toContainText('That’s right');
}

/** Turns a lesson's slides with Enter, up to and including the button that ends it. */
export async function pressToEnd(page: Page, ending: string): Promise<void> {
  await expect(button(page, 'Next')).toBeEnabled();
  while (!(await button(page, ending).isVisible())) await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
}

export async function solveGame(page: Page): Promise<void> {
  await page.getByRole('timer').waitFor();
  const line = await boardLine(page);
  for (const [cell, digit] of solutionOf(gridOf(line)).entries()) {
    if (line[cell] === '.') await typeIn(page, cell, String(digit));
  }
}
