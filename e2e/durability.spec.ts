import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { databaseIn } from '../src-main/store/files.ts';
import { listBackups } from '../src-main/store/rotation.ts';
import { overwrite, setAsideIn } from '../src-main/store/testing/contents.ts';
import { recordWith } from '../src-shared/history/testing/played.ts';
import { createRandom } from '../src-shared/random.ts';
import { ELECTRON, ROOT, SANDBOX_FLAGS, windowEnvironment, type Nonet } from './support/app.ts';
import { boardCells, boardLine, button } from './support/board.ts';
import { storeGames, testUnlaunched } from './support/history.ts';
import { launchPackaged } from './support/packaged.ts';
import { BLANKS, GIVENS, SOLUTION, expectLabel, playSample } from './support/play.ts';
import { answerQuestionsWith } from './support/questions.ts';
import { expectAccessible, test } from './support/test.ts';

const FORMAT_IN_HEADER = 60;

const canRun = (command: string, ...words: string[]) => spawnSync(command, words).status === 0;
const banner = (page: Page) => page.getByRole('alert');
const mainPid = (nonet: Nonet) => nonet.inMain(() => process.pid);

async function place(page: Page, cell: number, digit = SOLUTION[cell]) {
  await boardCells(page).nth(cell).click();
  await page.keyboard.press(digit);
  await expectLabel(page, cell, new RegExp(`column \\d, ${digit}`));
}

async function kill(nonet: Nonet, pid: number) {
  const closed = nonet.electron.waitForEvent('close');
  process.kill(pid, 'SIGKILL');
  await closed;
}

async function resume(nonet: Nonet) {
  const page = await nonet.launch();
  await button(page, 'Resume').first().click();
  await expect.poll(() => boardLine(page, 'givens')).toBe(GIVENS);
  return page;
}

async function expectToPlay(page: Page) {
  await page.getByRole('button', { name: /^Easy/ }).click();
  await expect(boardCells(page)).toHaveCount(81);
  await place(page, (await boardLine(page)).indexOf('.'), '5');
}

test('killed three times, the app keeps its moves, notes and undo history', async ({ nonet }) => {
  const random = createRandom('kills');
  const [busy, noted, ...blanks] = BLANKS;
  let page = await playSample(nonet);
  await boardCells(page).nth(noted).click();
  await page.keyboard.press('Shift+Digit4');

  for (const cell of blanks.slice(0, 3)) {
    const pid = await mainPid(nonet);
    await place(page, cell);
    // More moves are on their way when the kill comes.
    await boardCells(page).nth(busy).click();
    const typing = page.keyboard.type('123456789').catch(() => undefined);
    await new Promise((resolve) => setTimeout(resolve, random.below(80)));
    await kill(nonet, pid);
    await typing;
    page = await resume(nonet);
    await expectLabel(page, cell, new RegExp(`column \\d, ${SOLUTION[cell]}`));
    await expect(banner(page)).toHaveCount(0);
  }

  for (let before = await boardLine(page); before !== GIVENS; before = await boardLine(page)) {
    await button(page, 'Undo').click();
    await expect.poll(() => boardLine(page)).not.toBe(before);
  }
  await expectLabel(page, noted, 'empty, corner notes 4');
});

test('a second launch raises the first window and ends', async ({ nonet }) => {
  await nonet.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].hide());
  const words = [ROOT, `--user-data-dir=${nonet.dataFolder}`, ...SANDBOX_FLAGS];
  const second = spawn(ELECTRON, words, { env: windowEnvironment(), stdio: 'ignore' });
  expect(await once(second, 'exit')).toEqual([0, null]);
  const windows = () =>
    nonet.inMain(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows().map((window) => window.isVisible()),
    );
  await expect.poll(windows).toEqual([true]);
});

