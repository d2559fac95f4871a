import { isOnPath, isRoot, outputOf, run, SetupError } from './commands.mjs';

const ELECTRON_LIBRARIES = [
  'libgtk-3-0',
  'libnss3',
  'libasound2',
  'libgbm1',
  'libxss1',
  'libxtst6',
];

/** Ubuntu 24.04 and Debian 13 renamed some libraries. @param {string} name @returns {string} */
const currentName = (name) =>
  outputOf('apt-cache', ['show', `${name}t64`]).includes('Package:') ? `${name}t64` : name;

/**
 * Installs Debian packages when run as root; otherwise stops with the command to run.
 * @param {string} need @param {string[]} packages @returns {void}
 */
export function installPackages(need, packages) {
  if (!isOnPath('apt-get')) {
    throw new SetupError(`${need}. Install your system's equivalents of: ${packages.join(' ')}`);
  }
  if (!isRoot()) {
    const command = `sudo apt-get install -y ${packages.map(currentName).join(' ')}`;
    throw new SetupError(`${need}. Run this, then try again:\n\n  ${command}`);
  }
  console.error(`${need}; installing ${packages.join(', ')}…`);
  const options = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  run('apt-get', ['update', '-qq'], options);
  const names = packages.map(currentName);
  run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...names], options);
}

/** @param {string} electron @returns {void} */
export function ensureLibraries(electron) {
  if (process.platform === 'linux' && outputOf('ldd', [electron]).includes('not found')) {
    installPackages('Electron needs system libraries that are missing', ELECTRON_LIBRARIES);
  }
}
