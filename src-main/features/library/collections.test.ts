import Sqlite from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { transformsOf } from '../../../src-shared/formats/testing/transforms.ts';
import { reordered } from '../../../src-shared/library-order.ts';
import { fullTitleOf } from '../../../src-shared/library.ts';
import { sampleBooklet } from '../../../src-shared/print/testing/booklets.ts';
import { KIND_IDS, kindOf } from '../../../src-shared/puzzle/kinds.ts';
import { SAMPLES } from '../../../src-shared/testing/samples.ts';
import { migrate, MIGRATIONS } from '../../store/migrations.ts';
import { contentsOf as rowsOf } from '../../store/testing/used.ts';
import { ActiveGame } from '../play/active-game.ts';
import { newPuzzle } from '../print/new-puzzle.ts';
import { appendEntries } from './changes.ts';
import { createCollection } from './collections.ts';
import { contentsOf } from './export.ts';
import { entryAfterGame } from './next-entry.ts';
import { reorder } from './order.ts';
import { BATCH } from './rows.ts';
import { openLibrary } from './testing/open-library.ts';

const [EASY, MEDIUM, HARD] = [SAMPLES.easy.givens, SAMPLES.medium.givens, SAMPLES.hard.givens];

describe('a collection of every kind', () => {
  const made = Promise.all([
    ...KIND_IDS.map((kind) => newPuzzle({ kind, level: 'easy', seed: 'a' })),
    // These two have the same clues: none.
    ...['a', 'b'].map((seed) => newPuzzle({ kind: 'killer', level: 'medium', seed })),
  ]);

  async function filled() {
    const opened = openLibrary();
    const boards = (await made).map(({ rules, givens, solution }, at) => ({
      rules,
      givens,
      name: at % 3 ? `=“${at}”, "${EASY}"` : undefined,
      ...(at % 2 && { digits: givens.replace('.', (_, cell) => solution[cell]) }),
      notes: [...givens].map((_, cell) => (cell === givens.lastIndexOf('.') ? 5 : 0)),
    }));
    const collection = opened.library.keepBooklet(
      sampleBooklet(0, { puzzles: [...boards, boards.at(-1)] }),
    );
    return { ...opened, collection };
  }

  test('is rated, and filtered by kind', async () => {
    const { library, entries, collection } = await filled();
    await library.rater.wake();
    const levels = (await made).map(({ level }) => level);
    expect(entries({ collection }).map(({ grade }) => grade.level)).toEqual([...levels, 'medium']);
    expect(library.overview().kinds.toSorted()).toEqual(KIND_IDS.toSorted());
    expect(entries({ kind: 'killer' }).map(({ board }) => kindOf(board.rules))).toEqual(
      Array(3).fill('killer'),
    );
  });

  test('reads back whole from records, and but for progress from a table', async () => {
    const { store, find, entries, written, collection } = await filled();
    const boards = entries({ collection }).map(({ board }) => board);
    const ids = find({ collection });
    expect(store.read((db) => contentsOf(db, ids))).toEqual({
      formats: ['line', 'csv-table', 'sudokupad', 'records'],
      extras: { digits: true, notes: true, names: true },
    });
    const other = openLibrary();
    other.control.breaks = true;
    const readBack = async (format) => {
      const id = await other.add('a', [await written(ids, format)]);
      const read = other.entries({ collection: id }).map(({ board }) => board);
      await other.library.deletions.removeCollection(id);
      return read;
    };
    expect(await readBack('records')).toEqual(boards);
    expect(await readBack('csv-table')).toEqual(
      boards.map(({ rules, givens, name }) => ({ rules, givens, name })),
    );
  });
});

test('a table has the name, solution and grade, whether or not the rater has been', async () => {
  const { library, control, add, find, entries, written } = openLibrary();
  control.breaks = true;
  await add('a.txt', [`${HARD} Monday`]);
  const unrated = await written(find(), 'csv-table');
  control.breaks = false;
  await library.rater.wake();
  const { rating, hardest } = entries()[0].grade;
  expect(unrated).toBe(
    `puzzle,solution,name,level,rating,technique,rules\n${HARD},'${SAMPLES.hard.solution},Monday,hard,${rating.toFixed(1)},${hardest},\n`,
  );
  expect(await written(find(), 'csv-table')).toBe(unrated);
});

