import { closeSync, openSync, readFileSync, readdirSync, writeSync } from 'node:fs';
import { createHash } from 'node:crypto';
import { join, relative } from 'node:path';
import type { Store } from '../store.ts';

/** Stores a word, padded to take up room if asked. */
export const remember = (store: Store, word: string, padding = 0) =>
  store.write((db) =>
    db.prepare('INSERT INTO stored_values VALUES (?, ?)').run(word, 'x'.repeat(padding)),
  );

export const remembered = (store: Store) =>
  store.read((db) => db.prepare<[], string>('SELECT key FROM stored_values').pluck().all());

export const digestOf = (file: string) =>
  createHash('sha256').update(readFileSync(file)).digest('hex');

/** Every file under a folder, with a digest of its bytes. */
export const digestsIn = (folder: string) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name))
      .map((file) => [relative(folder, file), digestOf(file)]),
  );

export function overwrite(file: string, at: number, bytes: Buffer) {
  const descriptor = openSync(file, 'r+');
  writeSync(descriptor, bytes, 0, bytes.length, at);
  closeSync(descriptor);
}

export const setAsideIn = (folder: string) =>
  readdirSync(join(folder, 'set-aside')).map((name) => join(folder, 'set-aside', name));

/** The pages that hold the rows of a table or an index, in the order of its key. */
export const pagesOf = (store: Store, name: string) =>
  store.read((db) =>
    db
      .prepare<[string], number>("SELECT pageno FROM dbstat WHERE name = ? AND pagetype = 'leaf'")
      .pluck()
      .all(name),
  );

export const spoilPage = (file: string, page: number) =>
  overwrite(file, (page - 1) * 4096, Buffer.alloc(4096, 'junk'));
