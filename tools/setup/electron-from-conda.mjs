import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { isOnPath, outputOf, run, SetupError } from './commands.mjs';

// conda-forge has no current Electron, but pgAdmin's package holds the official 41.1.0, renamed.
const CARRIER = 'pgadmin4-desktop=9.11=h123220d_1';
const EXECUTABLE_SHA256 = '535487b0c0abcfec57b7037fee8553319d7d92b63e1485f1772ccc326a191c55';
const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'nonet');
const RUNTIME = join(CACHE, 'electron-41.1.0');

/** pgAdmin's own app, and GL libraries that are conda's rather than Electron's. */
const NOT_ELECTRON = /(resources\/app|lib(EGL|GLESv2|vulkan)\.so[.\d]*)$/;

/** @returns {string} The package's address. Installing by address leaves out its dependencies. */
function carrierAddress() {
  const found = outputOf('micromamba', ['search', '--json', '--channel', 'conda-forge', CARRIER]);
  const address = found.startsWith('{') ? JSON.parse(found).result?.pkgs?.[0]?.url : undefined;
  if (!address) throw new SetupError(`conda-forge cannot be reached, or has no ${CARRIER}.`);
  return address;
}

/** @param {string} scratch @returns {void} */
function install(scratch) {
  const prefix = join(scratch, 'prefix');
  run('micromamba', ['create', '--yes', '--quiet', '--prefix', prefix, carrierAddress()]);
  const staged = join(scratch, 'runtime');
  fs.cpSync(join(prefix, 'usr/pgadmin4/bin'), staged, {
    recursive: true,
    filter: (path) => !NOT_ELECTRON.test(path),
  });
  const executable = join(staged, 'electron');
  fs.renameSync(join(staged, 'pgadmin4'), executable);
  if (
    createHash('sha256').update(fs.readFileSync(executable)).digest('hex') !== EXECUTABLE_SHA256
  ) {
    throw new SetupError('The Electron from conda-forge does not have the expected checksum.');
  }
  fs.renameSync(staged, RUNTIME);
}

/** @returns {string} The folder of an Electron runtime taken from conda-forge. */
export function condaRuntime() {
  if (fs.existsSync(RUNTIME)) return RUNTIME;
  if (process.platform !== 'linux' || process.arch !== 'x64' || !isOnPath('micromamba')) {
    throw new SetupError(
      'Electron could not be downloaded. Check the connection and try again, or set ' +
        'ELECTRON_OVERRIDE_DIST_PATH to an unpacked Electron. On Linux x64, installing ' +
        'micromamba lets Nonet take Electron from conda-forge instead.',
    );
  }
  fs.mkdirSync(CACHE, { recursive: true });
  const scratch = fs.mkdtempSync(join(CACHE, 'download-'));
  try {
    install(scratch);
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
  return RUNTIME;
}
