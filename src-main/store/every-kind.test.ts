import { rmSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { beforeAll, expect, test } from 'vitest';
import { KIND_IDS } from '../../src-shared/puzzle/kinds.ts';
import { saying } from '../../src-shared/testing/saying.ts';
import { savePuzzle } from '../features/library/changes.ts';
import { createGame } from '../features/play/new-game.ts';
import { removeGame } from '../features/play/queries.ts';
import { make } from '../features/play/tasks.ts';
import { keepPaper } from '../features/solve/papers.ts';
import { Backups } from './backups.ts';
import * as copiers from './copying.ts';
import { backupsIn } from './rotation.ts';
import { temporaryFolder, temporaryStore } from './testing/temporary.ts';
import { contentsOf } from './testing/used.ts';

const NOW = 1.9e12;
let puzzles;

beforeAll(async () => {
  const easy = (kind) => make({ kind, level: 'easy', daily: null, seed: 'stored' });
  puzzles = await Promise.all(KIND_IDS.map(easy));
});

/** Each kind as a game, a deleted game, a Library entry and a paper, with the most notes it can have. */
function storeOfEveryKind() {
  const store = temporaryStore();
  store.write((db) => {
    for (const [at, { rules, givens, solution, level }] of puzzles.entries()) {
      const notes = Array.from(givens, (clue) => (clue === '.' ? 2 ** rules.size - 1 : 0));
      const board = { rules, givens, digits: solution, notes };
      const game = { rules, givens, solution, level, notes, origin: 'entered' };
      removeGame(db, createGame(db, game, NOW));
      createGame(db, game, NOW);
      savePuzzle(db, board);
      const outcome = { kind: 'correct', count: 0 };
      keepPaper(db, { key: KIND_IDS[at], startedAt: NOW, board, doubts: [], level, outcome });
    }
  });
  return store;
}

async function restoredAfter(store, sql) {
  const file = join(temporaryFolder(), 'backup.db');
  await new Backups(store, copiers).saveTo(file);
  new Sqlite(file).exec(sql).close();
  const other = temporaryStore();
  await new Backups(other, copiers).restoreFrom(file);
  return contentsOf(other);
}

test('every kind is backed up, restored and opened again, with no sign of damage', async () => {
  const store = storeOfEveryKind();
  const contents = contentsOf(store);
  for (const table of ['games', 'moves', 'library_entries', 'papers'])
    expect(contents[table], table).toHaveLength(KIND_IDS.length);
  expect(await restoredAfter(store, '')).toEqual(contents);

  store.close();
  const reopened = temporaryStore(store.folder);
  expect([reopened.status.notice, contentsOf(reopened)]).toEqual([null, contents]);
});

test('salvaging keeps every kind, and works out a Library puzzle’s spoilt kind again', () => {
  const store = storeOfEveryKind();
  const contents = contentsOf(store);
  store.close();
  rmSync(backupsIn(store.folder), { recursive: true });
  new Sqlite(store.file).exec(`UPDATE library_puzzles SET kind = '?'`).close();
  const reopened = temporaryStore(store.folder);
  expect([reopened.status.notice, contentsOf(reopened)]).toEqual([saying('repaired'), contents]);
});

test.each([`'$.rules.size', 5`, `'$.digits', 'x'`])(
  'a backup is refused where a paper has been edited to %s',
  async (edit) => {
    const sql = `UPDATE papers SET board = json_set(board, ${edit})`;
    await expect(restoredAfter(storeOfEveryKind(), sql)).rejects.toThrow(saying('papers.board'));
  },
);
