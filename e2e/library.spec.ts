import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { engineFor } from '../src-shared/engines.ts';
import { xlsx, zipped } from '../src-shared/formats/testing/office-files.ts';
import { transformsOf } from '../src-shared/formats/testing/transforms.ts';
import type { GameView } from '../src-shared/game/view.ts';
import { gridOf } from '../src-shared/puzzle/grid.ts';
import { IMPROPER, SAMPLES } from '../src-shared/testing/samples.ts';
import { misfitsIn } from './support/fit.ts';
import { expectAccessible, test } from './support/test.ts';

const EASY = SAMPLES.easy.givens;
const MEDIUM = SAMPLES.medium.givens;
const HARD = SAMPLES.hard.givens;
const HOSTILE = '<img src=x onerror=alert(1)>';

const rows = (page: Page) => page.getByRole('listbox', { name: 'Puzzles' }).getByRole('option');
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const inDialog = (page: Page, name: string) =>
  page.getByRole('dialog').getByRole('button', { name, exact: true });

test('imports, rates, filters, renames and deletes', async ({ nonet }) => {
  const { page } = nonet;
  const file = join(nonet.folder, 'Week 1.txt');
  writeFileSync(file, [`${HARD} ${HOSTILE}`, EASY, MEDIUM.slice(1), IMPROPER.multiple].join('\n'));
  await nonet.go('Library');
  await expect(page.getByText('Nothing here yet')).toBeVisible();
  await expectAccessible(page);
  await nonet.answerDialogsWith(file);
  await button(page, 'Import…').click();
  await expect(
    page.getByText('Added 3 puzzles from Week 1.txt. Line 3 has 80 cells'),
  ).toBeVisible();
  await expect(rows(page)).toContainText([/onerror.*Hard/, /Puzzle 2.*Easy/, /Several solutions/]);
  await expect(rows(page).first()).toContainText(HOSTILE);

  await nonet.drop('again.txt', readFileSync(file));
  await expect(page.getByText('3 were in the Library already')).toBeVisible();
  await page.getByRole('group', { name: 'Sort by' }).getByRole('button', { name: 'Level' }).click();
  await expect(rows(page)).toContainText(['Easy', 'Hard', 'Not playable']);
  await page.getByRole('combobox', { name: 'Level' }).selectOption('Evil');
  await button(page, 'Clear the filters').click();
  await expect(rows(page)).toHaveCount(3);
  await expect(page.getByRole('listbox', { name: 'Puzzles' })).toBeFocused();
  expect(await misfitsIn(page)).toEqual([]);

  await rows(page).first().click();
  await expectAccessible(page);
  await page.keyboard.press('F2');
  await page.getByRole('textbox', { name: 'Name' }).fill('Breakfast');
  await page.keyboard.press('Enter');
  await expect(rows(page).first()).toContainText('Breakfast');
  await page.keyboard.press('End');
  await expect(button(page, 'Play')).toBeDisabled();
  await page.keyboard.press('Delete');
  await inDialog(page, 'Delete').click();
  await expect(rows(page)).toContainText(['Breakfast', 'Hard']);
  await expect(rows(page)).toHaveCount(2);

  await button(page, 'Show problems').click();
  await inDialog(page, 'Fix').click();
  await expect(page.getByRole('gridcell').first()).toHaveAccessibleName(/^Row 1, column 1, 8/);
});

test('opens a puzzle in the Lab, Solve and Play, and knows that it was played', async ({
  nonet,
}) => {
  const { page } = nonet;
  await nonet.go('Library');
  await nonet.paste(`${EASY}\n${HARD}`);
  await rows(page).nth(1).click();
  for (const [name, screen] of [
    ['Open in the Lab', 'lab'],
    ['Open in Solve', 'solve'],
    ['Play', 'play'],
  ]) {
    await button(page, name).click();
    await expect(
      page.locator(`main[data-screen="${screen}"]`).getByRole('gridcell').first(),
    ).toHaveAccessibleName(/^Row 1, column 1, 4/);
    await nonet.go('Library');
  }
  await page.getByRole('combobox', { name: 'Played' }).selectOption({ label: 'Played' });
  await expect(rows(page)).toHaveCount(1);
  await expect(rows(page)).toContainText([/Puzzle 2.*Started/]);
});

test('imports a workbook, and selects all from anywhere', async ({ nonet }) => {
  const { page } = nonet;
  const table = [
    ['name', 'puzzle'],
    ['#1 Monday', EASY],
    ['Tuesday', ''],
    ['Friday', HARD],
  ];
  await nonet.go('Library');
  await nonet.drop('Week.xlsx', zipped(xlsx({ Week: table })));
  await expect(page.getByText(/Added 2 puzzles from Week.xlsx.*line 3/)).toBeVisible();
  await expect(rows(page)).toContainText(['#1 Monday', 'Friday']);
  await button(page, 'Export…').press('ControlOrMeta+a');
  await expect(page.getByText('2 selected')).toBeVisible();
});

