import { join } from 'node:path';
import { app, shell } from 'electron';

const LARGEST_LOG_BYTES = 512 * 1024;

type Logger = (typeof import('electron-log/node'))['default'];

// Under the data folder, so that --user-data-dir holds everything that Nonet stores.
const logPath = (): string => join(app.getPath('userData'), 'logs', 'nonet.log');

/** Loaded on first use: most runs have nothing to log. */
async function logger(): Promise<Logger> {
  const { default: log } = await import('electron-log/node');
  log.transports.file.resolvePathFn = logPath;
  log.transports.file.maxSize = LARGEST_LOG_BYTES;
  return log;
}

export function logError(error: unknown): void {
  const cause = error instanceof Error && error.cause ? [error.cause] : [];
  logger().then((log) => log.error(error, ...cause), console.error);
}

/** An error in main is logged, in place of Electron's dialog with a stack trace. */
export function logUncaughtErrors(): void {
  process.on('uncaughtException', logError);
  process.on('unhandledRejection', logError);
}

export async function openLog(): Promise<void> {
  const { electron } = process.versions;
  (await logger()).info(`Nonet ${app.getVersion()}, Electron ${electron}, ${process.platform}`);
  const noViewer = await shell.openPath(logPath());
  if (noViewer) shell.showItemInFolder(logPath());
}
