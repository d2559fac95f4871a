import { parentPort } from 'node:worker_threads';
import { failureDataOf } from '../../src-shared/failure.ts';
import { taskFiles, type Reply, type Request } from './task-table.ts';

type AnyTask = (input: unknown, report: (progress: unknown) => void) => unknown;

const send = (reply: Reply): void => parentPort?.postMessage(reply);

async function perform({ name, input }: Request): Promise<void> {
  try {
    const [file, task] = name.split('.');
    const tasks: object = await taskFiles[file as keyof typeof taskFiles]();
    const work = (tasks as Record<string, AnyTask>)[task];
    send({ kind: 'done', value: await work(input, (value) => send({ kind: 'progress', value })) });
  } catch (error) {
    const stack = error instanceof Error ? error.stack : undefined;
    send({ kind: 'failed', failure: failureDataOf(error), stack });
  }
}

parentPort?.on('message', (request: Request) => void perform(request));
