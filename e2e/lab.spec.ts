import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { compare } from '../src-shared/lab/compare.ts';
import { SAMPLES } from '../src-shared/lab/samples.ts';
import { setupOf } from '../src-shared/lab/testing/runs.ts';
import { gridOf } from '../src-shared/puzzle/grid.ts';
import { solves } from '../src-shared/testing/count-solutions.ts';
import { t } from '../src-shared/text/index.ts';
import { counted } from '../src-shared/text/wording.ts';
import type { Nonet } from './support/app.ts';
import { boardCells, boardLine, button, cellLabels } from './support/board.ts';
import { expectAccessible, test } from './support/test.ts';

const { firstSteps, sureThings, lookAhead, trap } = SAMPLES;
const REPEATED = '11'.padEnd(81, '.');

const status = (page: Page) => page.getByRole('main').getByRole('status');
const slider = (page: Page, name: string) => page.getByRole('slider', { name, exact: true });
const chooseMode = (page: Page, name: string) => page.getByRole('radio', { name }).check();

async function choosePuzzle(page: Page, name: string) {
  await button(page, 'Choose a puzzle…').click();
  await page.getByRole('dialog').getByRole('button', { name }).first().click();
}

async function setBudget(page: Page, label: string) {
  await page.getByTitle('Order and budget').click();
  await page.getByRole('combobox', { name: 'Budget' }).selectOption({ label });
  await button(page, 'Done').click();
}

async function offerFile(nonet: Nonet, name: string, ...lines: string[]) {
  const path = join(nonet.folder, name);
  writeFileSync(path, lines.join('\n'));
  await nonet.answerDialogsWith(path);
}

async function expectSolved(page: Page, puzzle: string) {
  await expect.poll(async () => solves(gridOf(await boardLine(page)), gridOf(puzzle))).toBe(true);
}

/** Whether anything in the screen is cut off, or has to be scrolled to. */
const overflows = (page: Page) =>
  page
    .getByRole('main')
    .evaluate((main) =>
      [main, ...main.querySelectorAll('*')].some(
        (each) =>
          (each === main || getComputedStyle(each).overflowY === 'auto') &&
          (each.scrollHeight > each.clientHeight + 1 || each.scrollWidth > each.clientWidth + 1),
      ),
    );

test('steps through a search, forward and back', async ({ nonet }) => {
  const { page } = nonet;
  await nonet.resize(860, 620);
  await nonet.go('Lab');
  await expect(status(page)).toContainText(t(firstSteps.lesson));

  await button(page, 'Step forward').click();
  await expect(status(page)).toHaveText('Row 1, column 1 is next in order. 1 and 3 fit: try 1.');
  await expect(page.locator('[aria-current="step"]')).toContainText('place it');

  await slider(page, 'Step').fill('12');
  await expect(status(page)).toContainText('But then no digit fits in row 2, column 8.');
  const deadEnd = await cellLabels(page);
  await button(page, 'Step forward').click();
  await expect(boardCells(page).nth(15)).toHaveAccessibleName('Row 2, column 7, 8, taken back');
  await expect(boardCells(page).nth(15).getByText('8')).toHaveCSS(
    'text-decoration-line',
    'line-through',
  );
  await expect(page.getByRole('definition')).toHaveText(['10', '3', '7']);
  await expectAccessible(page);
  await page.keyboard.press('ArrowLeft');
  await expect.poll(() => cellLabels(page)).toEqual(deadEnd);

  await button(page, 'Steps').click();
  await expect(page.getByLabel('Go to step')).not.toHaveValue('12');
  await button(page, 'Pause').click();
  await slider(page, 'Speed').press('End');
  await button(page, 'Steps').click();
  await expect(status(page)).toContainText('Solved after 134 nodes');
  await expectSolved(page, firstSteps.puzzle);
  await button(page, 'Heat map').click();
  await expect(boardCells(page).first()).toHaveAccessibleName(/tried \d+ times?$/);
  await button(page, 'Heat map').click();

  await button(page, 'Reset').click();
  await expect.poll(() => boardLine(page)).toBe(firstSteps.puzzle);
  await button(page, 'New puzzle').click();
  await expect.poll(() => boardLine(page)).toBe(sureThings.puzzle);

  await choosePuzzle(page, 'Choose well');
  await expect(boardCells(page).nth(1)).toHaveAccessibleName(/empty, candidates \d/);
  await button(page, 'Step forward').click();
  await expect(status(page)).toContainText(/fewest candidates|more empty peers/);
  expect(await overflows(page)).toBe(false);

  await page.getByLabel('Algorithm').selectOption('annealing');
  await expect(page.getByRole('term')).toHaveText(['Swaps', 'Undone', 'Repeats', 'Temperature']);
  await button(page, 'How it works').click();
  await expect(page.getByRole('dialog')).toContainText('cannot prove that there is none');
});

