import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { app } from 'electron';

const COMMAND = /^([a-z]+|--(json|draw|colorblind|help|version)|-h|-V)$/;

/**
 * In the tar.gz, Electron's executable is the first `nonet` that people find. Given a command, it
 * runs that and ends before a screen is needed. The deb and the AppImage decide sooner, in AppRun.
 */
export function runAsCommandIfAsked(): void {
  if (!app.isPackaged || process.platform !== 'linux') return;
  const words = process.argv.slice(1).filter((word) => word !== '--no-sandbox');
  const [first = ''] = words;
  if (!COMMAND.test(first) || statSync(first, { throwIfNoEntry: false })?.isFile()) return;
  const script = join(app.getAppPath(), 'out/cli/nonet.js');
  const { status } = spawnSync(process.execPath, [script, ...words], {
    stdio: 'inherit',
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
  });
  process.exit(status ?? 1);
}
