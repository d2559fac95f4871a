import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { EMPTY_GRID_STRING } from '../src-shared/classic/grid.ts';
import { SAMPLES } from '../src-shared/testing/samples.ts';
import { boardCells, boardLine, button } from './support/board.ts';
import { cellsThatAre, changed, expectPrimary, status } from './support/solve.ts';
import { expectAccessible, test } from './support/test.ts';

const { givens, solution } = SAMPLES.hard;
const rowsOf = (line) => line.match(/.{9}/g);
const ownAnswers = (grid) => [...grid].filter((_, cell) => givens[cell] === '.').join('');

test.beforeEach(({ nonet }) => nonet.go('Solve'));

test('typed clues get a verdict unasked; Solve fills them, and Clear can be undone', async ({
  nonet,
}) => {
  const { page } = nonet;
  await expectPrimary(page, 'Scan photo…');
  await expectAccessible(page);
  await page.keyboard.type('9');
  await page.keyboard.press('Backspace');
  await page.keyboard.type(givens.replace(/\./g, (_, cell) => '0. '[cell % 3]));
  await expect(status(page)).toContainText(/One solution · Hard · needs (pairs|triples)/);
  expect([await boardLine(page), await boardLine(page, 'givens')]).toEqual([givens, givens]);
  await expectPrimary(page, 'Enter my answers');
  await button(page, 'Check').click();
  await expect(status(page)).toContainText('exactly one solution');

  await button(page, 'Solve').click();
  await expect(status(page)).toContainText(/Solved in .*ms/);
  expect([await boardLine(page), await boardLine(page, 'givens')]).toEqual([solution, givens]);

  // A solution that a change has put away does not come back with the old board.
  await boardCells(page).nth(1).click();
  await page.keyboard.press('1');
  await page.keyboard.press('Backspace');
  expect(await boardLine(page)).toBe(givens);

  await button(page, 'Clear').click();
  expect(await boardLine(page)).toBe(EMPTY_GRID_STRING);
  await page.keyboard.press('ControlOrMeta+z');
  expect(await boardLine(page)).toBe(givens);

  // Enter ends a row, or confirms one that is full, and Space erases nothing.
  await button(page, 'New puzzle').click();
  await page.keyboard.type(
    rowsOf(givens)
      .map((row) => `${row.replace(/\.+$/, '')}\n`)
      .join(''),
  );
  await boardCells(page).first().click();
  await page.keyboard.type('   ');
  await expect(boardCells(page).nth(3)).toBeFocused();
  expect(await boardLine(page)).toBe(givens);
});

test('answers start at the top and pass over clues; Check goes by stages', async ({ nonet }) => {
  const { page } = nonet;
  await page.keyboard.type(givens.slice(0, 78));
  await page.keyboard.type(givens.slice(78));
  await boardCells(page).nth(75).click();
  await page.getByRole('radio', { name: 'My answers' }).click();
  await page.keyboard.type(solution[1]);
  await expectPrimary(page, 'Check');
  await button(page, 'Check').click();
  await expect(status(page)).toContainText('Right so far');

  // A 9 in row 1, column 6 repeats nothing, and is wrong.
  await page.keyboard.type('9');
  const attempt = `${solution.slice(0, 5)}9${givens.slice(6)}`;
  for (const words of [
    'Something is wrong',
    '1 answer is wrong',
    'top-middle box',
    'Row 1, column 6',
  ]) {
    await expect(status(page).getByText(words)).toHaveCount(0);
    await button(page, 'Check').click();
    await expect(status(page)).toContainText(words);
  }
  expect(await boardLine(page)).toBe(attempt);
  await expectAccessible(page);

  // The clue 4 does not look wrong beside its twin, and nothing tells which 1 is the right one.
  await page.keyboard.type('14');
  expect(await cellsThatAre(page, 'conflict')).toEqual([7]);

  await boardCells(page).nth(5).click();
  await button(page, 'Reveal cell').click();
  await expect(status(page)).toContainText('Your 9 was wrong');
  await expect(boardCells(page).nth(5)).toHaveAttribute('aria-label', /, corrects your 9/);
  expect(await cellsThatAre(page, 'wrong')).toEqual([]);
  await boardCells(page).nth(1).click();
  await button(page, 'Reveal cell').click();
  await expect(status(page)).toContainText('Your 1 is right');

  await nonet.drop('My attempt.txt', solution);
  await expect(status(page)).toContainText('All correct');
  expect([await boardLine(page), await boardLine(page, 'givens')]).toEqual([solution, givens]);
  await expectPrimary(page, 'New puzzle');

  // The last answer brings a verdict unasked, whether the grid is right or not.
  await button(page, 'New puzzle').click();
  await page.keyboard.type(givens);
  await button(page, 'Enter my answers').click();
  await page.keyboard.type(ownAnswers(changed(solution, 5, '9')));
  await expect(status(page)).toContainText('Every cell is filled, but');
  await expectPrimary(page, 'How many?');
  await button(page, 'How many?').click();
  await expect(status(page)).toContainText('1 answer is wrong');
  await boardCells(page).nth(5).click();
  await button(page, 'Reveal cell').click();
  await button(page, 'Dismiss').click();
  await expect(status(page)).toContainText('complete, with one digit from Nonet');
  await expectPrimary(page, 'New puzzle');
});

