import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { Failure } from '../../src-shared/failure.ts';
import type { NamedFile } from '../../src-shared/ipc/named-file.ts';
import { message } from '../../src-shared/text/message.ts';
import { fileErrorCause } from './file-error.ts';

/** Reads a whole file that the user chose, or fails with the reason in plain words. */
export async function openFile(path: string, largestBytes: number): Promise<NamedFile> {
  const name = basename(path);
  try {
    const found = await stat(path);
    if (found.isDirectory()) throw new Failure('file', message('file.cause.isFolder'));
    if (!found.isFile()) throw new Failure('file', message('file.cause.notFile'));
    if (found.size > largestBytes) {
      throw new Failure(
        'file',
        message('file.cause.tooLarge', { megabytes: largestBytes / 2 ** 20 }),
      );
    }
    return { name, bytes: await readFile(path) };
  } catch (error) {
    throw new Failure('file', message('file.notOpened', { name, cause: fileErrorCause(error) }));
  }
}
