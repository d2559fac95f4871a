// Takes the README's pictures from the real window: npm run script tools/screenshots.ts
import { join } from 'node:path';
import { Nonet, ROOT } from '../e2e/support/app.ts';
import { boardCells, button } from '../e2e/support/board.ts';
import { generatorFor } from '../src-shared/engines.ts';
import { gridStringOf } from '../src-shared/puzzle/grid.ts';
import { KINDS } from '../src-shared/puzzle/kinds.ts';
import { IMPROPER } from '../src-shared/testing/samples.ts';

const nonet = new Nonet();
const page = await nonet.launch();

async function shoot(name: string): Promise<void> {
  await page.mouse.move(0, 0);
  await page.waitForTimeout(600);
  await page.screenshot({ path: join(ROOT, 'docs/images', `${name}.png`) });
}

async function solve(): Promise<void> {
  await nonet.go('Solve');
  await page.keyboard.type(IMPROPER.unsolvable);
  await button(page, 'Check').click();
  await shoot('solve');
}

/** Follows the hints of a Killer as far as its first rule of 45 with some digits in. */
async function play(): Promise<void> {
  const { rules, givens } = (await generatorFor(KINDS.killer)).generate({
    level: 'medium',
    seed: 4,
  });
  await nonet.call('play.startFrom', { rules, givens: gridStringOf(givens) });
  await nonet.go('Play');
  await boardCells(page).nth(40).click();
  const heading = page.getByRole('status').getByRole('heading');
  for (let hints = 0; ; hints++) {
    if ((await heading.count()) === 0) await button(page, 'Hint').click();
    await button(page, 'Name it').click();
    await button(page, 'Show me').click();
    if (hints > 2 && /rule of 45/i.test(await heading.innerText())) break;
    await page.getByRole('button', { name: /^Apply/ }).click();
    await page.waitForTimeout(400);
  }
  await shoot('play');
}

async function lab(): Promise<void> {
  await nonet.call('app.changeSettings', { theme: 'dark' });
  await nonet.go('Lab');
  await page.getByRole('slider', { name: 'Step' }).waitFor();
  await page.waitForTimeout(1000);
  const takenBack = page.getByRole('gridcell', { name: /taken back/ });
  for (let step = 0; step < 120 || (await takenBack.count()) === 0; step++) {
    await button(page, 'Step forward').click();
  }
  await shoot('lab');
}

try {
  await nonet.call('app.changeSettings', { theme: 'light', askBeforeHelp: false });
  await solve();
  await play();
  await lab();
} finally {
  await nonet.dispose();
}
