import { execFileSync, execSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { expect, test } from '@playwright/test';
import { SAMPLES } from '../src-shared/testing/samples.ts';
import { ROOT, SANDBOX_FLAGS } from './support/app.ts';
import { boardCells, boardLine, button } from './support/board.ts';
import { inDist, launchPackaged, UNPACKED } from './support/packaged.ts';

const { givens, solution } = SAMPLES.easy;

/** The release workflow names the executable of each package that it has unpacked or installed. */
const chosen = process.env.NONET_PACKAGED_APP;
const executable = chosen ?? inDist(UNPACKED.app);

test.beforeAll(() => {
  test.setTimeout(600_000);
  if (!chosen)
    execFileSync(process.execPath, ['tools/task.mjs', 'package', '--dir'], { cwd: ROOT });
});

test('the packaged app solves a typed puzzle and keeps a finished game across a restart', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'nonet é-'));
  let app = await launchPackaged(executable, folder);
  try {
    const { page } = app;
    await page.getByRole('link', { name: 'Solve' }).click();
    await button(page, 'Clear').waitFor();
    await page.keyboard.type(givens);
    await button(page, 'Solve').click();
    await expect.poll(() => boardLine(page)).toBe(solution);

    await button(page, 'Play this').click();
    await button(page, 'Pause').waitFor();
    await boardCells(page).first().click();
    for (const [cell, digit] of [...solution].entries()) {
      if (givens[cell] === '.') await page.keyboard.press(digit);
      await page.keyboard.press('ArrowRight');
      if (cell % 9 === 8) await page.keyboard.press('ArrowDown');
    }
    await expect(page.getByRole('status')).toContainText(/Solved/);

    await app.quit();
    app = await launchPackaged(executable, folder);
    await app.page.getByRole('link', { name: 'History' }).click();
    const game = app.page.getByRole('row').filter({ hasText: 'Review' });
    await expect(game).toContainText(/Easy.*Finished.*\d:\d\d/s);
  } finally {
    await app.quit();
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
});

test('the package holds the nonet command', () => {
  const solve = (command) => execSync(`${command} solve ${givens}`, { encoding: 'utf8' }).trim();
  expect(solve(`"${inDist(UNPACKED.command)}"`)).toBe(solution);
  if (process.platform === 'linux') {
    expect(solve(`DISPLAY= "${executable}" ${SANDBOX_FLAGS.join(' ')}`)).toBe(solution);
  }
});

test('the fuses are set', async () => {
  const wire = await getCurrentFuseWire(inDist(UNPACKED.app));
  const stateOf = (fuse) => String.fromCharCode(wire[FuseV1Options[fuse]]);
  const on = ['EnableEmbeddedAsarIntegrityValidation', 'OnlyLoadAppFromAsar'];
  const off = [
    'EnableNodeOptionsEnvironmentVariable',
    'EnableNodeCliInspectArguments',
    'GrantFileProtocolExtraPrivileges',
  ];
  expect(on.filter((fuse) => stateOf(fuse) === '1')).toEqual(on);
  expect(off.filter((fuse) => stateOf(fuse) === '0')).toEqual(off);
});
