import { cpSync, rmSync, statSync, truncateSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { gameOf, isSolved } from '../../src-shared/game/game.ts';
import { BLANKS, played as playedGame, steadily } from '../../src-shared/history/testing/played.ts';
import { PAPER_STATUSES } from '../../src-shared/ipc/paper.ts';
import { SAMPLES } from '../../src-shared/testing/samples.ts';
import { saying } from '../../src-shared/testing/saying.ts';
import { collectionFor } from '../features/library/collections.ts';
import { readCounts } from '../features/library/queries.ts';
import { databaseIn } from './files.ts';
import { readMoves, readRecord, writeGame } from './game-rows.ts';
import { backupsIn, listBackups } from './rotation.ts';
import { overwrite, pagesOf, spoilPage } from './testing/contents.ts';
import { folderWithFormat, temporaryFolder, temporaryStore } from './testing/temporary.ts';
import { addCollection, addGames, contentsOf, sourceNamed } from './testing/used.ts';

/** The only backup has four games and a collection. Three more games, and `later`, came after it. */
function played(later?) {
  const first = temporaryStore();
  addGames(first, [1, 2, 3, 4]);
  addCollection(first, 'Old', 300);
  first.close();
  const store = temporaryStore(first.folder);
  addGames(store, [5, 6, 7]);
  later?.(store);
  const names = store.read((db) => db.prepare('SELECT DISTINCT name FROM dbstat').pluck().all());
  const pages = Object.fromEntries(names.map((name) => [name, pagesOf(store, name)]));
  const before = contentsOf(store);
  store.close();
  rmSync(listBackups(store.folder)[0].file);
  return { folder: store.folder, file: store.file, pages, before };
}

const newCollection = (store) => addCollection(store, 'New', 300, SAMPLES.hard.givens);
const gameIds = (store) => contentsOf(store).games.map(({ id }) => id);
const collectionsIn = (store) =>
  store.read(readCounts).collections.map(({ name, count }) => [name, count]);

test('bad pages in the Library cost no game, and the backup fills them in', () => {
  const { folder, file, pages, before } = played();
  for (const at of [1, 3, 4]) spoilPage(file, pages.library_puzzles[at]);
  const store = temporaryStore(folder);
  expect(contentsOf(store)).toEqual(before);
  expect(gameIds(store)).toHaveLength(7);
  expect(store.status).toEqual({ obstacle: null, notice: saying('changes to the Library may') });
});

test('with no backup, only the rows on the bad pages are lost', () => {
  const { folder, file, pages, before } = played();
  const rowsOn = (db, page) =>
    db.prepare('SELECT ncell FROM dbstat WHERE pageno = ?').pluck().get(page);
  const bad = [0, 2, 4].map((at) => pages.library_puzzles[at]);
  const db = new Sqlite(file);
  const lost = bad.reduce((sum, page) => sum + rowsOn(db, page), 0);
  db.close();
  rmSync(backupsIn(folder), { recursive: true });
  for (const page of bad) spoilPage(file, page);

  const store = temporaryStore(folder);
  expect(collectionsIn(store)).toEqual([['Old', 300 - lost]]);
  expect(contentsOf(store)).toMatchObject({ games: before.games, moves: before.moves });
  expect(store.status.notice).toEqual(saying('no good backup'));
});

test('whichever table or index is hit, the others are whole, and so is what the backup had', () => {
  const { folder, pages, before } = played();
  const dependants = { games: ['moves', 'game_days'] };
  for (const name of Object.keys(pages).filter((name) => name !== 'sqlite_schema')) {
    const copy = temporaryFolder();
    cpSync(folder, copy, { recursive: true });
    spoilPage(databaseIn(copy), pages[name][0]);
    const store = temporaryStore(copy);
    const after = contentsOf(store);
    expect(store.status.notice, name).toEqual(saying('damaged'));
    for (const [table, rows] of Object.entries(before)) {
      const isHit = table === name || dependants[name]?.includes(table);
      const kept = (row) => !isHit || (row.game_id ?? (table === 'games' ? row.id : 0)) <= 4;
      expect(after[table].filter(kept), `${table} after ${name}`).toEqual(rows.filter(kept));
    }
  }
});

test('a bad index costs nothing, and brings back nothing that was deleted', () => {
  const { folder, file, pages, before } = played((store) =>
    store.write((db) => db.exec('DELETE FROM games WHERE id IN (2, 7)')),
  );
  spoilPage(file, pages.games_by_date[0]);
  const store = temporaryStore(folder);
  expect(contentsOf(store)).toEqual(before);
  expect(store.status.notice).toEqual(saying('All your games and puzzles could still be read'));
  const sequence = "SELECT seq FROM sqlite_sequence WHERE name = 'games'";
  expect(store.read((db) => db.prepare(sequence).pluck().get())).toBe(7);
});

test('a table that is not stored in the order of its key is read past a bad page', () => {
  const insert = `INSERT INTO papers VALUES (?, 0, @givens, json_object('givens', @givens), '[]', NULL, @outcome, 0)`;
  const { folder, file, pages } = played((store) =>
    store.write((db) => {
      const values = { givens: SAMPLES.easy.givens, outcome: PAPER_STATUSES[0] };
      for (let paper = 0; paper < 100; paper++) db.prepare(insert).run(`paper ${paper}`, values);
    }),
  );
  spoilPage(file, pages.papers[2]);
  const keys = contentsOf(temporaryStore(folder)).papers.map(({ key }) => key);
  expect(keys).toEqual(expect.arrayContaining(['paper 0', 'paper 99']));
  expect(keys.length).toBeGreaterThan(75);
});

test('a game that has lost moves keeps its digits', () => {
  const { folder, file, pages, before } = played();
  spoilPage(file, pages.moves.at(-1));
  const store = temporaryStore(folder);
  const { games, moves } = contentsOf(store);
  expect(games).toEqual(before.games);
  expect(moves.length).toBeLessThan(before.moves.length);
  for (const { id } of games) {
    expect(store.read((db) => isSolved(gameOf(readRecord(db, id), readMoves(db, id))))).toBe(true);
  }
});

test('a game whose row comes from the backup catches up with its later moves', () => {
  const [first, second, ...rest] = BLANKS;
  const begun = playedGame(steadily([first]), { status: 'playing', startedAt: 1e12 });
  const won = playedGame(
    [...steadily([first]), [3, { type: 'reveal', cell: second }], ...steadily(rest)],
    { help: ['reveal'], startedAt: 1e12 },
  );
  const earlier = temporaryStore();
  earlier.write((db) => writeGame(db, begun.record, begun.moves));
  earlier.close();
  const later = temporaryStore(earlier.folder);
  later.write((db) => writeGame(db, won.record, won.moves));
  const [page] = pagesOf(later, 'games');
  later.close();
  rmSync(listBackups(later.folder)[0].file);
  spoilPage(later.file, page);

  expect(temporaryStore(later.folder).read((db) => readRecord(db, 1))).toEqual(won.record);
});

test.each(['collections', 'library_entries'])('puzzles outlast a bad page of %s', (table) => {
  const { folder, file, pages, before } = played(newCollection);
  spoilPage(file, pages[table].at(-1));
  const store = temporaryStore(folder);
  expect(contentsOf(store).library_puzzles).toEqual(before.library_puzzles);
  expect(contentsOf(store).library_entries).toHaveLength(600);
  expect(collectionsIn(store).map(([name]) => name)).toContain('Recovered puzzles');
});

test('rows that junk hides without an error come back from the backup', () => {
  const { folder, file, pages, before } = played();
  const CELL_COUNT = 3;
  overwrite(file, (pages.library_puzzles[1] - 1) * 4096 + CELL_COUNT, Buffer.of(0, 5));
  expect(contentsOf(temporaryStore(folder))).toEqual(before);
});

test('a file that is cut short keeps the games that lie before the cut', () => {
  const { folder, file, before } = played(newCollection);
  truncateSync(file, statSync(file).size - 3 * 4096);
  expect(contentsOf(temporaryStore(folder))).toMatchObject({ games: before.games });
});

test('a backup’s game lends no moves to another that has its id', () => {
  const { folder, file, pages } = played((store) => {
    store.write((db) => db.exec('DELETE FROM games WHERE id = 1'));
    addGames(store, [1], 1.5e12);
  });
  spoilPage(file, pages.moves[0]);
  const store = temporaryStore(folder);
  expect(store.read((db) => readMoves(db, 1)).map(({ kind }) => kind)).toEqual(['import']);
});

test('a collection that has been given names since the backup is still filled in from it', () => {
  const { folder, file, pages, before } = played((store) =>
    store.write((db) => collectionFor(db, { ...sourceNamed('Old'), names: 'later' }, 'Old')),
  );
  spoilPage(file, pages.library_entries[0]);
  expect(contentsOf(temporaryStore(folder))).toEqual(before);
});

test('a database of format 1 with edited values is repaired as it is upgraded', () => {
  const whole = contentsOf(temporaryStore(folderWithFormat(1)));
  const folder = folderWithFormat(1);
  new Sqlite(databaseIn(folder))
    .exec(
      `UPDATE games SET day = 'Friday'; UPDATE game_days SET day = '1 May';
       UPDATE library_puzzles SET hardest = 'guessing'`,
    )
    .close();
  const store = temporaryStore(folder);
  const { games, game_days, moves } = contentsOf(store);
  expect([games.length, game_days.length, moves]).toEqual([3, 3, whole.moves]);
  expect(store.read(readCounts)).toMatchObject({ total: 3, unrated: 3 });
  expect(store.status.notice).toEqual(saying('repaired'));
});
