import Sqlite, { type Database } from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { reviewOf } from '../../src-shared/history/review.ts';
import { startingBoard } from '../../src-shared/puzzle/board-state.ts';
import { maskOf } from '../../src-shared/puzzle/candidates.ts';
import { gameToReview, overviewOf, pageOfGames } from '../features/history/queries.ts';
import { findEntries } from '../features/library/find-entries.ts';
import { readCounts, readEntries } from '../features/library/queries.ts';
import { ActiveGame } from '../features/play/active-game.ts';
import { storedDraft } from '../features/solve/stored-draft.ts';
import { Backups } from './backups.ts';
import * as copiers from './copying.ts';
import { readImage, withoutWal } from './image.ts';
import { migrate, MIGRATIONS } from './migrations.ts';
import { storedSettings } from './settings.ts';
import type { Store } from './store.ts';
import { folderWithFormat, keptFile, temporaryStore } from './testing/temporary.ts';

const schemaOf = (db: Database) =>
  db.prepare('SELECT type, name, sql FROM sqlite_schema ORDER BY name').all();

const RELEASED_FORMATS = [1];

test.each(RELEASED_FORMATS)('the schema of format %i has not changed', (format) => {
  const made = new Sqlite(':memory:');
  migrate(made, MIGRATIONS.slice(0, format));
  expect(schemaOf(made)).toEqual(schemaOf(new Sqlite(withoutWal(readImage(keptFile(format))))));
});

describe.each<[string, () => Promise<Store>]>([
  ['opened', async () => temporaryStore(folderWithFormat(1))],
  [
    'restored',
    async () => {
      const store = temporaryStore();
      await new Backups(store, copiers).restoreFrom(keptFile(1));
      return store;
    },
  ],
])('format 1, %s', (_, open) => {
  test('has its game in progress, with notes, undo and redo', async () => {
    const activeGame = new ActiveGame({ store: await open() });
    const { id, givens, board, paused } = activeGame.view()!;
    expect(paused).toBe(true);
    expect([2, 3, 5, 6, 7, 8].map((cell) => board[cell])).toMatchObject([
      { digit: 3 },
      { corner: maskOf([5, 9]) },
      { centre: maskOf([7]) },
      { colour: 4 },
      { ruledOut: maskOf([3]) },
      { digit: 0 },
    ]);
    activeGame.setPaused('player', false);
    activeGame.act(id, { type: 'redo' });
    expect(activeGame.view()!.board[8].digit).toBe(2);
    while (activeGame.view()!.canUndo) activeGame.act(id, { type: 'undo' });
    expect(activeGame.view()!.board).toEqual(startingBoard(givens));
    activeGame.close();
  });

  test('has its history', async () => {
    const store = await open();
    const { games } = store.read((db) => pageOfGames(db, {}, 0));
    expect(games).toMatchObject([
      { level: 'medium', status: 'playing', help: ['hint'] },
      { level: 'hard', status: 'given-up', help: ['reveal'] },
      { level: 'easy', status: 'won', help: [], title: 'Saturday’s paper' },
    ]);
    const { levels, daysPlayed } = store.read(overviewOf);
    expect([levels[0].bestMs, daysPlayed]).toEqual([games[2].elapsedMs, 1]);
    const [givenUp, won] = [1, 2].map((at) =>
      reviewOf(store.read((db) => gameToReview(db, games[at].id))),
    );
    expect(givenUp.mistakes[0]).toMatchObject({ cell: 1, digit: 5 });
    expect(won.frames.at(-1)!.right).toBe(won.blanks);
  });

  test('has its Library', async () => {
    const store = await open();
    expect(store.read(readCounts).collections).toMatchObject([
      { name: 'Saved puzzles', count: 1 },
      { name: 'Weekend', count: 2 },
    ]);
    const entries = store.read((db) =>
      readEntries(db, findEntries(db, { sort: 'level', descending: true })),
    );
    expect(entries.map(({ grade }) => grade?.level)).toEqual(['hard', 'medium', 'easy']);
    expect(entries[0].board).toMatchObject({
      name: 'On the train',
      digits: expect.stringMatching(/^.1/),
    });
    expect(entries[0].board.notes?.[5]).toBe(maskOf([8, 9]));
  });

  test('has its settings and its Solve draft', async () => {
    const store = await open();
    expect(storedSettings(store).get()).toMatchObject({
      theme: 'dark',
      textSize: 'large',
      mistakes: 'never',
      showTimer: false,
    });
    expect(storedDraft(store).get()).toMatchObject({
      board: {
        name: 'Half typed',
        givens: '4.273.....8...5...79..41...5....2..4.2.....8.1..8....3...59..71...4...3.....835.6',
      },
      solutionSeen: false,
    });
  });
});
