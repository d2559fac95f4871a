import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeNotices } from './notices.mjs';
import { ROOT, runScript } from './commands.mjs';

const SOURCE_FOLDERS = ['src-main', 'src-renderer', 'src-shared', 'assets'];
const STAMP = join(ROOT, 'out/sources.sha256');

/** @returns {string} Changes whenever a file that goes into the build does. */
function fingerprint() {
  const sources = SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).map((file) => join(folder, String(file))),
  );
  const configuration = readdirSync(ROOT).filter((file) => /^package|\.config\./.test(file));
  const hash = createHash('sha256');
  for (const file of [...sources, ...configuration]) {
    if (!file.endsWith('.test.ts')) hash.update(`${file} ${statSync(join(ROOT, file)).mtimeMs}\n`);
  }
  return hash.digest('hex');
}

/** @returns {void} */
export function buildKernel() {
  runScript('tools/kernel/build.mjs');
}

/** @returns {void} */
export function buildCommandLine() {
  runScript('node_modules/vite/bin/vite.js', ['build', '-c', 'vite.cli.config.ts', '-l', 'warn']);
}

/** Builds the app and the command line, unless they are up to date. @returns {void} */
export function ensureBuilt() {
  const sources = fingerprint();
  const outputs = ['out/main/index.js', 'out/renderer/index.html', 'out/cli/nonet.js', STAMP];
  const complete = outputs.every((file) => existsSync(file === STAMP ? file : join(ROOT, file)));
  if (complete && readFileSync(STAMP, 'utf8') === sources) return;
  console.error('Building…');
  runScript('node_modules/electron-vite/bin/electron-vite.js', ['build', '--logLevel', 'warn']);
  buildCommandLine();
  writeNotices();
  writeFileSync(STAMP, sources);
}