test('generates a collection, reorders and moves it, undoes a delete, and plays through it', async ({
  nonet,
}) => {
  const { page } = nonet;
  await nonet.go('Library');
  await button(page, 'Generate…').click();
  await page.getByRole('combobox', { name: 'Kind' }).selectOption('4×4');
  await page.getByRole('spinbutton', { name: 'Puzzles' }).fill('3');
  await expectAccessible(page);
  await inDialog(page, 'Generate').click();
  await expect(rows(page)).toContainText([/^\s*1.*4×4.*Easy/, /^\s*2/, /^\s*3/]);
  await expect(button(page, 'Generate…')).toBeEnabled();

  await rows(page).last().click();
  await page.keyboard.press('F2');
  await page.keyboard.type('Last\n');
  await expect(rows(page).last()).toContainText('Last');
  await page.keyboard.press('Alt+Home');
  await expect(rows(page)).toContainText(['Last', 'Puzzle 2', 'Puzzle 3']);
  await page.keyboard.press('Delete');
  await inDialog(page, 'Delete').click();
  await expect(rows(page)).toHaveCount(2);
  const [undo, exporting] = await Promise.all(
    ['Undo', 'Export…'].map((name) => button(page, name).boundingBox()),
  );
  expect(undo!.y + undo!.height).toBeLessThan(exporting!.y);
  await button(page, 'Undo').click();
  await expect(rows(page)).toHaveCount(3);

  await rows(page).nth(1).click();
  await button(page, 'Move').click();
  await page.keyboard.press('ArrowDown');
  await expect(button(page, 'To another collection…')).toBeFocused();
  await page.keyboard.press('Enter');
  await inDialog(page, 'Move').click();
  await expect(page.getByRole('button', { name: 'My puzzles 1' })).toBeVisible();
  await page.keyboard.press('ControlOrMeta+f');
  await page.keyboard.type('las');
  await expect(rows(page)).toHaveCount(1);

  await rows(page).dblclick();
  await expect(page.getByRole('gridcell')).toHaveCount(16);
  const { givens } = await nonet.call<GameView>('play.current');
  const { solution } = engineFor({ size: 4 }).verdictOf(gridOf(givens));
  for (const [cell, digit] of solution.entries()) {
    if (givens[cell] !== '.') continue;
    await page.getByRole('gridcell').nth(cell).click();
    await page.keyboard.press(String(digit));
  }
  await button(page, 'Next puzzle in “4×4 · Easy”').click();
  await expect
    .poll(() => nonet.call('play.current'))
    .toMatchObject({ title: '4×4 · Easy 3', status: 'playing' });
  await expect(page.getByRole('gridcell', { name: /empty/ }).first()).toBeVisible();
});

test('exports a collection, copies and saves one puzzle, and prints', async ({ nonet }) => {
  const { page } = nonet;
  const saved = join(nonet.folder, 'saved');
  await nonet.call('library.save', { givens: HARD, notes: Array(81).fill(3) });
  await nonet.call('library.save', { givens: EASY });
  await nonet.go('Library');
  await nonet.answerDialogsWith(saved);
  await button(page, 'Export…').click();
  await inDialog(page, 'Save…').click();
  await expect(page.getByText('Saved 2 puzzles')).toBeVisible();
  expect(readFileSync(saved, 'utf8')).toBe(`${HARD}\n${EASY}\n`);

  await rows(page).first().click();
  await nonet.resize(800, 500);
  await button(page, 'Export…').click();
  await expect(page.getByText('This format leaves out your notes.')).toBeInViewport();
  await expectAccessible(page);
  await inDialog(page, 'Copy').click();
  await expect.poll(() => nonet.inMain(({ clipboard }) => clipboard.readText())).toBe(HARD);

  await button(page, 'Export…').click();
  await page.getByLabel('Picture (PNG)').check();
  mkdirSync(join(nonet.folder, 'folder'));
  await nonet.answerDialogsWith(join(nonet.folder, 'folder'));
  await inDialog(page, 'Save…').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('could not be saved');
  await nonet.answerDialogsWith(saved);
  await inDialog(page, 'Save…').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(readFileSync(saved, 'latin1').slice(1, 4)).toBe('PNG');

  await page.getByRole('checkbox', { name: 'Select all' }).check();
  await button(page, 'Print…').click();
  await expect(page.getByRole('dialog')).toContainText(/No. 1Hard.*No. 2Easy/);
});

test('cancels a large import, scrolls a long list, and rates on after a restart', async ({
  nonet,
}) => {
  let { page } = nonet;
  const file = join(nonet.folder, 'large.txt');
  writeFileSync(file, transformsOf(EASY, 60_000).join('\n'));
  await nonet.go('Library');
  await nonet.answerDialogsWith(file);
  await button(page, 'Import…').click();
  await expect(page.getByRole('progressbar', { name: 'Import' })).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(page.getByText('Nothing here yet')).toBeVisible();

  await nonet.drop('long.txt', transformsOf(HARD, 2000).join('\n'));
  await rows(page).first().click();
  await page.keyboard.press('End');
  await expect(rows(page).last()).toContainText('Puzzle 2000');
  await expect(rows(page).last()).toBeInViewport();
  expect(await rows(page).count()).toBeLessThan(40);

  page = await nonet.restart();
  await nonet.go('Library');
  await expect(page.getByText('2,000 puzzles').first()).toHaveText('2,000 puzzles', {
    timeout: 60_000,
  });
});
