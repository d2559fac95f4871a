import { copyFileSync, statSync, truncateSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { createRandom } from '../../src-shared/random.ts';
import { databaseIn, walOf } from './files.ts';
import { readImage } from './image.ts';
import { overwrite, remember } from './testing/contents.ts';
import { temporaryFolder, temporaryStore } from './testing/temporary.ts';

test('reads what SQLite reads, wherever the WAL is cut or spoilt', () => {
  const random = createRandom('wal');
  const store = temporaryStore();
  const sizes = new Set<number>();
  for (let round = 0; round < 30; round++) {
    remember(store, `word ${round}`, random.below(30_000));
    // The WAL is then written again from its start, which leaves stale frames after the new ones.
    if (round % 10 === 9) store.read((db) => db.pragma('wal_checkpoint(RESTART)'));

    const copy = databaseIn(temporaryFolder());
    copyFileSync(store.file, copy);
    copyFileSync(walOf(store.file), walOf(copy));
    const spot = random.below(statSync(walOf(copy)).size);
    if (round % 3 === 1) truncateSync(walOf(copy), spot);
    if (round % 3 === 2) overwrite(walOf(copy), spot, Buffer.from('spoilt'));

    const image = readImage(copy);
    const db = new Sqlite(copy);
    expect(image.equals(db.serialize())).toBe(true);
    db.close();
    sizes.add(image.length);
  }
  expect(sizes.size).toBeGreaterThan(10);
});
