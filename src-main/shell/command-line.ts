import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { app } from 'electron';

/**
 * The deb and the AppImage offer one executable, so on Linux it is also the `nonet` command. Given
 * a command rather than a file, this runs it and ends the process before a screen is needed.
 */
export function runAsCommandIfAsked(): void {
  if (!app.isPackaged || process.platform !== 'linux') return;
  const words = process.argv.slice(1).filter((word) => word !== '--no-sandbox');
  const [first = ''] = words;
  if (!/^([a-z]+|--help|-h|--version|-V)$/.test(first) || existsSync(first)) return;
  const script = join(app.getAppPath(), 'out/cli/nonet.js');
  const { status } = spawnSync(process.execPath, [script, ...words], {
    stdio: 'inherit',
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
  });
  process.exit(status ?? 1);
}
