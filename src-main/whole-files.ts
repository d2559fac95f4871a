import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { Failure, messageOf } from '../src-shared/failure.ts';

export interface NamedBytes {
  readonly name: string;
  readonly bytes: Uint8Array;
}

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  EACCES: 'permission was denied',
  EPERM: 'permission was denied',
  EISDIR: 'it is a folder',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EROFS: 'the disk is read-only',
  EBUSY: 'another program is using it',
};

function fileFailure(verb: string, path: string, error: unknown): Failure {
  const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
  return new Failure('file', `${basename(path)} could not be ${verb}: ${cause}.`);
}

export async function readWholeFile(path: string, largestBytes: number): Promise<NamedBytes> {
  try {
    const found = await stat(path);
    if (!found.isFile()) throw new Error(found.isDirectory() ? CAUSES.EISDIR : 'it is not a file');
    if (found.size > largestBytes) throw new Error(`it is over ${largestBytes / 2 ** 20} MB`);
    return { name: basename(path), bytes: await readFile(path) };
  } catch (error) {
    throw fileFailure('opened', path, error);
  }
}

/** Writes beside the file and then renames, so that a failed save leaves the old one whole. */
export async function writeWholeFile(path: string, data: string | Uint8Array): Promise<void> {
  const { default: writeAtomically } = await import('write-file-atomic');
  try {
    await writeAtomically(path, typeof data === 'string' ? data : Buffer.from(data));
  } catch (error) {
    throw fileFailure('saved', path, error);
  }
}
