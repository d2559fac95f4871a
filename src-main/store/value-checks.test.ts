import { copyFileSync, readdirSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { saying } from '../../src-shared/testing/saying.ts';
import { Backups } from './backups.ts';
import * as copiers from './copying.ts';
import { databaseIn } from './files.ts';
import { tablesOf } from './schema.ts';
import { remember, remembered } from './testing/contents.ts';
import { keptFile, temporaryFolder, temporaryStore } from './testing/temporary.ts';
import { contentsOf } from './testing/used.ts';
import { VALUE_CHECKS } from './value-checks.ts';
import { isGrid, isRules } from './value-conditions.ts';

/** As a database editor would, which knows nothing of foreign keys. */
function edited(sql) {
  const file = databaseIn(temporaryFolder());
  copyFileSync(keptFile(1), file);
  new Sqlite(file).exec(`PRAGMA foreign_keys = OFF; ${sql}`).close();
  return file;
}

const BAD_VALUES = {
  'games.help': ["'null'", "'{}'", `'["luck"]'`, "'[1]'", "'hint'"],
  'games.level': ["'Easy'"],
  'games.origin': ["'shop'"],
  'games.day': ["'9 April 2031'", "'2031-02-30'", "'2031-04-09 10:00'"],
  'games.daily': ["'today'"],
  'games.givens': ["replace(givens, '.', '0')"],
  'games.digits': ["'A' || substr(digits, 2)"],
  'games.solution': ['substr(solution, 2) || 1'],
  'games.played_at': ['9e17'],
  'games.elapsed_ms': ['9e17'],
  'game_days.day': ["replace(day, '-', '/')"],
  'moves.number': ['number + 1000'],
  'moves.at_ms': ['-1'],
  'moves.kind': ["''"],
  'moves.changes': [
    ...["'null'", "'[5]'", "'[[2]]'", "'[[81,[],[1]]]'", "'[[2,[],[10]]]'", `'[[2,[],["x"]]]'`],
    ...["'[[2,null,[1]]]'", "'[[2,[],[0,-1]]]'", "'[[2,[],[0,0,0,10]]]'", `'["x"]'`],
  ],
  'library_puzzles.status': ["'fine'", 'NULL'],
  'library_puzzles.level': ["'fiendish'", 'NULL'],
  'library_puzzles.hardest': ["'guessing'"],
  'library_puzzles.rating': ['-3'],
  'library_entries.digits': ["'123'"],
  'library_entries.notes': ["'[1]'", "'7'", "'notes'"],
};

test('a backup with a bad value is refused by the name of its column, and nothing changes', async () => {
  const store = temporaryStore();
  remember(store, 'mine');
  const names = readdirSync(store.folder);
  for (const [place, values] of Object.entries(BAD_VALUES)) {
    const [table, column] = place.split('.');
    for (const value of values) {
      const file = edited(`UPDATE ${table} SET ${column} = ${value}`);
      await expect(new Backups(store, copiers).restoreFrom(file), value).rejects.toThrow(
        saying(`cannot use (in ${place})`),
      );
    }
  }
  expect([remembered(store), readdirSync(store.folder)]).toEqual([['mine'], names]);
});

test.each([
  'DROP INDEX games_by_level_and_date',
  'DROP TRIGGER drop_unlisted_puzzle',
  "CREATE TRIGGER no BEFORE INSERT ON moves BEGIN SELECT raise(ABORT, 'no'); END",
  'CREATE TABLE loose AS SELECT * FROM moves; DROP TABLE moves; ALTER TABLE loose RENAME TO moves',
  'DELETE FROM moves WHERE number = 2',
  'UPDATE sqlite_sequence SET seq = 1',
])('a backup is refused after %s', async (sql) => {
  const restoring = new Backups(temporaryStore(), copiers).restoreFrom(edited(sql));
  await expect(restoring).rejects.toThrow(saying('damaged'));
});

test('harmless edits are restored, and a deleted game takes its moves with it', async () => {
  const store = temporaryStore();
  await new Backups(store, copiers).restoreFrom(
    edited(`UPDATE games SET title = 'Mine'; CREATE TABLE jottings (words);
      DELETE FROM games WHERE status = 'playing'`),
  );
  const { games, moves, current_game } = contentsOf(store);
  expect(games.map(({ title }) => title)).toEqual(['Mine', 'Mine']);
  expect(new Set(moves.map(({ game_id }) => game_id))).toEqual(new Set(games.map(({ id }) => id)));
  expect(current_game).toEqual([]);
});

test('every table has its checks', () => {
  const tables = temporaryStore().read(tablesOf);
  expect(Object.keys(VALUE_CHECKS).sort()).toEqual(tables.map(({ name }) => name).sort());
});

test('a grid has the symbols of its own size', () => {
  const check = new Sqlite(':memory:')
    .prepare(`SELECT ${isGrid('givens', '.')} FROM (SELECT ? AS givens)`)
    .pluck();
  const passes = (symbol, cells) => check.get(symbol.padEnd(cells, '.')) === 1;
  expect([passes('4', 16), passes('9', 81), passes('G', 256)]).toEqual([true, true, true]);
  expect([passes('5', 16), passes('A', 81), passes('H', 256), passes('1', 80)]).not.toContain(true);
});

test('rules are those of a grid of the same size', () => {
  const check = new Sqlite(':memory:')
    .prepare(`SELECT ${isRules('rules')} FROM (SELECT ? AS rules, ? AS givens)`)
    .pluck();
  const on4x4 = (rules) => check.get(rules, '.'.repeat(16));
  const caged = (cage) => `{"size":4,"cages":[${cage}]}`;
  const good = [
    '{"size":4}',
    '{"size":4,"regions":"1122112233443344"}',
    caged('{"sum":3,"cells":[0,15]}'),
  ];
  const bad = [
    ...['', 'x', 'null', '[]', '{}', '{"size":9}', '{"size":"4"}', '{"size":4,"regions":"12"}'],
    ...['{"size":4,"cages":5}', caged('"x"'), caged('{"sum":3}'), caged('{"cells":[1]}')],
    ...[caged('{"sum":3,"cells":[]}'), caged('{"sum":3,"cells":[16]}')],
  ];
  expect(good.filter((rules) => on4x4(rules) !== 1)).toEqual([]);
  expect(bad.filter((rules) => on4x4(rules) !== 0)).toEqual([]);
  expect(check.get('', '.'.repeat(81))).toBe(1);
});
