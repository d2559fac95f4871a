/** The scratch files of backing up, restoring and saving, and what a kill leaves of them. */
import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync, rmSync, rmdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { loadIntoMemory } from './connections.ts';
import { databaseIn, discard, moveIntoPlace, namesIn, stagingFor, walOf } from './files.ts';
import { problemOf } from './problems.ts';
import { backupsIn } from './rotation.ts';

const SCRATCH_ELSEWHERE = /^\.nonet-[\da-f-]{36}\.partial$/;

const noteIn = (folder: string): string => join(folder, 'backup-under-way');

/** Tidying up is never a reason to fail. */
function ifPossible(work: () => void): void {
  try {
    work();
  } catch (error) {
    if (!problemOf(error)) throw error;
  }
}

/** Lends a scratch file beside `target`, noted in the data folder so that a kill cannot strand it. */
export async function withScratchBeside(
  target: string,
  folder: string,
  work: (scratch: string) => Promise<void>,
): Promise<void> {
  const scratch = join(dirname(target), `.nonet-${randomUUID()}.partial`);
  ifPossible(() => writeFileSync(noteIn(folder), scratch));
  try {
    await work(scratch);
  } finally {
    discard(scratch);
    ifPossible(() => rmSync(noteIn(folder)));
  }
}

/** A kill may come after the old database has gone aside, and before the new one is in its place. */
export function finishReplacing(file: string): void {
  for (const staged of [stagingFor(file, 'restoring'), stagingFor(file, 'saving')]) {
    if (existsSync(file) || existsSync(walOf(file)) || !existsSync(staged)) continue;
    ifPossible(() => {
      loadIntoMemory(staged).close();
      moveIntoPlace(staged, file);
    });
  }
}

export function clearLeftovers(folder: string): void {
  discard(stagingFor(databaseIn(folder), 'restoring'));
  discard(stagingFor(databaseIn(folder), 'saving'));
  for (const name of namesIn(backupsIn(folder))) {
    if (/\.partial(-\w+)?$/.test(name)) discard(join(backupsIn(folder), name));
  }
  // Only an empty folder can be removed in this way.
  for (const name of namesIn(join(folder, 'set-aside'))) {
    ifPossible(() => rmdirSync(join(folder, 'set-aside', name)));
  }
  ifPossible(() => {
    const scratch = readFileSync(noteIn(folder), 'utf8');
    if (SCRATCH_ELSEWHERE.test(basename(scratch))) discard(scratch);
    rmSync(noteIn(folder));
  });
}
