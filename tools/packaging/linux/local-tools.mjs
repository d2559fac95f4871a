// The system's own programs, in place of those that electron-builder downloads.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isOnPath, outputOf, ROOT } from '../../setup/commands.mjs';
import { installPackages } from '../../setup/system-packages.mjs';

/** @param {string} program @param {string} debianPackage @returns {string} Its path. */
function ensureProgram(program, debianPackage) {
  if (!isOnPath(program)) installPackages(`Packaging needs ${program}`, [debianPackage]);
  return outputOf('sh', ['-c', `command -v ${program}`]).trim();
}

/** @returns {void} */
export function useLocalDebTool() {
  process.env.CUSTOM_FPM_PATH = join(import.meta.dirname, 'make-deb.mjs');
}

/** @returns {void} */
export function useLocalArchiver() {
  process.env.ELECTRON_BUILDER_7ZIP_PATH = ensureProgram('7zz', '7zip');
}

/**
 * No system has the runtime that begins an AppImage, so this makes only the image of its contents.
 * electron-builder is left an empty file, since it takes a minute to index a real one for updates.
 * @returns {string} The flag that puts that empty file out of sight.
 */
export function useLocalAppImageTools() {
  const mksquashfs = ensureProgram('mksquashfs', 'squashfs-tools');
  const tools = join(ROOT, 'dist/.appimage-tools');
  for (const folder of ['runtimes', `lib/${process.arch}`]) {
    mkdirSync(join(tools, folder), { recursive: true });
  }
  writeFileSync(join(tools, `runtimes/runtime-${process.arch}`), '');
  // electron-builder asks that this exist, and never runs it.
  writeFileSync(join(tools, 'desktop-file-validate'), '');
  const script = `#!/bin/sh
contents=$1 output=$2
shift 2
: >"$output"
exec '${mksquashfs}' "$contents" "$(dirname "$0")/../AppImage-test.squashfs" "$@" -noD
`;
  writeFileSync(join(tools, 'mksquashfs'), script, { mode: 0o755 });
  process.env.APPIMAGE_TOOLS_PATH = tools;
  return '-c.appImage.artifactName=.appimage-tools/empty';
}
