import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './commands.mjs';
import { condaRuntime } from './electron-from-conda.mjs';

const PACKAGE = join(ROOT, 'node_modules/electron');
const PATH_FILE = join(PACKAGE, 'path.txt');

/** @returns {string} The folder that holds the Electron runtime. */
export const electronFolder = () =>
  process.env.ELECTRON_OVERRIDE_DIST_PATH || join(PACKAGE, 'dist');

/** @returns {{ installed: string, wanted: string }} */
export const electronVersions = () => ({
  installed: readFileSync(join(electronFolder(), 'version'), 'utf8').trim().replace(/^v/, ''),
  wanted: JSON.parse(readFileSync(join(PACKAGE, 'package.json'), 'utf8')).version,
});

/** @returns {string} */
const executable = () =>
  join(electronFolder(), existsSync(PATH_FILE) ? readFileSync(PATH_FILE, 'utf8') : 'electron');

/** @returns {string | null} Why Electron's own download failed, if it did. */
function download() {
  const explain = new URL('explain-fetch.mjs', import.meta.url).href;
  const words = ['--import', explain, join(PACKAGE, 'install.js')];
  const { status, signal, stderr } = spawnSync(process.execPath, words, { encoding: 'utf8' });
  if (status === 0) return null;
  const reason = /^\w*Error.*?: (.+)/m.exec(stderr)?.[1] ?? stderr.trim();
  return reason || `its installer ended with ${status ?? signal}`;
}

/** @returns {void} */
function fallBackOnConda() {
  const runtime = condaRuntime();
  // Linked where the download would be, so that `npx electron .` and Playwright find it too.
  rmSync(join(PACKAGE, 'dist'), { recursive: true, force: true });
  symlinkSync(runtime, join(PACKAGE, 'dist'));
  writeFileSync(PATH_FILE, 'electron');
  const { installed, wanted } = electronVersions();
  console.error(
    `Using Electron ${installed} from conda-forge in place of ${wanted}, so this is a test build.\n` +
      'To try the download again, delete node_modules/electron/dist.',
  );
}

/** @returns {string} The path of the Electron executable, installed first if need be. */
export function ensureElectron() {
  if (existsSync(executable())) return executable();
  console.error('Downloading Electron…');
  const failure = download();
  if (failure !== null) {
    console.error(`The download failed: ${failure}`);
    fallBackOnConda();
  }
  return executable();
}
