import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { ELECTRON, SANDBOX_FLAGS, windowEnvironment } from '../../e2e/support/app.ts';
import { debuggingAddress } from '../../e2e/support/packaged.ts';

export const EMPTY_WINDOW = join(import.meta.dirname, 'empty-window/main.mjs');

/** Nothing attaches to the window until launch is long over, so the measuring costs it nothing. */
const UNDISTURBED_MS = 2500;

/** Runs in the page: when the largest thing in `main` was painted, by the wall clock. */
function paintedAt(): Promise<number> {
  return new Promise((resolve, reject) => {
    new PerformanceObserver((list) => {
      const paints = list.getEntries() as LargestContentfulPaint[];
      const paint = paints.find(({ element }) => element?.closest('main'));
      if (paint) resolve(performance.timeOrigin + paint.startTime);
      else reject(new Error('The screen was not painted.'));
    }).observe({ type: 'largest-contentful-paint', buffered: true });
  });
}

/** Milliseconds from starting the process to the first painted screen. */
export async function launchMs(app: string, dataFolder: string, language = 'en'): Promise<number> {
  const words = [
    app,
    `--user-data-dir=${dataFolder}`,
    `--lang=${language}`,
    '--remote-debugging-port=0',
  ];
  const started = Date.now();
  const child = spawn(ELECTRON, [...words, ...SANDBOX_FLAGS], {
    env: windowEnvironment(),
    stdio: 'ignore',
  });
  const ended = once(child, 'exit');
  try {
    const address = await debuggingAddress(child, dataFolder);
    await sleep(UNDISTURBED_MS);
    const browser = await chromium.connectOverCDP(address);
    return (await browser.contexts()[0].pages()[0].evaluate(paintedAt)) - started;
  } finally {
    child.kill();
    await ended;
  }
}
