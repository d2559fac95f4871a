import { copyFileSync, cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createRandom } from '../../src-shared/random.ts';
import { saying } from '../../src-shared/testing/saying.ts';
import { overviewOf, pageOfGames } from '../features/history/queries.ts';
import { findEntries } from '../features/library/find-entries.ts';
import { readEntries } from '../features/library/queries.ts';
import { ActiveGame } from '../features/play/active-game.ts';
import { readMoves } from './game-rows.ts';
import { SMALL_BYTES } from './checks.ts';
import { databaseIn } from './files.ts';
import { storedSettings } from './settings.ts';
import { openStore, type Store } from './store.ts';
import { overwrite, remember } from './testing/contents.ts';
import { temporaryFolder, temporaryStore } from './testing/temporary.ts';

/** Real data with a good backup beside it. */
function usedFolder(padding: number) {
  const folder = temporaryFolder();
  copyFileSync(join(import.meta.dirname, 'testing', 'format-1.db'), databaseIn(folder));
  const store = temporaryStore(folder);
  remember(store, 'padding', padding);
  store.close();
  return folder;
}

function readEverything(store: Store) {
  new ActiveGame({ store }).close();
  storedSettings(store);
  return store.read((db) => ({
    overview: overviewOf(db),
    moves: pageOfGames(db, {}, 0).games.map(({ id }) => readMoves(db, id).length),
    library: readEntries(db, findEntries(db, { sort: 'order', descending: false })).length,
  }));
}

test('wherever junk lands, the app starts and everything can be read', () => {
  const random = createRandom('junk');
  const original = usedFolder(0);
  const bytes = readFileSync(databaseIn(original));
  const inUse = [...bytes.keys()].filter((at) => bytes[at] !== 0);
  const inHeader = Array.from({ length: 21 }, (_, word) => 16 + 4 * word);
  const anywhere = Array.from({ length: 100 }, () => inUse[random.below(inUse.length)]);

  let recoveries = 0;
  for (const at of [...inHeader, ...anywhere]) {
    const folder = temporaryFolder();
    cpSync(original, folder, { recursive: true });
    overwrite(
      databaseIn(folder),
      at,
      Buffer.from(Array.from({ length: at < 100 ? 4 : 16 }, () => random.below(256))),
    );
    const store = openStore(folder);
    expect(readEverything(store), `junk at ${at}`).toMatchObject({
      moves: { length: 3 },
      library: 3,
    });
    if (store.status.notice) recoveries++;
    store.close();
  }
  expect(recoveries).toBeGreaterThan(50);
});

test('a garbled move in a large database is met by the read, and restored from the backup', () => {
  const folder = usedFolder(2 * SMALL_BYTES);
  const whole = temporaryStore(folder);
  const expected = readEverything(whole);
  whole.close();
  overwrite(
    databaseIn(folder),
    readFileSync(databaseIn(folder)).indexOf('[[2,[],[3]]]'),
    Buffer.from('junk'),
  );

  const store = temporaryStore(folder);
  expect(store.status.notice).toBeNull();
  expect(readEverything(store)).toEqual(expected);
  expect(store.status.notice).toEqual(saying('restored'));
});
