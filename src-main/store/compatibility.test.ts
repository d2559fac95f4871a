import Sqlite, { type Database } from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { reviewOf } from '../../src-shared/history/review.ts';
import { startingBoard } from '../../src-shared/puzzle/board-state.ts';
import { maskOf } from '../../src-shared/puzzle/candidates.ts';
import { kindOf } from '../../src-shared/puzzle/kinds.ts';
import { CLASSIC } from '../../src-shared/puzzle/layout.ts';
import { SAMPLES } from '../../src-shared/testing/samples.ts';
import { gameToReview, overviewOf, pageOfGames } from '../features/history/queries.ts';
import { readProgress, readStudiedGames } from '../features/learn/queries.ts';
import { findEntries } from '../features/library/find-entries.ts';
import { readCounts, readEntries } from '../features/library/queries.ts';
import { ActiveGame } from '../features/play/active-game.ts';
import { readLobby } from '../features/play/lobby.ts';
import { findPaper, listPapers } from '../features/solve/papers.ts';
import { storedDraft } from '../features/solve/stored-draft.ts';
import { Backups } from './backups.ts';
import * as copiers from './copying.ts';
import { readImage, withoutWal } from './image.ts';
import { migrate, MIGRATIONS } from './migrations.ts';
import { isSeen } from './seen-solutions.ts';
import { storedSettings } from './settings.ts';
import type { Store } from './store.ts';
import { folderWithFormat, keptFile, temporaryStore } from './testing/temporary.ts';

const schemaOf = (db: Database) =>
  db.prepare('SELECT type, name, sql FROM sqlite_schema ORDER BY name').all();

const RELEASED_FORMATS = [1, 2];

test.each(RELEASED_FORMATS)('the schema of format %i has not changed', (format) => {
  const made = new Sqlite(':memory:');
  migrate(made, MIGRATIONS.slice(0, format));
  expect(schemaOf(made)).toEqual(schemaOf(new Sqlite(withoutWal(readImage(keptFile(format))))));
});

const waysToOpen = (format: number): [string, () => Promise<Store>][] => [
  ['opened', async () => temporaryStore(folderWithFormat(format))],
  [
    'restored',
    async () => {
      const store = temporaryStore();
      await new Backups(store, copiers).restoreFrom(keptFile(format));
      return store;
    },
  ],
];

describe.each(waysToOpen(1))('format 1, %s', (_, open) => {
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

describe.each(waysToOpen(2))('format 2, %s', (_, open) => {
  test('has its Killer in progress, with every sort of note, its bookmark, undo and redo', async () => {
    const activeGame = new ActiveGame({ store: await open() });
    const { id, rules, givens, board, bookmark, help } = activeGame.view()!;
    expect(rules!.cages![0]).toEqual({ sum: 17, cells: [0, 9, 18] });
    expect(board.slice(0, 7)).toMatchObject([
      { digit: 3 },
      { corner: maskOf([5]), noteColours: '00003' },
      { centre: maskOf([7]) },
      { colour: 4, struckCombinations: '18' },
      { struck: maskOf([2]) },
      { ruledOut: maskOf([7]) },
      { digit: 0 },
    ]);
    expect([bookmark, help]).toEqual([`3${givens.slice(1)}`, ['hint']]);
    activeGame.setPaused('player', false);
    activeGame.act(id, { type: 'redo' });
    expect(activeGame.view()!.board[6].digit).toBe(9);
    while (activeGame.view()!.canUndo) activeGame.act(id, { type: 'undo' });
    expect(activeGame.view()!.board).toEqual(startingBoard(givens));
    activeGame.close();
  });

  test('has a game of every kind', async () => {
    const store = await open();
    const { games } = store.read((db) => pageOfGames(db, {}, 0));
    expect(games.map(({ rules, status }) => `${kindOf(rules)} ${status}`)).toEqual([
      'killer playing',
      'classic given-up',
      '16x16 playing',
      '12x12 playing',
      '6x6 won',
      '4x4 won',
      'windoku playing',
      'x given-up',
      'jigsaw won',
      'classic won',
    ]);
    const activeGame = new ActiveGame({ store });
    expect(activeGame.open(games[2].id).board[2].centre).toBe(maskOf([16]));
    activeGame.close();
    const jigsaw = reviewOf(store.read((db) => gameToReview(db, games[8].id)));
    expect([jigsaw.blanks, jigsaw.frames.at(-1)!.right]).toEqual([45, 45]);
  });

  test('remembers a deleted daily win and a solution that was shown', async () => {
    const store = await open();
    const { solvedDays } = store.read((db) => readLobby(db, '2026-12-03')).dailies.classic;
    expect(solvedDays).toEqual(['2026-12-01', '2026-12-02']);
    const seen = [SAMPLES.hard, SAMPLES.evil].map((sample) =>
      store.read((db) => isSeen(db, { ...sample, id: 0 })),
    );
    expect(seen).toEqual([true, false]);
  });

  test('has its progress in the course', async () => {
    const store = await open();
    expect(store.read(readProgress)).toMatchObject([
      { lesson: 'full-house', stage: 'done', found: 3, dueAt: 1798946050898 },
      { lesson: 'naked-single', stage: 'skipped' },
      { lesson: 'pointing', stage: 'practice', found: 1 },
    ]);
    expect(store.read(readStudiedGames).find(({ id }) => id === 1)!.used).toEqual([
      'hidden-single',
      'full-house',
    ]);
  });

  test('has its Library, with a booklet’s page settings', async () => {
    const store = await open();
    expect(store.read(readCounts).collections).toMatchObject([
      { count: 1 },
      { name: 'Holiday', count: 3, booklet: { paper: 'letter', firstNumber: 7, cover: true } },
    ]);
    const entries = store.read((db) =>
      readEntries(db, findEntries(db, { sort: 'order', descending: false })),
    );
    expect(
      entries.map(({ board, grade }) => `${kindOf(board.rules ?? CLASSIC.rules)} ${grade?.level}`),
    ).toEqual(['killer easy', 'jigsaw easy', '6x6 easy', 'classic medium']);
    expect(entries[0].board).toMatchObject({
      name: '電車の中で',
      digits: expect.stringMatching(/^7/),
    });
  });

  test('has its paper puzzle and that paper’s photo', async () => {
    const store = await open();
    const { papers } = store.read((db) => listPapers(db, 0, 10));
    expect(papers).toMatchObject([
      { board: { givens: SAMPLES.medium.givens }, outcome: { kind: 'mistakes', count: 1 } },
    ]);
    const { image, reading } = store.read((db) => findPaper(db, papers[0].key))!.photo!;
    expect(reading).toBe([...SAMPLES.medium.solution].with(2, '5').join(''));
    expect([...image.slice(0, 2), ...image.slice(-2)]).toEqual([0xff, 0xd8, 0xff, 0xd9]);
  });

  test('has its settings and its half-drawn Killer on Solve', async () => {
    const store = await open();
    expect(storedSettings(store).get()).toMatchObject({
      language: 'de',
      theme: 'dark',
      kind: 'killer',
      autoNotes: true,
      tintedCages: true,
      askBeforeHelp: false,
    });
    expect(storedDraft(store).get().board.rules!.cages).toEqual([
      { sum: 12, cells: [0, 1] },
      { sum: 15, cells: [2, 11] },
    ]);
  });
});
