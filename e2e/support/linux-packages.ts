import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isOnPath, isRoot } from '../../tools/setup/commands.mjs';
import { installPackages } from '../../tools/setup/system-packages.mjs';
import { ROOT } from './app.ts';
import { inDist } from './packaged.ts';

const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const isDebian = process.platform === 'linux' && process.arch === 'x64' && isOnPath('apt-get');

export const DEB = inDist(`Nonet-${version}-linux-amd64-test.deb`);
export const APPIMAGE_CONTENTS = inDist('AppImage-test.squashfs');
export const DEB_FILES = ['/usr/bin/nonet', '/opt/Nonet', '/usr/share/applications/nonet.desktop'];

export const output = (program: string, ...words: string[]): string =>
  execFileSync(program, words, { encoding: 'utf8', stdio: 'pipe' });

/** Empty where the deb can be installed. */
export function whyNoDeb(): string {
  if (!isDebian) return 'The deb needs Debian or Ubuntu on x64.';
  if (!isRoot()) return 'Only root can install the deb.';
  return DEB_FILES.some(existsSync) ? 'Nonet is installed here, and would be replaced.' : '';
}

/** Empty where the AppImage's contents can be made. */
export function whyNoAppImage(): string {
  if (!isDebian) return 'This test needs Debian or Ubuntu on x64.';
  return isRoot() || isOnPath('mksquashfs') ? '' : 'This test needs squashfs-tools.';
}

const aptGet = (...words: string[]) =>
  output('apt-get', '--yes', '-o', 'DPkg::Lock::Timeout=120', ...words);

/** Also installs what a desktop has, to ask it which program opens a file. */
export function installDeb(): void {
  if (!isOnPath('gio') || !isOnPath('desktop-file-validate')) {
    installPackages("The deb's test needs a desktop's tools", [
      'libglib2.0-bin',
      'desktop-file-utils',
    ]);
  }
  aptGet('install', '--no-install-recommends', DEB);
}

export const removeDeb = (): string => aptGet('purge', 'nonet');
