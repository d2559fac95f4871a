import { fstatSync } from 'node:fs';

const DESCRIPTORS = { stdin: 0, stdout: 1, stderr: 2 } as const;

/** Asks the system first: loading Node's streams takes far longer than solving a puzzle. */
export const isTerminal = (stream: keyof typeof DESCRIPTORS): boolean =>
  fstatSync(DESCRIPTORS[stream]).isCharacterDevice() && process[stream].isTTY === true;

/**
 * Electron's Node does not know a Windows console for a terminal, and sends it UTF-8, which the
 * console reads in its own code page.
 */
export const isRawConsole = (stream: 'stdout' | 'stderr'): boolean =>
  process.platform === 'win32' &&
  fstatSync(DESCRIPTORS[stream]).isCharacterDevice() &&
  process[stream].isTTY !== true;
