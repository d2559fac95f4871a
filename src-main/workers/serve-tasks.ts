import { parentPort } from 'node:worker_threads';
import { failureDataOf } from '../../src-shared/failure.ts';
import type { Reply, Request } from './messages.ts';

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

/** The worker's side of a `WorkerQueue`. */
export function serveTasks(files: TaskFiles): void {
  parentPort?.on('message', (request: Request) => void perform(files, request));
}
