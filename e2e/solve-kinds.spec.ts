import { expect } from '@playwright/test';
import { fileOf } from '../src-main/features/scan/testing/camera.ts';
import { drawVariant } from '../src-main/features/scan/testing/draw-variant.ts';
import { lineOf } from '../src-shared/formats/record-line.ts';
import { KINDS } from '../src-shared/puzzle/kinds.ts';
import { boardCells, button, cellLabels } from './support/board.ts';
import {
  arrowsOver,
  cageKeys,
  chooseKind,
  dragOver,
  looseKiller,
  pressAll,
  puzzleOf,
  walkOver,
} from './support/drawing.ts';
import { changed, status } from './support/solve.ts';
import { test } from './support/test.ts';

test('a Killer is typed across a restart, its wrong sum is found, and it is played', async ({
  nonet,
}) => {
  const { rules } = await puzzleOf(KINDS.killer);
  const slipped = rules.cages.find(({ cells, sum }) => cells.length === 3 && sum > 10 && sum < 20);
  const typed = rules.cages
    .map((cage) => (cage === slipped ? { ...cage, sum: cage.sum + 1 } : cage))
    .sort((a, b) => Math.min(...a.cells) - Math.min(...b.cells));
  let { page } = nonet;
  await nonet.go('Solve');
  await chooseKind(page, 'Killer');
  await expect(status(page)).toContainText('81 cells left · total 0 of 405');
  await dragOver(page, walkOver(9, typed[0].cells));
  await page.keyboard.type('1\n');
  await expect(status(page)).toContainText('cannot add up to 1:');
  await page.keyboard.type(`${typed[0].sum}\n`);
  await expect(status(page)).not.toContainText('cannot add up');
  const tally = `${81 - typed[0].cells.length} cells left · total ${typed[0].sum} of 405`;
  await expect(status(page)).toContainText(tally);

  page = await nonet.restart();
  await nonet.go('Solve');
  await expect(status(page)).toContainText(tally);
  await pressAll(page, cageKeys({ size: 9, cages: typed.slice(1) }));
  await expect(status(page)).toContainText('The total is 1 too high');
  await button(page, `Use ${slipped.sum}`).first().click();
  await button(page, 'It matches').click();
  await expect(status(page)).toContainText('One solution · Medium');
  await button(page, 'Hint').click();
  await expect(status(page)).toContainText('Where to look');
  await page.keyboard.press('Escape');
  const combination = page.locator('.combinations').getByRole('button').first();
  await boardCells(page).first().click();
  await combination.click();

  await button(page, 'New puzzle').click();
  await page.getByRole('button', { name: /Killer · Medium · no answers yet/ }).click();
  await button(page, 'Enter my answers').click();
  await expect(combination).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'Play this').click();
  await expect(page.getByRole('timer')).toBeVisible();
  expect((await cellLabels(page))[0]).toContain(`cage`);

  await test.step('a pasted Killer with an impossible sum is opened for correcting', async () => {
    const cages = rules.cages.map((cage) => (cage === slipped ? { ...cage, sum: 41 } : cage));
    await nonet.go('Solve');
    await nonet.paste(lineOf(new Uint8Array(81), { size: 9, cages }));
    await expect(status(page)).toContainText('cannot add up to 41');
    await button(page, `Use ${slipped.sum}`).first().click();
    await expect(status(page)).toContainText('One solution · Medium');
  });
});

test('a jigsaw is drawn past a faulty region, an X is asked about, a 12×12 takes letters, and a slow verdict is cancelled', async ({
  nonet,
}) => {
  const { page } = nonet;
  const { rules, givens } = await puzzleOf(KINDS.jigsaw);
  const [first, second, ...others] = [...new Set(rules.regions)].map((symbol) =>
    [...rules.regions].flatMap((other, cell) => (other === symbol ? cell : [])),
  );
  await nonet.go('Solve');
  await chooseKind(page, 'Jigsaw');
  await dragOver(page, walkOver(9, first).slice(0, 2));
  await boardCells(page).nth(80).click();
  await expect(status(page)).toContainText('Region 1 has 2 cells, but needs 9.');
  await dragOver(page, walkOver(9, first));
  await page.keyboard.press('Enter');
  for (const region of [second, ...others.slice(0, -1)])
    await pressAll(page, arrowsOver(9, region));
  await expect(page.getByRole('radio', { name: 'Clues' })).toBeChecked();
  await nonet.paste(givens);
  await expect(status(page)).toContainText('One solution · Medium');

  await button(page, 'New puzzle').click();
  await nonet.paste((await puzzleOf(KINDS.x, 'hard')).givens);
  await expect(status(page)).toContainText('Is this an X Sudoku?');
  await button(page, 'Yes, it’s X').click();
  await expect(status(page)).toContainText('One solution · Hard');

  await button(page, 'New puzzle').click();
  await chooseKind(page, '12×12');
  await expect(page.getByText('Type A to C for 10 to 12.')).toBeVisible();
  const large = (await puzzleOf(KINDS['12x12'], 'easy')).givens;
  const letter = large.search(/[A-C]/);
  await nonet.paste(changed(large, letter, '.'));
  await expect(page.getByRole('heading', { level: 1 })).not.toHaveText('Check a puzzle');
  await boardCells(page).nth(letter).click();
  await page.keyboard.type(large[letter].toLowerCase());
  await expect(status(page)).toContainText('One solution · Easy');
  await button(page, 'Solve').click();
  await expect(status(page)).toContainText('Solved in');
  expect((await cellLabels(page)).filter((label) => label.includes('empty'))).toEqual([]);

  await nonet.paste(looseKiller());
  await button(page, 'Cancel').click();
  await expect(status(page)).toContainText('The search was cancelled');
});

test('a photographed Killer asks about a settled sum, and warns when it has no solution', async ({
  nonet,
}) => {
  const { page } = nonet;
  const { rules, givens } = await puzzleOf(KINDS.killer);
  const { sum } = rules.cages.find(({ cells }) => cells.includes(0));
  const marks = '<rect x=".04" y=".04" width=".42" height=".3" fill="#f4f1e8"/>';
  const picture = await drawVariant({ rules, clues: givens, marks }, 80);
  await nonet.drop('killer.png', await fileOf(picture, 'png'));
  await expect(status(page)).toContainText(`Is this sum ${sum}?`, { timeout: 60_000 });
  await expect(status(page)).toContainText('This is the only reading that fits');
  await page.keyboard.type(String(sum - 1));
  await expect(status(page)).toContainText('No single solution as it was read');
  await expect(button(page, `Use ${sum}`).first()).toBeVisible();
  await boardCells(page).first().click();
  await page.keyboard.type(String(sum));
  await expect(status(page)).toContainText('One solution · Medium');
});
