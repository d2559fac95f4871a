// The real worker, which also dies or spins for ever when a task's input says so.
import { existsSync, writeFileSync } from 'node:fs';
import { parentPort } from 'node:worker_threads';

interface Sabotage {
  readonly input?: { readonly dieUnless?: string; readonly spin?: boolean };
}

parentPort?.on('message', ({ input }: Sabotage) => {
  while (input?.spin);
  if (input?.dieUnless === undefined || existsSync(input.dieUnless)) return;
  writeFileSync(input.dieUnless, '');
  process.exit(1);
});

await import('../../worker.ts');
