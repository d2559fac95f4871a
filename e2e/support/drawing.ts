import type { Page } from '@playwright/test';
import { generatorFor } from '../../src-shared/engines.ts';
import type { Cell } from '../../src-shared/puzzle/cells.ts';
import { gridStringOf } from '../../src-shared/puzzle/grid.ts';
import type { Recipe } from '../../src-shared/puzzle/kinds.ts';
import type { Level } from '../../src-shared/puzzle/levels.ts';
import { neighboursOf } from '../../src-shared/puzzle/neighbours.ts';
import type { Rules } from '../../src-shared/puzzle/rules.ts';
import { boardCells, button } from './board.ts';

export async function puzzleOf(
  recipe: Recipe,
  level: Level = 'medium',
): Promise<{ rules: Rules; givens: string; solution: string }> {
  const { rules, givens, solution } = (await generatorFor(recipe)).generate({ level, seed: '1' });
  return { rules, givens: gridStringOf(givens), solution: gridStringOf(solution) };
}

/** The record of a 16×16 whose scattered cages take the solver seconds, and all its budget. */
export function looseKiller(): string {
  const cells = Array.from({ length: 252 }, (_, index) => {
    const [row, column] = [((index * 35) % 256) >> 4, (index * 35) % 16];
    const digit = (((row * 4 + (row >> 2) + column) * 7) % 16) + 1;
    return { name: `r${row + 1}c${column + 1}`, digit };
  });
  const cages = Array.from({ length: 42 }, (_, nth) => cells.slice(nth * 6, nth * 6 + 6))
    .filter((cage) => new Set(cage.map(({ digit }) => digit)).size === cage.length)
    .map((cage) => ({
      sum: cage.reduce((sum, { digit }) => sum + digit, 0),
      cells: cage.map(({ name }) => name),
    }));
  return JSON.stringify({ puzzle: '.'.repeat(256), rules: { size: 16, cages } });
}

/** A walk over all the cells from the first, which turns back where it must. */
export function walkOver(size: number, cells: readonly Cell[]): Cell[] {
  const unvisited = new Set(cells);
  const walk: Cell[] = [];
  const visit = (cell: Cell): void => {
    unvisited.delete(cell);
    walk.push(cell);
    for (const next of neighboursOf(size, cell)) {
      if (!unvisited.has(next)) continue;
      visit(next);
      if (unvisited.size > 0) walk.push(cell);
    }
  };
  visit(Math.min(...cells));
  return walk;
}

export function arrowsOver(size: number, cells: readonly Cell[]): string[] {
  const names = { [-size]: 'ArrowUp', [-1]: 'ArrowLeft', 1: 'ArrowRight', [size]: 'ArrowDown' };
  const walk = walkOver(size, cells);
  return walk.slice(1).map((cell, index) => names[cell - walk[index]]);
}

/** Every key that enters a Killer of up to 9×9. */
export const cageKeys = ({ size, cages = [] }: Rules): string[] =>
  cages
    .toSorted((a, b) => Math.min(...a.cells) - Math.min(...b.cells))
    .flatMap(({ sum, cells }) => [
      ...arrowsOver(size, cells),
      ...String(sum),
      ...(cells.length === 1 ? ['Enter'] : []),
    ]);

export async function pressAll(page: Page, keys: readonly string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

export async function dragOver(page: Page, [first, ...rest]: readonly Cell[]): Promise<void> {
  const middles = await boardCells(page).evaluateAll((cells) =>
    cells.map((cell) => {
      const { x, y, width, height } = cell.getBoundingClientRect();
      return [x + width / 2, y + height / 2] as const;
    }),
  );
  await page.mouse.move(...middles[first]);
  await page.mouse.down();
  for (const cell of rest) await page.mouse.move(...middles[cell]);
  await page.mouse.up();
}

export async function chooseKind(page: Page, name: string): Promise<void> {
  await page.getByRole('button', { name: /^Kind of puzzle: / }).click();
  await button(page, name).click();
}