test('the same puzzles with names give them to their collection, and with other names make another', async () => {
  const { library, add, entries } = openLibrary();
  const namesIn = (collection?: number) => entries({ collection }).map(({ board }) => board.name);
  await add('other order.txt', [HARD, EASY]);
  const first = await add('a.txt', [EASY, HARD, HARD]);
  expect(await add('b.txt', [`${EASY} One`, `${HARD} Two`, `${HARD} Three`])).toBe(first);
  expect(library.overview().reports.at(-1)).toMatchObject({ added: 0, known: 3, named: 3 });
  expect(await add('a.txt', [EASY, HARD, HARD])).toBe(first);
  const second = await add('c.txt', [`${EASY} Un`, `${HARD} Deux`, HARD]);
  expect([namesIn(first), namesIn(second), namesIn()]).toEqual([
    ['One', 'Two', 'Three'],
    ['Un', 'Deux', undefined],
    ['One', 'Two'],
  ]);
});

test('every kind of delete can be undone, the latest first', async () => {
  const { store, library, control, add, find } = openLibrary();
  const first = await add('a.txt', [`${EASY} One`, HARD]);
  await library.rater.wake();
  control.breaks = true;
  const second = await add('b.txt', [HARD, ...transformsOf(EASY, BATCH + 1)]);
  const stored = () => [
    rowsOf(store).collections,
    library.entries(find()),
    find({ collection: second }),
  ];
  const states = [stored()];
  await library.deletions.remove(find({ collection: first }).slice(1), true);
  states.push(stored());
  await library.deletions.removeCollection(second);
  states.push(stored());
  await library.deletions.removeCollection(first);
  expect(library.overview()).toMatchObject({ total: 0, collections: [] });
  for (const state of states.reverse()) {
    await library.deletions.undo();
    expect(stored()).toEqual(state);
  }
  expect(library.overview().canUndo).toBe(false);
});

test('undoing copes with what was imported and added meanwhile', async () => {
  const { library, add, find, entries } = openLibrary();
  const first = await add('a.txt', [EASY, HARD]);
  await library.deletions.remove(find().slice(1), false);
  library.change((db) => appendEntries(db, first, [{ givens: MEDIUM }]));
  await library.deletions.removeCollection(first);
  await add('a.txt', [EASY, HARD]);
  await library.deletions.undo();
  await library.deletions.undo();
  expect(library.overview().collections.map(({ count }) => count)).toEqual([3, 2]);
  expect(entries({ collection: first }).map(({ number }) => number)).toEqual([1, 2, 3]);
});

test('a selection moves by a step or to an end, and stops there', () => {
  const moved = (ids, shift) => reordered([1, 2, 3, 4, 5], ids, shift).join('');
  expect([moved([1, 3, 4], 'up'), moved([2, 5], 'down')]).toEqual(['13425', '13245']);
  expect([moved([4, 2, 9], 'top'), moved([1, 2], 'bottom')]).toEqual(['42135', '34512']);
});

test('reorders, moves and copies', async () => {
  const { library, add, find, givens, entries } = openLibrary();
  const collection = await add('a.txt', [EASY, MEDIUM, HARD]);
  library.change((db) => reorder(db, collection, find().slice(2), 'top'));
  expect(givens({ collection })).toEqual([HARD, EASY, MEDIUM]);
  const other = library.change((db) => createCollection(db, 'Mine'));
  await library.move(find({ collection }).slice(0, 2), other, false);
  await library.move(find({ collection }), other, true);
  expect(givens({ collection })).toEqual([MEDIUM]);
  expect(entries({ collection: other }).map(({ number, board }) => [number, board.givens])).toEqual(
    [
      [1, HARD],
      [2, EASY],
      [3, MEDIUM],
    ],
  );
});

