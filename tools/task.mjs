// Every npm script comes through here, so that each does its own set-up on a fresh clone.
// Plain JavaScript, because it runs on the machine's Node before anything is installed.
import { packageApp } from './packaging/package.mjs';
import { buildCommandLine, buildKernel, ensureBuilt } from './setup/build.mjs';
import { isRoot, run, runScript, SetupError } from './setup/commands.mjs';
import { ensureDependencies } from './setup/dependencies.mjs';
import { ensureElectron } from './setup/electron-binary.mjs';
import { startWithoutScreen } from './setup/no-screen.mjs';
import { ensureScreen, hasScreen } from './setup/screen.mjs';
import { ensureLibraries } from './setup/system-packages.mjs';

/** Chromium's sandbox refuses to run as root. */
const SANDBOX_FLAGS = isRoot() ? ['--no-sandbox'] : [];

/** @returns {string} */
function readyElectron() {
  const electron = ensureElectron();
  ensureLibraries(electron);
  return electron;
}

/**
 * Runs a script on the Node inside Electron: the runtime that ships, whatever the machine has.
 * @param {string} script @param {string[]} words @returns {void}
 */
function runOnElectron(script, words) {
  run(readyElectron(), [script, ...words], { env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' } });
}

/** @returns {Promise<void>} */
async function readyWindow() {
  readyElectron();
  ensureBuilt();
  await ensureScreen();
}

/** @type {Record<string, (words: string[]) => void | Promise<void>>} */
const tasks = {
  async start(words) {
    ensureBuilt();
    if (!hasScreen()) return startWithoutScreen();
    run(readyElectron(), ['.', ...SANDBOX_FLAGS, ...words]);
  },
  dev(words) {
    // The app takes its fonts for printing, its model and its notices from a whole build.
    ensureBuilt();
    if (!hasScreen()) throw new SetupError('There is no screen here, so the window cannot open.');
    process.env.ELECTRON_EXEC_PATH = readyElectron();
    const flags = ['dev', '--watch', ...words, '--', ...SANDBOX_FLAGS];
    runScript('node_modules/electron-vite/bin/electron-vite.js', flags);
  },
  build: ensureBuilt,
  'build-cli': buildCommandLine,
  package(words) {
    ensureElectron();
    ensureBuilt();
    packageApp(words);
  },
  unit(words) {
    runOnElectron('node_modules/vitest/vitest.mjs', ['run', ...words]);
  },
  async e2e(words) {
    await readyWindow();
    runScript('node_modules/@playwright/test/cli.js', ['test', ...words]);
  },
  async test() {
    await tasks.unit([]);
    await tasks.e2e([]);
  },
  conformance(words) {
    ensureBuilt();
    runOnElectron('tools/conformance/run.ts', words);
  },
  async bench(words) {
    await readyWindow();
    runOnElectron('tools/bench/run.ts', words);
  },
  async script([script, ...words]) {
    await readyWindow();
    runOnElectron(script, words);
  },
  lint() {
    runScript('node_modules/prettier/bin/prettier.cjs', ['--check', '.']);
    runScript('node_modules/eslint/bin/eslint.js', ['--max-warnings', '0', '.']);
    runScript('node_modules/knip/bin/knip.js');
    tasks.imports([]);
  },
  imports() {
    runOnElectron('tools/imports/check.ts', []);
  },
  types() {
    for (const project of [
      'src-shared',
      'src-shared/classic/solver/kernel',
      'src-shared/variants/killer-solver/kernel',
      'src-main',
      'tools',
    ]) {
      runScript('node_modules/typescript/bin/tsc', ['-p', project]);
    }
    const flags = ['--tsconfig', 'src-renderer/tsconfig.json', '--fail-on-warnings'];
    runScript('node_modules/svelte-check/bin/svelte-check', flags);
  },
};

try {
  // Terminals inside Electron-based editors set this, and it would stop the window from opening.
  delete process.env.ELECTRON_RUN_AS_NODE;
  const [name, ...words] = process.argv.slice(2);
  if (name !== 'build-cli') ensureDependencies();
  buildKernel();
  await tasks[name](words);
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  console.error(`\n${error.message}\n`);
  process.exitCode = 1;
}
