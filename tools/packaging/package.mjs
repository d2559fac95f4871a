import { readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { isOnPath, outputOf, ROOT, runScript } from '../setup/commands.mjs';
import { electronFolder } from '../setup/electron-binary.mjs';
import { installPackages } from '../setup/system-packages.mjs';

/** @returns {boolean} */
const hasHomepage = () => outputOf('git', ['remote', 'get-url', 'origin']).includes('github.com');

/** @returns {string[]} */
function offlineArchiveFlags() {
  console.error('Without its downloads, electron-builder can make the folder and the tar.gz only.');
  if (!isOnPath('7zz')) installPackages('7-Zip is needed to make the tar.gz', ['7zip']);
  process.env.ELECTRON_BUILDER_7ZIP_PATH = outputOf('sh', ['-c', 'command -v 7zz']).trim();
  // 7-Zip's top level takes minutes, for a few per cent.
  process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL ??= '3';
  return ['--linux', 'tar.gz'];
}

/**
 * Packages the built app for this system into dist/. `--dir` stops at the unpacked folder.
 * @param {string[]} words @returns {void}
 */
export function packageApp(words) {
  const runtime = realpathSync(electronFolder());
  const installed = readFileSync(join(runtime, 'version'), 'utf8').trim().replace(/^v/, '');
  const { devDependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  // Another version than the one asked for means that the downloads were out of reach.
  const isOffline = installed !== devDependencies.electron;

  const flags = ['--publish', 'never', ...words];
  if (isOffline || words.includes('--dir')) {
    flags.push(`-c.electronDist=${runtime}`, `-c.electronVersion=${installed}`);
  }
  if (isOffline && words.length === 0) flags.push(...offlineArchiveFlags());
  else if (process.platform === 'linux' && words.length === 0 && !hasHomepage()) {
    console.error('Skipping the deb: it needs a homepage, which is taken from a GitHub remote.');
    flags.push('--linux', 'AppImage', 'tar.gz');
  }
  // A workflow passes a missing secret as empty, and electron-builder would try to sign with it.
  for (const name of ['CSC_LINK', 'WIN_CSC_LINK']) {
    if (!process.env[name]) Reflect.deleteProperty(process.env, name);
  }
  runScript('node_modules/electron-builder/cli.js', flags);
}
