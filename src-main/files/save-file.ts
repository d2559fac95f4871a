import { rmSync } from 'node:fs';
import { access, constants, open, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Failure } from '../../src-shared/failure.ts';
import { message } from '../../src-shared/text/message.ts';
import { fileErrorCause } from './file-error.ts';

type Piece = string | Uint8Array;
export type Content = Piece | AsyncIterable<Piece>;

/** The waits before each further try at replacing a file that is in use. */
const PAUSES_MS = [20, 50, 100, 200, 400, 800];

let drafted = 0;
const drafts = new Set<string>();

/** For a process that must end at once: clears away what unfinished saves have written. */
export function discardDrafts(): void {
  for (const draft of drafts) rmSync(draft, { force: true });
}

/** Windows will not replace a file that any program has open, and calls that a lack of permission. */
const isInUse = ({ code = '' }: NodeJS.ErrnoException): boolean =>
  process.platform === 'win32' && ['EPERM', 'EACCES', 'EBUSY'].includes(code);

/** A virus scanner or a sync program soon lets go; a PDF viewer does not. */
async function renameOnceFree(draft: string, path: string): Promise<void> {
  for (let tries = 0; ; tries++) {
    try {
      return await rename(draft, path);
    } catch (error) {
      if (!isInUse(error as NodeJS.ErrnoException)) throw error;
      if (tries === PAUSES_MS.length) throw Object.assign(error as Error, { code: 'EBUSY' });
      await sleep(PAUSES_MS[tries]);
    }
  }
}

async function replace(path: string, content: Content, mode?: number): Promise<void> {
  const draft = join(dirname(path), `.nonet-${process.pid}-${Date.now()}-${drafted++}.tmp`);
  drafts.add(draft);
  try {
    const file = await open(draft, 'wx', mode);
    try {
      await writeFile(file, content);
      await file.sync();
    } finally {
      await file.close();
    }
    await renameOnceFree(draft, path);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined); // The first error is the cause.
    throw error;
  } finally {
    drafts.delete(draft);
  }
}

/** Writes beside the file and then swaps it in, so that a failed save leaves the old file whole. */
export async function saveFile(path: string, content: Content): Promise<void> {
  try {
    const old = await stat(path).catch(() => undefined);
    if (!old) return await replace(path, content);
    // A device, a pipe or an open stream must be written to, not swapped for a file.
    const isStream = !old.isFile() || /^\/dev\/(std|fd\/)/.test(path);
    if (isStream) return await writeFile(path, content, { flag: 'a' });
    await access(path, constants.W_OK);
    await replace(await realpath(path), content, old.mode);
  } catch (error) {
    if (error instanceof Failure) throw error;
    const cause = fileErrorCause(error, message('file.cause.noFolder'));
    throw new Failure('file', message('file.notSaved', { path, cause }), { cause: error });
  }
}
