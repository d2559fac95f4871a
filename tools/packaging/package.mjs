import { realpathSync } from 'node:fs';
import { isOnPath, outputOf, runScript, SetupError } from '../setup/commands.mjs';
import { electronFolder, electronVersions } from '../setup/electron-binary.mjs';
import { useLocalAppImageTools, useLocalArchiver, useLocalDebTool } from './linux/local-tools.mjs';

/** Ours, not electron-builder's: download nothing and compress nothing. */
const FOR_TESTS = '--for-tests';

/** @returns {boolean} */
const hasHomepage = () => outputOf('git', ['remote', 'get-url', 'origin']).includes('github.com');

/** @param {string[]} words @returns {string[]} Flags to build from only what this machine has. */
function testBuildFlags(words) {
  const { installed } = electronVersions();
  console.error(`This is a test build, on the installed Electron ${installed}. Do not release it.`);
  if (words.some((word) => /^--(win|mac)/.test(word)) && process.platform === 'linux') {
    throw new SetupError("Packaging for another system needs Electron's own download.");
  }
  const offlineTargets = ['--linux', ...(isOnPath('dpkg-deb') ? ['deb'] : []), 'tar.gz'];
  const asked = words.length === 0 && process.platform === 'linux' ? offlineTargets : words;
  if (asked.includes('tar.gz')) useLocalArchiver();
  // The top levels take minutes, for a few per cent.
  process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL ??= '1';
  return [
    ...asked,
    `-c.electronDist=${realpathSync(electronFolder())}`,
    `-c.electronVersion=${installed}`,
    '-c.artifactName=Nonet-${version}-${os}-${arch}-test.${ext}',
    ...(asked.includes('AppImage') ? [useLocalAppImageTools()] : []),
  ];
}

/**
 * Packages the built app into dist/. The words are electron-builder's: `--dir` stops at the
 * unpacked folder, and `--linux deb` makes one kind.
 * @param {string[]} allWords @returns {void}
 */
export function packageApp(allWords) {
  const words = allWords.filter((word) => word !== FOR_TESTS);
  const isForTests = allWords.includes(FOR_TESTS);
  if (isForTests) process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL = '0';
  // Another version than the one asked for means that the downloads were out of reach.
  const { installed, wanted } = electronVersions();
  const flags = isForTests || installed !== wanted ? testBuildFlags(words) : words;

  if (isOnPath('dpkg-deb')) useLocalDebTool();
  // electron-builder insists on a homepage for the deb, which needs none.
  if (!hasHomepage()) flags.push('-c.extraMetadata.homepage=none');
  // A workflow passes a missing secret as empty, and electron-builder would try to sign with it.
  for (const name of ['CSC_LINK', 'WIN_CSC_LINK']) {
    if (!process.env[name]) Reflect.deleteProperty(process.env, name);
  }
  runScript('node_modules/electron-builder/cli.js', ['--publish', 'never', ...flags]);
}