test('when the disk takes no more, play goes on and is saved later', async ({ nonet }) => {
  test.skip(
    !canRun('prlimit', '--version'),
    'Needs a limit on the file size of a running process.',
  );
  const page = await playSample(nonet);
  const pid = await mainPid(nonet);
  execFileSync('prlimit', [`--pid=${pid}`, '--fsize=20000:']);
  await place(page, BLANKS[0]);
  await place(page, BLANKS[1]);
  await expect(banner(page)).toContainText('Not being saved. The disk is full');
  await expectAccessible(page);

  execFileSync('prlimit', [`--pid=${pid}`, '--fsize=unlimited:']);
  await expect(banner(page)).toHaveCount(0);
  const played = await boardLine(page);
  await kill(nonet, pid);
  expect(await boardLine(await resume(nonet))).toBe(played);
});

for (const [disk, mount] of [
  ['read-only', 'mount --bind -o ro "$DATA" "$DATA"'],
  ['full', 'mount -t tmpfs -o size=4k none "$DATA" && echo full > "$DATA/filler"'],
]) {
  testUnlaunched(`the app starts and plays on a ${disk} disk`, async ({ nonet }) => {
    test.skip(
      !canRun('unshare', '-Urm', 'mount', '-t', 'tmpfs', 'none', '/tmp'),
      'Needs to mount.',
    );
    storeGames(nonet, [recordWith()]);
    const script = join(nonet.folder, 'launch');
    const flags = '--no-sandbox --remote-debugging-port=0 --user-data-dir="$DATA"';
    const inside = `${mount} && exec "$ELECTRON" "$APP" ${flags}`;
    // Chromium cannot leave its address on this disk, so what it prints is left in the folder above.
    const address = String.raw`sed -unE 's|^DevTools listening on .*:([0-9]+)(/.*)|\1\n\2|p'`;
    // Opened only when there is a line for it: the launch begins by deleting any such file.
    const append = 'while read -r line; do echo "$line" >> "$DATA/../DevToolsActivePort"; done';
    const relay = `2> >(${address} | ${append})`;
    writeFileSync(script, `#!/bin/bash\nexec unshare -Urm sh -c '${inside}' ${relay}`, {
      mode: 0o755,
    });
    const env = { ...windowEnvironment(), ELECTRON, APP: ROOT, DATA: nonet.dataFolder };
    const { page, quit } = await launchPackaged(script, nonet.folder, { env });
    try {
      await expectToPlay(page);
      await expect(banner(page)).toContainText(new RegExp(`Not being saved.* is ${disk}\\.`));
    } finally {
      await quit();
    }
  });
}

testUnlaunched('damaged data is set aside, restored and reported', async ({ nonet }) => {
  storeGames(nonet, [recordWith()]);
  writeFileSync(databaseIn(nonet.dataFolder), 'junk');
  const page = await nonet.launch();
  await expect(banner(page)).toContainText(/damaged, so the automatic backup .* was restored/);
  await nonet.go('History');
  await expect(page.getByText('1 game on 1 day')).toBeVisible();
  expect(readFileSync(databaseIn(setAsideIn(nonet.dataFolder)[0]), 'utf8')).toBe('junk');
  await expectAccessible(page);
  await button(page, 'Dismiss').click();
  await expect(banner(page)).toHaveCount(0);

  await playSample(nonet);
  await nonet.quit();
  expect(listBackups(nonet.dataFolder)).toHaveLength(2);
});

testUnlaunched('data from a newer version is left untouched, with a message', async ({ nonet }) => {
  storeGames(nonet, [recordWith()]);
  const file = databaseIn(nonet.dataFolder);
  overwrite(file, FORMAT_IN_HEADER, Buffer.of(0, 0, 0, 99));
  const before = readFileSync(file);
  const page = await nonet.launch();
  await expect(banner(page)).toContainText('newer version of Nonet');
  await expectToPlay(page);
  await answerQuestionsWith(nonet, 'Close without saving');
  await nonet.quit();
  expect(readFileSync(file).equals(before)).toBe(true);
});