test('New puzzle starts clean, and every puzzle is kept under Recent and in History', async ({
  nonet,
}) => {
  let { page } = nonet;
  const tomorrow = SAMPLES.easy.givens;
  await page.keyboard.type(givens);
  await button(page, 'Enter my answers').click();
  await page.keyboard.type(ownAnswers(solution));
  await expect(status(page)).toContainText('All correct');

  await button(page, 'New puzzle').click();
  await expect(boardCells(page).first()).toBeFocused();
  await page.keyboard.type(tomorrow);
  await expect(status(page)).toContainText('One solution · Easy');
  expect([await boardLine(page), await boardLine(page, 'givens')]).toEqual([tomorrow, tomorrow]);
  await button(page, 'Clear').click();

  page = await nonet.restart();
  await nonet.go('Solve');
  const recent = page.getByRole('region', { name: 'Recent' }).getByRole('button');
  await expect(recent).toHaveText([
    /day’s paper \d\d:\d\d\s+Easy · no answers yet/,
    /Hard · all correct/,
  ]);
  await recent.last().click();
  await expect(status(page)).toContainText('All correct');
  expect([await boardLine(page), await boardLine(page, 'givens')]).toEqual([solution, givens]);

  await nonet.go('History');
  const rows = page.getByRole('table', { name: 'Paper puzzles' }).locator('tbody tr');
  await expect(rows).toHaveText([/ 20\d\d .*Easy/, /Hard · all correct/]);
  await expectAccessible(page);
  await rows.first().getByRole('button', { name: 'Reopen' }).click();
  await expect.poll(() => boardLine(page)).toBe(tomorrow);

  // The one that is open is deleted, and does not come back.
  await nonet.go('History');
  await rows.first().getByRole('button', { name: 'Delete' }).click();
  await button(page, 'Delete puzzle').click();
  await expect(rows).toHaveCount(1);
  await nonet.go('Solve');
  await expect(recent).toHaveText([/Hard · all correct/]);

  await nonet.inMain(({ clipboard }, text) => clipboard.writeText(text), tomorrow);
  await expect.poll(() => nonet.inMain(({ clipboard }) => clipboard.readText())).toBe(tomorrow);
  await button(page, 'Paste').click();
  await expect.poll(() => boardLine(page)).toBe(tomorrow);
});

test('clues and answers in one layer are an attempt, and no digit is given away', async ({
  nonet,
}) => {
  const { page } = nonet;
  for (const layer of ['Printed clues', 'My answers']) {
    await page.getByRole('radio', { name: layer }).click();
    await page.keyboard.type(solution);
    await expect(status(page)).toContainText('All correct');
    await button(page, 'New puzzle').click();
    await expect(status(page)).not.toContainText('All correct');
  }

  await nonet.paste(changed(solution, 1, '9'));
  await expect(status(page)).toContainText('Some digits repeat');
  await expect(status(page).getByRole('listitem')).toHaveCount(0);
  expect(await cellsThatAre(page, 'conflict')).toEqual([1, 8, 19]);

  const twoMistakes = changed(changed(solution, 1, '9'), 72, '2');
  await nonet.paste(twoMistakes);
  await expect.poll(() => boardLine(page)).toBe(twoMistakes);
  await expectPrimary(page, 'Mark which were printed');
  await button(page, 'Mark which were printed').click();
  await page.keyboard.press('Space');
  for (const [cell, clue] of [...givens].entries()) {
    if (cell > 0 && clue !== '.') await boardCells(page).nth(cell).click();
  }
  await button(page, 'Done').click();
  await expect(status(page)).toContainText('One solution · Hard');
  expect([await boardLine(page), await boardLine(page, 'givens')]).toEqual([twoMistakes, givens]);
  await expect(status(page)).toContainText('Something is wrong');
  await button(page, 'How many?').click();
  await expect(status(page)).toContainText('2 answers are wrong');

  // A clue was missed, but the answers make a valid grid.
  await button(page, 'New puzzle').click();
  await page.keyboard.type(changed(givens, 0, '.'));
  await expect(status(page)).toContainText('Several solutions');
  await page.getByRole('radio', { name: 'My answers' }).click();
  await page.keyboard.type(solution);
  await button(page, 'Check').click();
  await expect(status(page)).toContainText('Your answers make a valid grid');
  await expect(status(page)).not.toContainText('Several solutions');
});

test('files come in by drop, Open and launch; bad ones are named and lose nothing', async ({
  nonet,
}) => {
  const { page } = nonet;
  await nonet.go('History');
  await nonet.drop('Monday.txt', rowsOf(givens).join('\r\n'));
  await expect.poll(() => boardLine(page)).toBe(givens);
  await expect(status(page)).toContainText('One solution');

  await nonet.drop('<b>letter.txt', 'Dear reader');
  await expect(status(page)).toContainText('<b>letter.txt could not be read');
  expect(await boardLine(page)).toBe(givens);

  await nonet.paste(rowsOf(SAMPLES.easy.givens).with(3, '95.8...4').join('\n'));
  await expect(status(page)).toContainText(/Row 4 has 8 cells/i);
  expect((await boardLine(page)).slice(0, 27)).toBe(SAMPLES.easy.givens.slice(0, 27));

  const path = join(nonet.folder, 'deux grilles é.sdm');
  writeFileSync(path, `${SAMPLES.easy.givens}\n${SAMPLES.medium.givens}\n`);
  await nonet.answerDialogsWith(path);
  await button(page, 'More').click();
  await button(page, 'Open…').click();
  await page.getByRole('button', { name: 'Puzzle 2' }).click();
  await expect.poll(() => boardLine(page)).toBe(SAMPLES.medium.givens);

  writeFileSync(path, givens);
  await nonet.quit();
  await nonet.launch(path);
  await expect.poll(() => boardLine(nonet.page)).toBe(givens);
});
