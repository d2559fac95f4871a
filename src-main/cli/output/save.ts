import { discardDrafts, saveFile, type Content } from '../../files/save-file.ts';
import { printError } from './print.ts';
import { clearProgress } from './progress.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** `saveFile`, which leaves nothing behind even if Ctrl+C or a closed pipe ends the command. */
export async function save(path: string, content: Content): Promise<void> {
  const onExit = (): void => {
    discardDrafts();
    printError(`${path} was not written: the command was stopped first.`);
  };
  const onSignal = (signal: NodeJS.Signals): void => {
    discardDrafts();
    clearProgress();
    // Dying of the signal itself is what tells a shell to stop its script too.
    process.off(signal, onSignal).kill(process.pid, signal);
  };
  process.on('exit', onExit);
  for (const signal of SIGNALS) process.on(signal, onSignal);
  try {
    await saveFile(path, content);
  } finally {
    process.off('exit', onExit);
    for (const signal of SIGNALS) process.off(signal, onSignal);
  }
}