test('takes puzzles from a file and the generator, and tells the outcomes apart', async ({
  nonet,
}) => {
  const { page } = nonet;
  await nonet.go('Lab');
  await offerFile(nonet, 'class <b>.txt', trap.puzzle, REPEATED);
  await choosePuzzle(page, 'Open a file…');
  await expect(page.getByText('class <b>.txt, puzzle 1 of 2')).toBeVisible();
  await setBudget(page, '10 billion nodes');
  await button(page, 'Solve').click();
  await expectSolved(page, trap.puzzle);

  await setBudget(page, '1 thousand nodes');
  await expect(status(page)).toContainText('Only the clues');
  await slider(page, 'Step').press('End');
  await expect(status(page)).toContainText('Cut off after 1,000 nodes. That does not show whether');

  await button(page, 'New puzzle').click();
  await expect(status(page)).toContainText('A clue repeats');
  await expect(button(page, 'Steps')).toBeDisabled();

  await choosePuzzle(page, 'No solution');
  await button(page, 'Solve').click();
  await expect(status(page)).toContainText('That proves there is no solution.');

  await choosePuzzle(page, 'Easy');
  await expect(page.getByText('Easy, generated')).toBeVisible();
  await page.getByLabel('Algorithm').selectOption('humanised');
  await button(page, 'Solve').click();
  await expect(status(page)).toContainText('Solved after');

  await nonet.go('Solve');
  await nonet.paste(lookAhead.puzzle);
  await expect.poll(() => boardLine(page)).toBe(lookAhead.puzzle);
  await nonet.go('Lab');
  await choosePuzzle(page, 'From Solve');
  await expect.poll(() => boardLine(page)).toBe(lookAhead.puzzle);
  // The Lab gives the solution away, so a game of this puzzle sets no best time.
  await nonet.go('Solve');
  await button(page, 'Play this').click();
  await expect.poll(() => nonet.call('play.current')).toMatchObject({ replay: true });
  await nonet.go('Lab');

  await test.step('several files make one set, and after its last another is asked for', async () => {
    const dataTransfer = await page.evaluateHandle(
      (texts) => {
        const transfer = new DataTransfer();
        texts.forEach((text, index) => transfer.items.add(new File([text], `${index + 1}.txt`)));
        return transfer;
      },
      [sureThings.puzzle, 'Dear reader', lookAhead.puzzle],
    );
    await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
    await expect(page.getByText(/^2\.txt: /)).toBeVisible();
    await expect.poll(() => boardLine(page)).toBe(sureThings.puzzle);
    await button(page, 'New puzzle').click();
    await expect.poll(() => boardLine(page)).toBe(lookAhead.puzzle);
    await offerFile(nonet, 'more.txt', trap.puzzle);
    await button(page, 'New puzzle').click();
    await expect.poll(() => boardLine(page)).toBe(trap.puzzle);
  });

  await nonet.drop('dropped.txt', `${sureThings.puzzle}\n${trap.puzzle}`);
  await expect(page.getByText('dropped.txt, puzzle 1 of 2')).toBeVisible();
  await nonet.drop('letter.txt', 'Dear reader');
  await expect(page.getByText(/^letter\.txt: /)).toBeVisible();
  expect(await boardLine(page)).toBe(sureThings.puzzle);
  await nonet.paste(firstSteps.puzzle);
  await expect(page.getByText('Pasted text')).toBeVisible();

  // The run on show is the first of a comparison with the same seed.
  const { nodes } = compare(
    { ...setupOf(firstSteps.puzzle, 'annealing'), seed: 1, runs: 1 },
    () => 0,
  );
  await setBudget(page, '50 million nodes');
  await page.getByLabel('Algorithm').selectOption('annealing');
  await expect(status(page)).toContainText('Each box is filled');
  await button(page, 'Solve').click();
  await expect(status(page)).toContainText(`Solved after ${counted(nodes.mean, 'swap')}`);
});

