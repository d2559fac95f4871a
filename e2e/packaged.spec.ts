import { execFileSync, execSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { expect } from '@playwright/test';
import { SAMPLES } from '../src-shared/testing/samples.ts';
import { ROOT, SANDBOX_FLAGS } from './support/app.ts';
import { boardCells, boardLine, button } from './support/board.ts';
import { test } from './support/command.ts';
import * as linux from './support/linux-packages.ts';
import { inDist, launchPackaged, UNPACKED } from './support/packaged.ts';

const { givens, solution } = SAMPLES.easy;

/** The release workflow names the executable of each package that it has unpacked or installed. */
const chosen = process.env.NONET_PACKAGED_APP;
const executable = chosen ?? inDist(UNPACKED.app);
const [noDeb, noAppImage] = [linux.whyNoDeb(), linux.whyNoAppImage()];

// The app is packed once, and each kind of package is made from that.
test.beforeAll(() => {
  test.setTimeout(600_000);
  if (chosen) return;
  const kinds = [...(noDeb ? [] : ['deb']), ...(noAppImage ? [] : ['AppImage'])];
  const targets = kinds.length > 0 ? ['--linux', ...kinds] : ['--dir'];
  execFileSync(process.execPath, ['tools/task.mjs', 'package', '--for-tests', ...targets], {
    cwd: ROOT,
  });
});

/** Starts the app as a file manager does, then solves the puzzle and plays it to the end. */
async function openAndPlay(program: string, cli, flags: string[] = []) {
  const address = pathToFileURL(cli.path(cli.file('the puzzle.sdk', givens))).href;
  const { page, quit } = await launchPackaged(program, cli.path('data'), {
    extraWords: [...flags, address],
  });
  try {
    await page.locator('main[data-screen="solve"]').waitFor();
    await expect.poll(() => boardLine(page)).toBe(givens);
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
  } finally {
    await quit();
  }
}

/** With no screen and no flag for root, it must answer just as the documented command does. */
function expectTheCommand(program: string, cli) {
  mkdirSync(cli.path('print'));
  cli.file('solve', givens);
  const run = (words: string[]) =>
    spawnSync(program, words, {
      cwd: cli.folder,
      input: givens,
      encoding: 'utf8',
      env: { ...process.env, DISPLAY: '', WAYLAND_DISPLAY: '' },
    });
  const commands = [
    ['--json', 'solve', givens],
    ['--draw', '--colorblind', 'solve', 'solve'],
    ['solve'],
    ['print', givens, '--output', 'print/a b.pdf'],
    ['check', `11${'.'.repeat(79)}`],
    ['slove'],
    ['--version'],
    ['-h'],
  ];
  for (const words of commands) {
    const { status, stdout, stderr } = run(words);
    if (words[0] === 'print') expect(readdirSync(cli.path('print'))).toEqual(['a b.pdf']);
    expect(cli.run(words, { input: givens }), words.join(' ')).toMatchObject({
      status,
      stdout,
      stderr,
    });
  }
  expect(run(['--no-sandbox', 'solve', pathToFileURL(cli.path('solve')).href])).toMatchObject({
    stdout: `${solution}\n`,
    stderr: '',
  });
}

test('the packaged app opens a puzzle and keeps the finished game across a restart', async ({
  cli,
}) => {
  await openAndPlay(executable, cli, SANDBOX_FLAGS);
  const { page, quit } = await launchPackaged(executable, cli.path('data'));
  try {
    await page.getByRole('link', { name: 'History' }).click();
    const game = page.getByRole('row').filter({ hasText: 'Review' });
    await expect(game).toContainText(/Easy.*Finished.*\d:\d\d/s);
  } finally {
    await quit();
  }
});

test('the package holds the nonet command, and one SQLite', () => {
  const solve = (command) => execSync(`${command} solve ${givens}`, { encoding: 'utf8' }).trim();
  expect(solve(`"${inDist(UNPACKED.command)}"`)).toBe(solution);
  if (process.platform === 'linux') {
    const json = solve(`DISPLAY= "${executable}" ${SANDBOX_FLAGS.join(' ')} --json`);
    expect(JSON.parse(json)).toMatchObject({ solution });
  }
  const resources = process.platform === 'darwin' ? '../Resources' : 'resources';
  const binaries = 'app.asar.unpacked/node_modules/better-sqlite3/prebuilds';
  expect(readdirSync(join(dirname(executable), resources, binaries))).toEqual([
    `${process.platform}-${process.arch}.node`,
  ]);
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

function expectAssociations(cli) {
  const entry = '/usr/share/applications/nonet.desktop';
  linux.output('desktop-file-validate', entry);
  expect(readFileSync(entry, 'utf8')).toContain('\nStartupWMClass=nonet\n');

  const typeOf = (name: string) =>
    /content-type: (.+)/.exec(linux.output('gio', 'info', cli.path(name)))![1];
  const written = ['a.sdk', 'a.sdm', 'a.ss', 'a.opensudoku'];
  for (const name of written) cli.run(['convert', givens, '--output', name]);
  const bare = cli.file('b.ss', givens.replaceAll('.', 'X').replace(/.{9}/g, '$&\r\n'));
  const framed = cli.file('c.ss', ` *-----------*\n${readFileSync(cli.path('a.ss'), 'utf8')}`);
  for (const name of [...written, bare, framed]) {
    expect(typeOf(name), name).toContain('sudoku');
    expect(linux.output('gio', 'mime', typeOf(name)), name).toContain('nonet.desktop');
  }
  expect(typeOf(cli.file('program.ss', '(define (twice n)\n  (* 2 n))\n'))).toBe('text/x-scheme');
}

test('the deb installs, plays, is the command, opens its files and goes again', async ({ cli }) => {
  test.skip(Boolean(noDeb), noDeb);
  test.setTimeout(600_000);
  expect(linux.output('dpkg-deb', '--field', linux.DEB, 'Depends')).toMatch(/libasound2,.*libgbm1/);
  try {
    linux.installDeb();
    expectTheCommand('nonet', cli);
    expectAssociations(cli);
    await openAndPlay('nonet', cli);
  } finally {
    if (existsSync('/opt/Nonet')) linux.removeDeb();
  }
  expect(linux.DEB_FILES.filter(existsSync)).toEqual([]);
  expect(readdirSync('/usr/bin')).not.toContain('nonet');
});

test("the AppImage's contents play, and are the command", async ({ cli }) => {
  test.skip(Boolean(noAppImage), noAppImage);
  linux.output('unsquashfs', '-d', cli.path('contents'), linux.APPIMAGE_CONTENTS);
  expectTheCommand(cli.path('contents/AppRun'), cli);
  await openAndPlay(cli.path('contents/AppRun'), cli);
});