test('generates rising levels or a technique, and keeps what it has made when stopped', async () => {
  const { library, control, entries, find } = openLibrary();
  const [mix, drill] = ['Mix', 'Drill'].map((name) =>
    library.change((db) => createCollection(db, name)),
  );
  await library.generation.fill(mix, { kind: '6x6', level: 'easy', upTo: 'medium' }, 4);
  control.ran = [];
  control.onRun = () =>
    control.ran.filter((name) => name === 'newPuzzle').length === 3 && library.generation.stop();
  const order = { kind: 'classic', level: 'easy', technique: 'pointing' } as const;
  await expect(library.generation.fill(drill, order, 9)).rejects.toThrow();
  await library.rater.wake();
  expect(entries({ collection: mix }).map(({ grade }) => grade.level)).toEqual([
    'easy',
    'easy',
    'medium',
    'medium',
  ]);
  expect(find({ collection: drill, technique: 'pointing' })).toHaveLength(2);
  expect(library.overview().generating).toBeNull();
});

test('a kept booklet remembers its pages', () => {
  const { library } = openLibrary();
  const { puzzles, ...booklet } = sampleBooklet(3, { paper: 'a5', cover: true, firstNumber: 7 });
  library.keepBooklet({ ...booklet, puzzles });
  expect(library.overview().collections).toMatchObject([{ name: 'Sudoku', count: 3, booklet }]);
});

test('after a game comes the next unsolved puzzle of the collection that it was opened from', async () => {
  const { store, add, entries } = openLibrary();
  const collection = await add('a.txt', [EASY, MEDIUM, HARD]);
  await add('b.txt', [MEDIUM, EASY]);
  const nextAfterWinning = (level: 'easy' | 'medium' | 'hard', at: number) => {
    const title = fullTitleOf(entries({ collection })[at]);
    const game = new ActiveGame({ store });
    const { id } = game.begin({ ...SAMPLES[level], level, origin: 'entered', title });
    game.close();
    store.write((db) => db.prepare("UPDATE games SET status = 'won' WHERE id = ?").run(id));
    return store.read((db) => entryAfterGame(db, id))?.board.givens;
  };
  expect(nextAfterWinning('medium', 1)).toBe(HARD);
  expect(nextAfterWinning('hard', 2)).toBe(EASY);
  expect(nextAfterWinning('easy', 0)).toBeUndefined();
});

test('a rating from an older ladder shows until it has been made again', async () => {
  const { store, library, add, entries } = openLibrary();
  await add('a.txt', [HARD]);
  await library.rater.wake();
  store.write((db) => db.exec("UPDATE library_puzzles SET level = 'expert', ladder = 1"));
  expect([entries()[0].grade.level, library.overview().unrated]).toEqual(['expert', 1]);
  await library.rater.wake();
  expect([entries()[0].grade.level, library.overview().unrated]).toEqual(['hard', 0]);
});

test('the upgrade from format 1 keeps every row and id, and reuses none that was deleted', () => {
  const db = new Sqlite(':memory:');
  migrate(db, MIGRATIONS.slice(0, 1));
  db.exec(`
    INSERT INTO collections VALUES (4, 'Week', 'a');
    INSERT INTO library_puzzles VALUES (7, '${HARD}', 'unique', 'hard', 3.0, 'naked-pair', ' naked-pair ');
    INSERT INTO library_puzzles (id, givens) VALUES (9, '${EASY}');
    INSERT INTO library_entries VALUES (5, 4, 7, 2, 'Tuesday', '${HARD}', '[1]'), (8, 4, 9, 3, NULL, NULL, NULL);
    UPDATE sqlite_sequence SET seq = 20 WHERE name = 'library_entries'`);
  const rows = () =>
    ['library_entries', 'library_puzzles'].map((table) =>
      db.prepare(`SELECT * FROM ${table}`).all(),
    );
  const before = rows();
  migrate(db);
  expect(rows()).toMatchObject(before);
  const insert = 'INSERT INTO library_entries (collection_id, puzzle_id, number) VALUES (4, 7, 4)';
  expect(db.prepare(insert).run().lastInsertRowid).toBe(21);
});
