import { existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, succeeds } from './commands.mjs';
import { condaRuntime } from './electron-from-conda.mjs';

const PACKAGE = join(ROOT, 'node_modules/electron');
const PATH_FILE = join(PACKAGE, 'path.txt');

/** @returns {string} The folder that holds the Electron runtime. */
export const electronFolder = () =>
  process.env.ELECTRON_OVERRIDE_DIST_PATH || join(PACKAGE, 'dist');

/** @returns {string} */
const executable = () =>
  join(electronFolder(), existsSync(PATH_FILE) ? readFileSync(PATH_FILE, 'utf8') : 'electron');

/** @returns {string} The path of the Electron executable, installed first if need be. */
export function ensureElectron() {
  if (existsSync(executable())) return executable();
  console.error('Downloading Electron…');
  if (!succeeds(process.execPath, [join(PACKAGE, 'install.js')], { stdio: 'ignore' })) {
    console.error("Electron's own download cannot be reached; using conda-forge instead.");
    const runtime = condaRuntime();
    // Linked where the download would be, so that `npx electron .` and Playwright find it too.
    rmSync(join(PACKAGE, 'dist'), { recursive: true, force: true });
    symlinkSync(runtime, join(PACKAGE, 'dist'));
    writeFileSync(PATH_FILE, 'electron');
  }
  return executable();
}
