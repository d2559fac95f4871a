import { parentPort, workerData } from 'node:worker_threads';
import { tryLock } from './parallel/batch-locks.ts';
import { countSpentBuffer } from './parallel/buffer-gc.ts';
import { timed, type Batch, type JobName, type LoadWork } from './parallel/job.ts';
import type { WorkerReply, WorkerRequest, WorkerSetup } from './parallel/messages.ts';

const COMMANDS = {
  solve: () => import('./commands/solve.ts'),
  rate: () => import('./commands/rate.ts'),
  generate: () => import('./commands/generate.ts'),
} satisfies Record<JobName, unknown>;

const { name, settings, locks } = workerData as WorkerSetup;

void COMMANDS[name]().then(async (command) => {
  const work = await (command.loadWork as LoadWork<Batch, unknown>)(settings);
  parentPort?.on('message', async ({ id, batch }: WorkerRequest) => {
    if (!tryLock(locks, id)) return;
    const result = await timed(() => work(batch));
    countSpentBuffer(result.text);
    const reply: WorkerReply = { id, result };
    parentPort?.postMessage(reply, typeof result.text === 'string' ? [] : [result.text.buffer]);
  });
});
