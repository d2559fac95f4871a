import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { Failure } from '../../src-shared/failure.ts';
import type { NamedFile } from '../../src-shared/ipc/named-file.ts';
import { fileFault } from './file-fault.ts';

/** Reads a whole file that the user chose, or fails with the reason in plain words. */
export async function openFile(path: string, largestBytes: number): Promise<NamedFile> {
  const name = basename(path);
  try {
    const found = await stat(path);
    if (!found.isFile()) throw new Error(`it is ${found.isDirectory() ? 'a folder' : 'no file'}`);
    if (found.size > largestBytes) throw new Error(`it is over ${largestBytes / 2 ** 20} MB`);
    return { name, bytes: await readFile(path) };
  } catch (error) {
    throw new Failure('file', `${name} could not be opened: ${fileFault(error)}.`);
  }
}
