import { constants, setPriority } from 'node:os';
import { parentPort, workerData } from 'node:worker_threads';
import { failureDataOf } from '../../src-shared/failure.ts';
import type { Reply, Request, ThreadOptions } from './messages.ts';

type TaskFiles = Readonly<Record<string, () => Promise<object>>>;
type AnyTask = (input: unknown, report: (progress: unknown) => void) => unknown;

const send = (reply: Reply): void => parentPort?.postMessage(reply);

async function perform(files: TaskFiles, { file, task, input }: Request): Promise<void> {
  try {
    const tasks = await files[file]();
    const work = (tasks as Record<string, AnyTask>)[task];
    send({ kind: 'done', value: await work(input, (value) => send({ kind: 'progress', value })) });
  } catch (error) {
    const stack = error instanceof Error ? error.stack : undefined;
    send({ kind: 'failed', failure: failureDataOf(error), stack });
  }
}

function lowerPriority(): void {
  // Only on Linux does a thread have its own priority. Elsewhere, this would slow all of main.
  if (process.platform !== 'linux') return;
  try {
    setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // Refused where Nonet already runs at a lower priority. The work is the same either way.
  }
}

/** The worker's side of a `WorkerQueue`. */
export function serveTasks(files: TaskFiles): void {
  if ((workerData as ThreadOptions | null)?.lowPriority) lowerPriority();
  parentPort?.on('message', (request: Request) => void perform(files, request));
}
