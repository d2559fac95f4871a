import { describe, expect, test } from 'vitest';
import { readPuzzles } from '../../../src-shared/formats/read.ts';
import { transformsOf } from '../../../src-shared/formats/testing/transforms.ts';
import { gridOf } from '../../../src-shared/puzzle/grid.ts';
import { IMPROPER, SAMPLES } from '../../../src-shared/testing/samples.ts';
import { saying } from '../../../src-shared/testing/saying.ts';
import { ActiveGame } from '../play/active-game.ts';
import { renameEntry } from './changes.ts';
import { renameCollection } from './collections.ts';
import { BATCH } from './rows.ts';
import { openLibrary } from './testing/open-library.ts';

const EASY = SAMPLES.easy.givens;
const MEDIUM = SAMPLES.medium.givens;
const HARD = SAMPLES.hard.givens;
const EVIL = SAMPLES.evil.givens;

describe('importing', () => {
  test('keeps the order and the repeats of the file, and reports its bad lines', async () => {
    const { library, add, givens } = openLibrary();
    const collection = await add('Week 1.txt', [HARD, EASY.slice(1), MEDIUM, EASY, HARD]);
    expect(givens({ collection })).toEqual([HARD, MEDIUM, EASY, HARD]);
    expect(library.overview()).toMatchObject({
      collections: [{ name: 'Week 1', count: 4 }],
      reports: [
        {
          added: 4,
          repeats: 1,
          known: 0,
          problemCount: 1,
          problems: [{ nearMiss: `${EASY.slice(1)}.` }],
        },
      ],
    });
  });

  test('the same puzzles again, under any name, makes no duplicates', async () => {
    const { library, add } = openLibrary();
    const first = await add('a.txt', [EASY, HARD]);
    expect(await add('copy.sdm', [EASY, HARD], '\r\n')).toBe(first);
    expect(library.overview()).toMatchObject({
      total: 2,
      collections: [{ count: 2 }],
      reports: [{}, { added: 0, known: 2 }],
    });
  });

  test('an overlapping file gives a whole collection, and each puzzle once in all', async () => {
    const { library, add, givens } = openLibrary();
    const [first, second] = [await add('a.txt', [EASY, HARD]), await add('a.txt', [MEDIUM, HARD])];
    expect(library.overview().collections.map(({ name }) => name)).toEqual(['a', 'a (2)']);
    expect([givens(), givens({ collection: second })]).toEqual([
      [EASY, HARD, MEDIUM],
      [MEDIUM, HARD],
    ]);
    await library.deletions.removeCollection(first!);
    expect([givens(), library.overview().total]).toEqual([[MEDIUM, HARD], 2]);
  });

  test('a file with no puzzle makes no collection', async () => {
    const { library, add } = openLibrary();
    expect(await add('letter.txt', ['Dear Ann'])).toBeUndefined();
    expect(library.overview()).toMatchObject({ collections: [], reports: [{ problemCount: 1 }] });
  });

  test('can be cancelled half-way, which leaves the Library as it was', async () => {
    const { library, control, add, givens } = openLibrary();
    await add('kept.txt', [EASY]);
    control.onEvent = () => library.overview().total > BATCH && library.imports.cancel();
    await expect(add('large.txt', [EASY, ...transformsOf(EASY, 3 * BATCH)])).rejects.toMatchObject({
      code: 'cancelled',
    });
    expect(library.overview()).toMatchObject({
      total: 1,
      collections: [{ name: 'kept' }],
      importing: null,
    });
    expect(givens()).toEqual([EASY]);
  });

  test('that a quit cut short is marked, and completed by importing the file again', async () => {
    const before = openLibrary();
    const lines = transformsOf(EASY, 2 * BATCH);
    before.control.onEvent = () => before.library.overview().total > 0 && before.library.close();
    await expect(before.add('large.txt', lines)).rejects.toMatchObject({ code: 'cancelled' });
    const after = openLibrary(before.store);
    after.control.breaks = true;
    const collections = () => after.library.overview().collections;
    expect(collections()).toMatchObject([{ count: BATCH, unfinishedOf: 2 * BATCH }]);
    await after.add('large.txt', lines);
    expect(collections()).toMatchObject([{ count: 2 * BATCH, unfinishedOf: null }]);
    expect([after.givens(), after.library.overview().collections.length]).toEqual([lines, 1]);
  });
});

