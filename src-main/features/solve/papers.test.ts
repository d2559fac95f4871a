import { expect, test } from 'vitest';
import { SAMPLES } from '../../../src-shared/testing/samples.ts';
import { isSeen } from '../../store/seen-solutions.ts';
import { folderWithFormat, temporaryStore } from '../../store/testing/temporary.ts';
import { assertGoodValues } from '../../store/value-checks.ts';
import { findPaper, keepPaper, listPapers, removePaper } from './papers.ts';

const { easy, hard } = SAMPLES;
const paper = (key, board, more = {}) => ({
  key,
  startedAt: 1_900_000_000_000 + key.charCodeAt(0),
  board: { rules: { size: 9 }, ...board },
  doubts: [],
  level: 'hard',
  outcome: { kind: 'to-go', count: 3 },
  ...more,
});

function keeping(papers, store = temporaryStore()) {
  for (const each of papers) store.write((db) => keepPaper(db, each));
  return store.read((db) => listPapers(db, 0, 10)).papers;
}

test('a store of format 1 keeps a paper whole, and its photo until the paper is deleted', () => {
  const store = temporaryStore(folderWithFormat(1));
  const first = paper('a', { givens: hard.givens }, { doubts: [{ cell: 3, reason: 'digit' }] });
  const photo = { image: Buffer.of(1, 2, 3), reading: hard.givens };
  const later = { ...first, board: { givens: hard.givens, digits: hard.solution } };
  keeping([{ ...first, photo }, later], store);
  expect(store.read((db) => findPaper(db, 'a'))).toEqual({ ...later, photo });
  store.read(assertGoodValues);

  store.write((db) => removePaper(db, 'a'));
  expect(store.read((db) => db.prepare('SELECT * FROM paper_photos').all())).toEqual([]);
});

test('a few stray keys are no paper, but a row of them is', () => {
  const begun = (key, start) => paper(key, { givens: start.padEnd(81, '.') }, { level: null });
  const kept = keeping([begun('a', '123456789'), begun('a', '12'), begun('b', '123456789')]);
  expect(kept.map(({ key }) => key)).toEqual(['b']);
});

test('typing another puzzle over a checked one keeps both', () => {
  const checked = paper('a', { givens: hard.givens, digits: hard.solution });
  const keys = Array.from(easy.givens, (_, cell) => {
    const givens = easy.givens.slice(0, cell + 1) + hard.givens.slice(cell + 1);
    return paper('a', { givens }, { level: cell === 80 ? 'easy' : null });
  });
  const boards = keeping([checked, ...keys]).map(({ board }) => board);
  expect(boards).toHaveLength(2);
  expect(boards).toContainEqual(checked.board);
  expect(boards).toContainEqual(keys[80].board);
});

test('a corrected clue changes the paper in place', () => {
  const corrected = paper('a', { givens: `.1${hard.givens.slice(2)}` });
  expect(keeping([paper('a', { givens: hard.givens }), corrected])).toEqual([corrected]);
});

test('answers that are typed while a changed clue leaves the puzzle improper are kept', () => {
  const proper = paper('a', { givens: hard.givens });
  const givens = `9${hard.givens.slice(1)}`;
  const broken = paper('a', { givens }, { level: null });
  const answered = paper('a', { givens, digits: `91${givens.slice(2)}` }, { level: null });
  expect(keeping([proper, broken])).toEqual([proper]);
  const boards = keeping([proper, broken, answered]).map(({ board }) => board);
  expect(boards).toHaveLength(2);
  expect(boards).toEqual(expect.arrayContaining([proper.board, answered.board]));
});

test('entering the same clues again replaces a bare copy, but not an attempt', () => {
  const { givens, solution } = hard;
  const kept = keeping([
    paper('a', { givens, digits: solution }),
    paper('b', { givens }),
    paper('c', { givens }),
  ]);
  expect(kept.map(({ key }) => key)).toEqual(['c', 'a']);
});

test.each([
  ['unanswered', { givens: hard.givens }, 'hard', false],
  ['questions', { givens: hard.givens }, 'hard', false],
  ['questions', { givens: hard.givens, digits: hard.solution }, 'hard', true],
  ['mistakes', { givens: hard.givens, digits: easy.solution }, 'hard', true],
  ['correct', { givens: hard.solution }, null, true],
])('a paper costs a best time only if it has answers (%s, %#)', (kind, board, level, seen) => {
  const store = temporaryStore();
  keeping([paper('a', board, { level, outcome: { kind, count: 1 } })], store);
  expect(store.read((db) => isSeen(db, { id: 1, ...hard }))).toBe(seen);
  expect(store.read((db) => isSeen(db, { id: 1, ...easy }))).toBe(false);
});

const ROWS = [0, 4, 8, 12].map((first) => ({ sum: 10, cells: [0, 1, 2, 3].map((n) => first + n) }));
const killer = (key, cages, more) =>
  paper(key, { rules: { size: 4, cages }, givens: '.'.repeat(16) }, more);

test('a half-drawn Killer is a paper, with its questions about print', () => {
  const store = temporaryStore();
  const crop = { left: 0, top: 0, width: 1, height: 1 };
  const printDoubts = [{ kind: 'sum', cell: 0, read: 0, settled: false, crop }];
  const begun = killer('a', [{ ...ROWS[0], sum: 0 }], { level: null, printDoubts });
  expect(keeping([begun, killer('b', [], { level: null })], store)).toEqual([begun]);
  store.read(assertGoodValues);
});

test('a half-drawn jigsaw leaves nothing that would count as damage', () => {
  const store = temporaryStore();
  const rules = { size: 4, regions: '1111'.padEnd(16, '.') };
  const begun = paper('a', { rules, givens: '1234'.padEnd(16, '.') }, { level: null });
  expect(keeping([begun], store)).toEqual([begun]);
  store.read(assertGoodValues);
});

test('Killers with the same clues are different papers, and deleting a cage loses none', () => {
  const [first, second] = [killer('a', ROWS), killer('b', ROWS.slice(1))];
  const broken = killer('a', ROWS.slice(2), { level: null });
  expect(keeping([first, second, broken])).toEqual([second, first]);
});
