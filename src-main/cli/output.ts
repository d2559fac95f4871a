import { raiseExitStatus, UNUSABLE } from './exit-status.ts';
import { clearProgress } from './progress.ts';
import { harmless } from './view.ts';

/** A message on standard error. */
export function tell(message: string): void {
  clearProgress();
  // With nobody left to read the messages, the results still matter.
  if (process.stderr.listenerCount('error') === 0) process.stderr.on('error', () => undefined);
  process.stderr.write(`nonet: ${harmless(message)}\n`);
}

/** A message about wrong usage or unreadable input. The work may go on; the exit status tells. */
export function complain(message: string): void {
  tell(message);
  raiseExitStatus(UNUSABLE);
}

/** A reader that has had enough, such as `head`, ends the command without a word. */
export function stopWhenOutputFails(): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    const closed = ['EPIPE', 'EOF', 'ECONNRESET'].includes(error.code ?? '');
    if (!closed) complain(`The output could not be written: ${error.message}`);
    clearProgress();
    process.exit();
  });
}

/** Writes a result, and waits for a slow reader so that nothing piles up in memory. */
export function print(text: string | Uint8Array): Promise<void> {
  if (process.stdout.isTTY) clearProgress();
  return new Promise((resolve) => {
    // After a failure the stream's error event ends the process.
    process.stdout.write(text, (error) => error || resolve());
  });
}