test('races up to four, and ends its threads when it is left', async ({ nonet }) => {
  const { page } = nonet;
  // A diagnostic report lists the worker threads that are alive.
  const threads = () =>
    nonet.inMain(() => (process.report.getReport() as { workers: unknown[] }).workers.length);
  await nonet.resize(860, 620);
  await nonet.go('Lab');
  await choosePuzzle(page, t(lookAhead.name));
  await chooseMode(page, 'Race');
  await button(page, 'Add an algorithm').click();
  await expect(button(page, 'Add an algorithm')).toBeDisabled();
  await expect(status(page)).toHaveText(['Ready', 'Ready', 'Ready', 'Ready']);
  await slider(page, 'Step').fill('60');
  await expect(status(page)).toHaveText([
    'Searching',
    'Searching',
    'Joint 1st: solved',
    'Joint 1st: solved',
  ]);
  expect(await overflows(page)).toBe(false);

  await button(page, 'Remove Heuristics').press('Enter');
  await expect(button(page, 'Add an algorithm')).toBeFocused();
  await button(page, 'Finish').click();
  await expect(status(page)).toHaveText(['3rd: solved', '2nd: solved', '1st: solved']);
  await expect(page.getByRole('img', { name: /^Steps taken/ })).toContainText(/3rd · [\d,]+/);
  await expectAccessible(page);

  await page.evaluate(() => (document.documentElement.dataset.textSize = 'largest'));
  const board = await page.getByRole('grid').first().boundingBox();
  expect(board?.width).toBeGreaterThan(150);

  const whileOpen = await threads();
  await nonet.go('Settings');
  await expect.poll(threads).toBeLessThan(whileOpen);
});

test('compares, counts cut-off runs, exports and cancels', async ({ nonet }) => {
  const { page } = nonet;
  const cells = (name: string) =>
    page
      .getByRole('table', { name: 'Mean ± standard deviation' })
      .getByRole('row', { name: new RegExp(`^${name}`) })
      .getByRole('cell');
  await nonet.resize(860, 620);
  await nonet.go('Lab');
  await chooseMode(page, 'Compare');
  await setBudget(page, '100 thousand nodes');
  await page.getByRole('checkbox', { name: 'Hard' }).uncheck();
  await page.getByLabel('Puzzles per level').fill('2');
  await button(page, 'Compare').click();
  await expect(status(page)).toContainText('Finished: 140 of 140 runs');
  await expect(cells('Humanised').first()).toHaveText('20 solved');
  const byLevel = page.getByRole('table', { name: 'Nodes by level' });
  await expect(byLevel.getByRole('columnheader')).toHaveText([/level/, 'Easy', 'Medium']);
  await expect(byLevel.getByRole('row', { name: /^Humanised/ })).toHaveText(/\d\s+±.*\d\s+±/);
  for (const [name, start] of [
    ['chart.svg', /^<svg[^]*Dancing links/],
    ['chart.png', /^.PNG/],
  ] as const) {
    await nonet.answerDialogsWith(join(nonet.folder, name));
    await button(page, 'Save chart…').click();
    await expect(page.getByText(`Saved ${name}.`)).toBeVisible();
    expect(readFileSync(join(nonet.folder, name), 'latin1')).toMatch(start);
  }

  await offerFile(nonet, '=set.txt', firstSteps.puzzle, trap.puzzle, REPEATED);
  await chooseMode(page, 'File');
  await button(page, 'Open a file…').click();
  await button(page, 'Compare').click();
  await expect(status(page)).toContainText('Finished: 70 of 70 runs');
  await expect(status(page)).toContainText('Left out 1 puzzle whose clues repeat');
  await expect(cells('Backtracking')).toHaveText([
    '5 solved, 5 budget spent',
    /^≥\s50,067\s*$/,
    /≥/,
    /≥/,
  ]);
  await expectAccessible(page);
  await page.getByLabel('Puzzles shown').selectOption({ label: '=set.txt, puzzle 2 of 3' });
  await expect(cells('Backtracking')).toHaveText(['5 budget spent', /^≥\s100,000\s*$/, /≥/, /≥/]);

  const csv = join(nonet.folder, 'out.csv');
  await nonet.answerDialogsWith(csv);
  await button(page, 'Export CSV…').click();
  await expect(page.getByText('Saved out.csv.')).toBeVisible();
  const lines = readFileSync(csv, 'utf8').trim().split('\r\n');
  expect(lines).toHaveLength(15);
  expect(lines[8]).toContain(
    `${trap.puzzle},backtracking,5,0,0,5,0,,,,,,,,"'=set.txt, puzzle 2 of 3"`,
  );

  await setBudget(page, '10 billion nodes');
  await button(page, 'Compare').click();
  await expect(cells('Simulated annealing').first()).toHaveText('5 solved');
  await expect(page.getByRole('progressbar')).toBeInViewport();
  await nonet.drop('next.txt', firstSteps.puzzle);
  await expect(page.getByText('Cancel the comparison first')).toBeVisible();
  await nonet.go('Settings');
  await nonet.go('Lab');
  await expect(status(page)).toContainText('Running');
  await button(page, 'Cancel').click();
  await expect(status(page)).toContainText('Cancelled');
  await expect(cells('Humanised').first()).toHaveText('5 solved, 5 cancelled');

  await nonet.drop('next.txt', `${firstSteps.puzzle}\n${trap.puzzle.slice(1)}`);
  await expect(page.getByText('next.txt: 1 puzzle')).toBeVisible();
  await expect(page.getByRole('main').getByRole('alert')).toContainText('Line 2 has 80 cells');
});

