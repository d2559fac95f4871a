import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run, runScript } from './commands.mjs';

/** @param {string} file @returns {Record<string, { version?: string, optional?: boolean }>} */
const packagesIn = (file) => JSON.parse(readFileSync(join(ROOT, file), 'utf8')).packages;

/** @returns {boolean} */
function matchesLockfile() {
  const record = 'node_modules/.package-lock.json';
  if (!existsSync(join(ROOT, record))) return false;
  const installed = packagesIn(record);
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional }]) =>
      path === '' || optional || installed[path]?.version === version,
  );
}

/** @returns {void} */
export function ensureDependencies() {
  if (matchesLockfile()) return;
  console.error('Installing dependencies…');
  // No package needs its install script, and better-sqlite3's would ask for a C++ compiler.
  const words = ['ci', '--include=dev', '--ignore-scripts', '--loglevel=error'];
  const npm = process.env.npm_execpath;
  if (npm) runScript(npm, words);
  else run('npm', words, { shell: process.platform === 'win32' });
}
