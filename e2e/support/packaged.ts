import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type Page } from '@playwright/test';
import { ROOT, SANDBOX_FLAGS, windowEnvironment } from './app.ts';

const arch = process.arch === 'x64' ? '' : `-${process.arch}`;

/** Where `npm run package -- --dir` leaves the app, and the `nonet` command within it. */
export const UNPACKED = {
  linux: { app: `linux${arch}-unpacked/nonet`, command: `linux${arch}-unpacked/bin/nonet` },
  win32: { app: `win${arch}-unpacked/Nonet.exe`, command: `win${arch}-unpacked/bin/nonet.cmd` },
  darwin: {
    app: `mac${arch}/Nonet.app/Contents/MacOS/Nonet`,
    command: `mac${arch}/Nonet.app/Contents/Resources/bin/nonet`,
  },
}[process.platform as 'linux' | 'win32' | 'darwin'];

export const inDist = (path: string): string => join(ROOT, 'dist', path);

/** From the file that Chromium writes, since the portable .exe passes on none of its output. */
export async function debuggingAddress(child: ChildProcess, dataFolder: string): Promise<string> {
  const file = join(dataFolder, 'DevToolsActivePort');
  // An earlier launch may have left one; this process is too young to have written its own.
  rmSync(file, { force: true });
  while (child.exitCode === null && child.signalCode === null) {
    const [port, path] = existsSync(file) ? readFileSync(file, 'utf8').split('\n') : [];
    if (path) return `ws://127.0.0.1:${port}${path}`;
    await sleep(200);
  }
  throw new Error(`The app ended with ${child.exitCode ?? child.signalCode} and no window.`);
}

/** The inspector fuse is off in a package, so it is driven through Chromium's own protocol. */
export async function launchPackaged(
  executable: string,
  dataFolder: string,
  { extraWords = SANDBOX_FLAGS, ...options }: SpawnOptions & { extraWords?: string[] } = {},
): Promise<{ page: Page; quit: () => Promise<void> }> {
  const words = ['--remote-debugging-port=0', '--lang=en-US', `--user-data-dir=${dataFolder}`];
  const child = spawn(executable, [...words, ...extraWords], {
    env: windowEnvironment(),
    stdio: 'ignore',
    ...options,
  });
  const ended = once(child, 'exit');
  try {
    const browser = await chromium.connectOverCDP(await debuggingAddress(child, dataFolder));
    const [context] = browser.contexts();
    const page = context.pages()[0] ?? (await context.waitForEvent('page'));
    await page.getByRole('navigation', { name: 'Screens' }).waitFor();
    return {
      page,
      async quit() {
        await page.close().catch(() => child.kill());
        await ended;
      },
    };
  } catch (error) {
    // Showing an error box, it would outlive the tests and ignore a gentler signal.
    child.kill('SIGKILL');
    throw error;
  }
}
