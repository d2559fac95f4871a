import { expect } from '@playwright/test';
import { BLANKS, enter, played, steadily } from '../src-shared/history/testing/played.ts';
import { SAMPLES } from '../src-shared/testing/samples.ts';
import { boardCells, boardLine, button } from './support/board.ts';
import { launchWithGames, testUnlaunched } from './support/history.ts';
import { findIt, pressToEnd, solveGame, typeIn } from './support/learn.ts';
import { expectAccessible, test } from './support/test.ts';

test('hints on Solve name a wrong digit first, go by stages, and lead to the solution', async ({
  nonet,
}) => {
  const { page } = nonet;
  const { givens, solution } = SAMPLES.hard;
  const status = page.getByRole('status');
  const press = async (words) => {
    await button(page, 'Hint').click();
    await expect(status).toContainText(words);
  };
  await nonet.go('Solve');
  await page.keyboard.type(givens);
  await page.getByRole('radio', { name: 'My answers' }).click();
  await page.keyboard.type('46');

  await press('First, a wrong digit');
  await press('The 6 in row 1, column 2 is wrong');
  await button(page, 'Take it out').click();
  await expect.poll(() => boardLine(page)).toBe(givens);

  await press('Where to look');
  await expect(status).not.toContainText('single');
  await press('Hidden single');
  await press('can only go');
  expect(await boardLine(page)).toBe(givens);
  await expectAccessible(page);
  await button(page, 'Apply').click();
  await expect.poll(() => boardLine(page)).not.toBe(givens);
  const board = await boardLine(page);
  expect([...board].every((digit, cell) => digit === '.' || digit === solution[cell])).toBe(true);

  await button(page, 'More').click();
  await button(page, 'Walk through the solution').click();
  await expect(page.getByText(/^Hard · \d+ steps$/)).toBeVisible();
  await expect(page.getByText(/Explainer rating \d\.\d/)).toBeVisible();
  await expect(page.getByRole('group', { name: 'Techniques needed' })).toContainText(/pair|triple/);
  await page.keyboard.press('Enter');
  await expect(status).toContainText('Step 2 of');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'About the Explainer rating' }).click();
  await expect(page.getByText(/a Hard puzzle can have a lower number/)).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByText(/a Hard puzzle can have a lower number/)).toBeHidden();
  await expect(page.getByRole('heading', { name: 'Walk-through' })).toBeVisible();
  await page.getByRole('slider', { name: 'Step' }).press('End');
  await expect(status).toContainText('Solved by logic');
  expect(await boardLine(page)).toBe(solution);
});

test('a first-timer learns the rules, reads a lesson and practises it', async ({ nonet }) => {
  const { page } = nonet;
  const status = page.getByRole('status');
  await nonet.chooseMenu('Rules of Sudoku');
  await button(page, '3').click();
  await expect(status).toContainText('already has its 3');
  await button(page, '8').press('Enter');
  await expect(status).toContainText('Yes!');
  await expect(button(page, 'Next')).toBeFocused();
  await expectAccessible(page);

  await button(page, 'All lessons').click();
  await page.getByRole('button', { name: /^X-Wing/ }).click();
  await expect(status).toContainText('rules out');
  const example = await boardLine(page);
  await button(page, 'Another example').click();
  await expect.poll(() => boardLine(page)).not.toBe(example);
  await expect(status).toContainText('ruled out');
  await expectAccessible(page);

  await button(page, 'Practise').click();
  await expect(status).toContainText('Find it');
  const line = await boardLine(page);
  await boardCells(page).nth(line.search(/\d/)).click();
  await page.keyboard.press('1');
  await expect(status).toContainText('already filled');
  await page.keyboard.press('i');
  await expect(page.getByRole('group', { name: 'Highlight' })).toContainText('Highlight 1');
  await nonet.resize(800, 500);
  await page.evaluate(() => (document.documentElement.dataset.textSize = 'largest'));
  await expect(button(page, 'All lessons')).toBeInViewport({ ratio: 1 });
  await expect(status).toBeInViewport({ ratio: 0.99 });
  await findIt(page, 'x-wing');
  await expect(status).toContainText('1 of 3 found');

  await button(page, 'All lessons').click();
  const card = page.getByRole('button', { name: /^X-Wing/ });
  await expect(card).toBeInViewport();
  await expect(card).toBeFocused();

  await test.step('the other kinds have their rules, and a jigsaw its law of leftovers', async () => {
    await expect(page.getByText('Each of the two long diagonals')).toBeVisible();
    await page.getByRole('button', { name: /^Law of leftovers/ }).click();
    await expect(status).toContainText('but not in those regions');
    await button(page, 'Practise').click();
    await button(page, 'Where to look').click();
    await expect(status).toContainText('with the regions that nearly fill them');
    await button(page, 'Show me').press('Enter');
    await expect(button(page, 'Next position')).toBeFocused();
    await page.keyboard.press('Enter');
    await expect(boardCells(page).and(page.locator(':focus'))).toHaveAttribute(
      'aria-selected',
      'true',
    );
  });
});

