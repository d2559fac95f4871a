import { mkdtempSync } from 'node:fs';
import { getPriority, tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { IMPROPER, SAMPLES } from '../../src-shared/testing/samples.ts';
import { removeFolder } from '../files/testing/remove-folder.ts';
import { WorkerQueue } from './worker-queue.ts';

const { givens, solution } = SAMPLES.hard;
const folder = mkdtempSync(join(tmpdir(), 'nonet-queue-'));
afterAll(() => removeFolder(folder));

const request = (file, task, input) => ({ file, task, input });

function queueWith(options = {}) {
  const script = new URL('./testing/unreliable-worker.ts', import.meta.url);
  const queue = new WorkerQueue(script, { idleMs: Infinity, ...options });
  onTestFinished(() => queue.stop());
  return queue;
}

test('tasks are answered in order, and a failure keeps its code', async () => {
  const queue = queueWith();
  const [first, refused, last] = await Promise.allSettled([
    queue.run(request('solve', 'examine', { givens })),
    queue.run(request('learn', 'walkthrough', { givens: IMPROPER.multiple })),
    queue.run(request('solve', 'examine', { givens: IMPROPER.conflict })),
  ]);
  expect([first.value.solution, refused.reason.code, last.value.status]).toEqual([
    solution,
    'invalid',
    'conflict',
  ]);
});

test('a worker that dies fails its own task alone, and is replaced', async () => {
  const queue = queueWith();
  const [fatal, next] = await Promise.allSettled([
    queue.run(request('solve', 'warmUp', { dieUnless: join(folder, 'once') })),
    queue.run(request('solve', 'examine', { givens })),
  ]);
  expect([fatal.reason.code, next.value.solution]).toEqual(['internal', solution]);
});

test('a queue that retries hides one death, and gives up at the second', async () => {
  const queue = queueWith({ retry: true });
  await expect(
    queue.run(request('solve', 'warmUp', { dieUnless: join(folder, 'retried') })),
  ).resolves.toBe(undefined);
  const always = queue.run(
    request('solve', 'warmUp', { dieUnless: join(folder, 'no/such/folder') }),
  );
  await expect(always).rejects.toMatchObject({ code: 'internal' });
});

test('cancelling ends a worker that is too busy to listen', async () => {
  const queue = queueWith();
  await queue.run(request('solve', 'warmUp', undefined));
  const cancel = new AbortController();
  const endless = queue.run(request('solve', 'warmUp', { spin: true }), { signal: cancel.signal });
  const next = queue.run(request('solve', 'examine', { givens }));
  cancel.abort();
  await expect(endless).rejects.toMatchObject({ code: 'cancelled' });
  expect((await next).solution).toBe(solution);
});

test.runIf(process.platform === 'linux' && getPriority() < 10)(
  'a low priority is that worker’s alone',
  async () => {
    const usual = getPriority();
    const priorityOf = async (queue) => {
      const onProgress = vi.fn();
      await queue.run(request('solve', 'warmUp', { tellPriority: true }), { onProgress });
      return onProgress.mock.lastCall[0];
    };
    expect(await priorityOf(queueWith({ lowPriority: true }))).toBe(10);
    expect(await priorityOf(queueWith())).toBe(usual);
    expect(getPriority()).toBe(usual);
  },
);
