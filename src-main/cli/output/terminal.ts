import { fstatSync } from 'node:fs';

const DESCRIPTORS = { stdin: 0, stdout: 1, stderr: 2 } as const;

/** Asks the system first: loading Node's streams takes far longer than solving a puzzle. */
export const isTerminal = (stream: keyof typeof DESCRIPTORS): boolean =>
  fstatSync(DESCRIPTORS[stream]).isCharacterDevice() && process[stream].isTTY === true;
