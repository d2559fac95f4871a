import { writeSync } from 'node:fs';
import { fileErrorCause } from '../../files/file-error.ts';
import { inAscii } from './ascii.ts';
import { english } from './english.ts';
import { raiseExitStatus, BAD_INPUT } from './exit-status.ts';
import { clearProgress } from './progress.ts';
import { isRawConsole, isTerminal } from './terminal.ts';
import { printable } from './view.ts';

const STANDARD_OUTPUT = 1;

/** A message on standard error. */
export function printMessage(message: string): void {
  clearProgress();
  // With nobody left to read the messages, the results still matter.
  if (process.stderr.listenerCount('error') === 0) process.stderr.on('error', () => undefined);
  const line = `nonet: ${printable(message)}\n`;
  process.stderr.write(isRawConsole('stderr') ? inAscii(line) : line);
}

/** A message about wrong usage or unreadable input. The work may go on; the exit status tells. */
export function printError(message: string): void {
  printMessage(message);
  raiseExitStatus(BAD_INPUT);
}

/** A reader that has had enough, such as `head`, ends the command without a word. */
async function stop(error: NodeJS.ErrnoException): Promise<never> {
  const closed = ['EPIPE', 'EOF', 'ECONNRESET'].includes(error.code ?? '');
  if (!closed)
    printError(`The output could not be written: ${await english(fileErrorCause(error))}.`);
  clearProgress();
  process.exit();
}

function stream(text: string | Uint8Array): Promise<void> {
  if (process.stdout.listenerCount('error') === 0) process.stdout.on('error', stop);
  return new Promise((resolve) => process.stdout.write(text, (error) => error || resolve()));
}

let toTerminal: boolean | undefined;
let toRawConsole: boolean | undefined;

/** Writes a result, and waits for a slow reader so that nothing piles up in memory. */
export async function print(text: string | Uint8Array): Promise<void> {
  if ((toTerminal ??= isTerminal('stdout'))) {
    clearProgress();
    return stream(text);
  }
  if ((toRawConsole ??= isRawConsole('stdout'))) return stream(inAscii(`${Buffer.from(text)}`));
  let rest = typeof text === 'string' ? Buffer.from(text) : text;
  try {
    while (rest.length > 0) rest = rest.subarray(writeSync(STANDARD_OUTPUT, rest));
  } catch (error) {
    // A pipe that was opened not to block is full. Only a stream can wait for it.
    if ((error as NodeJS.ErrnoException).code === 'EAGAIN') return stream(rest);
    await stop(error as NodeJS.ErrnoException);
  }
}
