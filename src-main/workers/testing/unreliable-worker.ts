// The real worker, which also dies, spins for ever or tells its priority when a task's input asks.
import { existsSync, writeFileSync } from 'node:fs';
import { getPriority } from 'node:os';
import { parentPort } from 'node:worker_threads';

interface Sabotage {
  readonly input?: {
    readonly dieUnless?: string;
    readonly spin?: boolean;
    readonly tellPriority?: boolean;
  };
}

parentPort?.on('message', ({ input }: Sabotage) => {
  if (input?.tellPriority) parentPort?.postMessage({ kind: 'progress', value: getPriority() });
  while (input?.spin);
  if (input?.dieUnless === undefined || existsSync(input.dieUnless)) return;
  writeFileSync(input.dieUnless, '');
  process.exit(1);
});

await import('../../worker.ts');