describe('rating', () => {
  test('grades proper puzzles, flags the others, and then stops', async () => {
    const { library, control, add, entries } = openLibrary();
    await add('a.txt', [EASY, HARD, EVIL, ...Object.values(IMPROPER)]);
    await library.rater.wake();
    expect(entries().map(({ grade }) => grade?.level ?? grade?.status)).toEqual([
      'easy',
      'hard',
      'evil',
      ...Object.keys(IMPROPER),
    ]);
    expect(entries()[2].grade).toMatchObject({ isFinal: true, rating: expect.any(Number) });
    control.ran.length = 0;
    await library.rater.wake();
    expect([library.overview().unrated, control.ran]).toEqual([0, []]);
  });

  test('says why it stopped, and is taken up again after a restart', async () => {
    const before = openLibrary();
    before.control.breaks = true;
    await before.add('a.txt', [EASY, HARD]);
    await before.library.rater.wake();
    expect(before.library.overview()).toMatchObject({
      unrated: 2,
      ratingError: saying('The work stopped.'),
    });
    const { library } = openLibrary(before.store);
    await library.rater.wake();
    expect(library.overview()).toMatchObject({ unrated: 0, ratingError: null });
  });
});

test('sorts and filters by level, technique, name and play', async () => {
  const { store, library, add, givens, entries } = openLibrary();
  await add('a.txt', [`${HARD} 100% 'zebra'`, IMPROPER.multiple, `${EASY} Apple`, MEDIUM]);
  await library.rater.wake();
  new ActiveGame({ store }).begin({ ...SAMPLES.medium, level: 'medium', origin: 'generated' });

  expect(givens({ sort: 'level' })).toEqual([EASY, MEDIUM, HARD, IMPROPER.multiple]);
  expect(givens({ sort: 'technique', descending: true })).toEqual([
    HARD,
    MEDIUM,
    EASY,
    IMPROPER.multiple,
  ]);
  expect(givens({ sort: 'name', descending: true }).slice(0, 2)).toEqual([EASY, HARD]);
  expect(givens({ sort: 'clues', descending: true })[0]).toBe(EASY);
  expect(givens({ sort: 'played', descending: true })[0]).toBe(MEDIUM);
  expect(givens({ level: 'hard' })).toEqual([HARD]);
  expect(givens({ level: 'improper' })).toEqual([IMPROPER.multiple]);
  expect(givens({ technique: entries()[0].grade!.hardest! })).toContain(HARD);
  expect(givens({ technique: 'hidden-single' })).toEqual([HARD, EASY, MEDIUM]);
  expect(givens({ technique: 'x-wing' })).toEqual([]);
  expect(entries({ played: true })).toMatchObject([
    { board: { givens: MEDIUM }, played: 'playing' },
  ]);
  expect(givens({ played: false, level: 'medium' })).toEqual([]);
  expect([givens({ search: "% 'Z" }), givens({ search: '4' })]).toEqual([[HARD], [MEDIUM]]);
});

test('finds a name in any case and script, and a puzzle by the title that the list shows', async () => {
  const { add, givens } = openLibrary();
  await add('a.txt', [`${EASY} Émile [a*]`, HARD, `${MEDIUM} Судоку`]);
  const found = ['éMILE ', '[a*]', 'Puzzle 2', 'судоку', '?'].map((search) => givens({ search }));
  expect(found).toEqual([[EASY], [EASY], [HARD], [MEDIUM], []]);
});

test('sorts names naturally', async () => {
  const { add, givens } = openLibrary();
  await add('a.txt', [`${EASY} Grid 10 (a)`, `${HARD} grid 2 (b)`, `${MEDIUM} Été 100`]);
  expect(givens({ sort: 'name' })).toEqual([MEDIUM, HARD, EASY]);
});

test('renames and deletes, in one collection or in all', async () => {
  const { library, add, find, givens, entries } = openLibrary();
  const [first, second] = [await add('a.txt', [EASY, HARD]), await add('b.txt', [HARD, EASY])];
  library.change((db) => renameEntry(db, find()[0], "  x'); DROP TABLE games;\n"));
  expect(entries()[0].board.name).toBe("x'); DROP TABLE games;");
  expect(() => library.change((db) => renameCollection(db, first!, ' '))).toThrow(
    saying('needs a name'),
  );

  await library.deletions.remove(find({ collection: second }).slice(0, 1), false);
  expect([givens({ collection: first }), givens({ collection: second })]).toEqual([
    [EASY, HARD],
    [EASY],
  ]);
  await library.deletions.remove(find().slice(0, 1), true);
  expect([givens(), givens({ collection: second }), library.overview().total]).toEqual([
    [HARD],
    [],
    1,
  ]);
});

test('saves a puzzle once, with its latest progress, and exports that', async () => {
  const { library, find, written } = openLibrary();
  const notes = Array<number>(81).fill(0).with(5, 384);
  expect(library.save({ givens: HARD, name: 'Monday' })).toBe(true);
  expect(library.save({ givens: HARD, digits: `41${HARD.slice(2)}`, notes })).toBe(false);
  expect(library.save({ givens: EASY })).toBe(true);

  expect(await readPuzzles(await written(find(), 'opensudoku'))).toMatchObject([
    {
      givens: gridOf(HARD),
      name: 'Monday',
      placed: gridOf('.1'.padEnd(81, '.')),
      notes: Uint16Array.from(notes),
    },
    { givens: gridOf(EASY) },
  ]);
});