test('a beginner takes the first chapter by keyboard, and progress survives a restart', async ({
  nonet,
}) => {
  let { page } = nonet;
  const status = page.getByRole('status');
  await nonet.resize(800, 500);
  await page.getByRole('button', { name: /^New to Sudoku/ }).press('Enter');
  await expect(status).toContainText('Which digit is missing');
  await pressToEnd(page, 'First lesson');
  await expect(status).toContainText('just one blank left');
  await expectAccessible(page);
  await pressToEnd(page, 'Try it yourself');

  await test.step('a wrong answer is explained, and the right one after it does not score', async () => {
    await expect(status).toContainText('0 of 3 found');
    const line = await boardLine(page);
    const cell = line.indexOf('.');
    const inRow = line.slice(cell - (cell % 9)).slice(0, 9);
    await typeIn(page, cell, inRow.replaceAll('.', '')[0]);
    await expect(status).toContainText(/There is already an? \d in row/);
    await expect(page.locator('.hatching path')).toHaveCount(1);
    await expectAccessible(page);
    await findIt(page, 'full-house');
    await expect(status).toContainText('Not counted');
  });

  for (const found of [1, 2, 3]) {
    await page.keyboard.press('Enter');
    await findIt(page, 'full-house');
    await expect(status).toContainText(`${found} of 3 found`);
  }
  await page.keyboard.press('Enter');
  await expect(button(page, 'Play this puzzle')).toBeEnabled();
  await page.keyboard.press('Enter');
  await solveGame(page);
  await expect(button(page, 'Next lesson: Scanning a box')).toBeFocused();
  await page.keyboard.press('Enter');
  await pressToEnd(page, 'Try it yourself');
  await findIt(page, 'hidden-single');
  await expect(status).toContainText('1 of 3 found');

  page = await nonet.restart();
  await nonet.go('Learn');
  await expect(page.getByRole('progressbar')).toHaveAccessibleName(/^2 of \d+ lessons/);
  await expect(button(page, 'Lesson: Full house, done, learning')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: /^(Start|Continue)/ }).press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Scanning a box');
  await expect(page.getByRole('status')).toContainText('1 of 3 found');

  await test.step('what was learnt comes back after some days', async () => {
    await nonet.inMain(() => {
      const { now } = Date;
      Date.now = () => now() + 4 * 86_400_000;
    });
    await button(page, 'All lessons').click();
    await button(page, 'Review now').click();
    await findIt(page, 'full-house');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('status')).toContainText('You remembered 1 of 1');
  });
});

testUnlaunched('a stall leads to its lesson, and placement skips ahead', async ({ nonet }) => {
  const { record, moves } = played([
    ...steadily(BLANKS.slice(0, 6)),
    [90, enter(BLANKS[6])],
    ...steadily(BLANKS.slice(7)),
  ]);
  const page = await launchWithGames(nonet, [record], moves);
  await nonet.go('Learn');
  await expect(page.getByText('Suggested lesson')).toBeVisible();
  await nonet.go('History');
  await button(page, 'Review').click();
  await button(page, 'Try that position again').click();
  await expect(page.getByRole('status')).toContainText('Find it');
  const stalledAt = [...record.solution].map((digit, cell) =>
    BLANKS.indexOf(cell) >= 6 ? '.' : digit,
  );
  expect(await boardLine(page)).toBe(stalledAt.join(''));
  await expect(button(page, 'Back to the review')).toBeVisible();

  await nonet.go('Learn');
  await button(page, 'Skip ahead').click();
  await findIt(page, 'naked-single');
  await page.keyboard.press('Enter');
  await button(page, 'I don’t know').click();
  await expect(page.getByRole('status')).toContainText('You can skip 5 lessons');
  await button(page, 'Next lesson: How to use notes').click();
  await expect(page.getByRole('status')).toContainText('Writing notes');
});