test('shows the tree, goes to a step or a backtrack, and leaves Space to the run', async ({
  nonet,
}) => {
  const { page } = nonet;
  const step = page.getByLabel('Go to step');
  await nonet.resize(800, 500);
  await nonet.go('Lab');
  await chooseMode(page, 'Tree');
  await step.fill('12');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('img', { name: /^Search tree/ })).toContainText('dead end');
  await page.keyboard.press('Shift+ArrowRight');
  await expect(step).toHaveValue('13');
  await expect(status(page)).toContainText('take it back');
  await chooseMode(page, 'Race');
  await expect(step).toHaveValue('0');
  await chooseMode(page, 'Watch');
  await expect(step).toHaveValue('13');
  await nonet.go('Settings');
  await nonet.go('Lab');
  await expect(step).toHaveValue('13');

  await button(page, 'New puzzle').click();
  await expect.poll(() => boardLine(page)).toBe(sureThings.puzzle);
  await page.keyboard.press('Space');
  await button(page, 'Pause').click();
  await expect(page.getByText(t(sureThings.name))).toBeVisible();

  await page.getByLabel('Algorithm').selectOption('heuristics');
  await expect(step).toHaveValue('0');
  await page.getByLabel('Algorithm').press('ArrowRight');
  await expect(step).toHaveValue('1');
  await expect(page.getByLabel('Algorithm')).toHaveValue('heuristics');
  await chooseMode(page, 'Code');
  expect(await overflows(page)).toBe(false);
  await page.getByRole('checkbox', { name: 'Fewest candidates' }).uncheck();
  await expect(page.getByLabel('Pseudocode')).toContainText('take the cell with most empty peers');

  // The longest name of a budget must not push the toolbar onto a second row.
  await setBudget(page, '100 thousand nodes');
  await chooseMode(page, 'Race');
  await button(page, 'Add an algorithm').click();
  await expect(status(page)).toHaveCount(4);
  expect(await overflows(page)).toBe(false);

  await test.step('the largest text leaves the counts and the current line in sight', async () => {
    await page.evaluate(() => (document.documentElement.dataset.textSize = 'largest'));
    await expect(page.getByRole('definition').last()).toBeInViewport({ ratio: 1 });
    await chooseMode(page, 'Watch');
    await slider(page, 'Step').press('ArrowRight');
    await expect(page.locator('[aria-current="step"]')).toBeInViewport({ ratio: 0.9 });
    await expect(page.getByRole('definition').last()).toBeInViewport({ ratio: 1 });
  });
});
