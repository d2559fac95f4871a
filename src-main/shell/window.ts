import { BrowserWindow, dialog, nativeTheme, powerMonitor } from 'electron';
import { t } from '../../src-shared/text/index.ts';
import type { Store } from '../store/store.ts';
import type { AppLifecycle } from '../services/lifecycle.ts';
import { logError } from './log.ts';
import { PAGE_ADDRESS } from './page-address.ts';
import { firstPlace, keepInRememberedPlace, SMALLEST } from './window-place.ts';

const PAPER = { light: '#f6f3ec', dark: '#16181d' };
const SETTLE_MS = 1000;
const CRASHES_BEFORE_GIVING_UP = 5;
const CRASH_MEMORY_MS = 60_000;

interface WindowOptions {
  readonly lifecycle: AppLifecycle;
  readonly preload: string;
  readonly icon: string;
}

function reportLifecycle(window: BrowserWindow, lifecycle: AppLifecycle): void {
  const reportHidden = (): boolean =>
    lifecycle.emit('hidden', window.isMinimized() || !window.isVisible());
  window.on('minimize', () => lifecycle.emit('hidden', true));
  window.on('restore', () => lifecycle.emit('hidden', false));
  window.on('hide', () => lifecycle.emit('hidden', true)).on('show', reportHidden);
  window.on('blur', () => lifecycle.emit('focusLost'));

  // Waking does not end a lock, so the two are kept apart.
  const away = { suspended: false, locked: false };
  const mark = (change: Partial<typeof away>) => (): void => {
    Object.assign(away, change);
    lifecycle.emit('asleep', away.suspended || away.locked);
  };
  window.webContents.once('did-finish-load', () => {
    powerMonitor.on('suspend', mark({ suspended: true })).on('resume', mark({ suspended: false }));
    powerMonitor.on('lock-screen', mark({ locked: true }));
    powerMonitor.on('unlock-screen', mark({ locked: false }));
    setTimeout(() => lifecycle.emit('settled'), SETTLE_MS);
  });
}

/** Main owns the game, so a new page picks up exactly where the dead one was. */
function reloadAfterCrash(window: BrowserWindow, lifecycle: AppLifecycle): void {
  let crashes: number[] = [];
  window.webContents.on('render-process-gone', (_, { reason }) => {
    if (reason === 'clean-exit' || window.isDestroyed()) return;
    logError(`The window's process ended: ${reason}`);
    lifecycle.emit('pageLost');
    const now = performance.now();
    crashes = [...crashes.filter((at) => now - at < CRASH_MEMORY_MS), now];
    if (crashes.length < CRASHES_BEFORE_GIVING_UP) return void setImmediate(() => window.reload());
    dialog.showErrorBox(t('shell.crashing'), t('shell.closing'));
    window.destroy();
  });
}

/** Hidden until `showWindow`. Its page's process starts at once. */
export function createWindow({ lifecycle, preload, icon }: WindowOptions): BrowserWindow {
  const window = new BrowserWindow({
    ...firstPlace(),
    show: false,
    minWidth: SMALLEST.width,
    minHeight: SMALLEST.height,
    title: 'Nonet',
    // Elsewhere the window takes the executable's icon.
    ...(process.platform === 'linux' && { icon }),
    webPreferences: {
      preload,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      webgl: false,
      v8CacheOptions: 'bypassHeatCheck',
    },
  });
  reportLifecycle(window, lifecycle);
  reloadAfterCrash(window, lifecycle);
  window.loadURL(PAGE_ADDRESS).catch(logError);
  return window;
}

export function showWindow(window: BrowserWindow, store: Store): void {
  window.setBackgroundColor(PAPER[nativeTheme.shouldUseDarkColors ? 'dark' : 'light']);
  keepInRememberedPlace(window, store);
  window.show();
}

export function raise(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.show();
  window.focus();
}
