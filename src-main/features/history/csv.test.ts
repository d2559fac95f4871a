import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import papa from 'papaparse';
import { expect, test } from 'vitest';
import type { GameRecord } from '../../../src-shared/game/record.ts';
import { GIVENS, recordWith, SOLUTION } from '../../../src-shared/history/testing/played.ts';
import { saying } from '../../../src-shared/testing/saying.ts';
import { temporaryFolder, temporaryStore } from '../../store/testing/temporary.ts';
import { exportHistory } from './csv.ts';
import { manyGames, saveGames } from './testing/games.ts';

async function exported(records: GameRecord[]) {
  const store = temporaryStore();
  saveGames(store, records);
  const file = join(temporaryFolder(), 'history.csv');
  expect(await exportHistory(store, file)).toBe(records.length);
  const text = readFileSync(file, 'utf8');
  const { data } = papa.parse<Record<string, string>>(text, { header: true, skipEmptyLines: true });
  return { text, rows: data };
}

test('the columns are as documented', async () => {
  const { text } = await exported([recordWith({ elapsedMs: 292_500, help: ['hint', 'check'] })]);
  expect(text).toBe(
    '\uFEFFGame,Started,Last played,Level,Result,Time,Seconds,Help,Replay,Counts for best,Daily,Title,Puzzle,Kind,Rules\r\n' +
      `1,2024-04-09 11:55:07,2024-04-09 12:00:00,Medium,Finished,0:04:52,292.5,hint check,no,no,,,${GIVENS},classic,\r\n`,
  );
});

test.each([
  [
    'level',
    'Level',
    { easy: 'Easy', medium: 'Medium', hard: 'Hard', expert: 'Expert', evil: 'Evil' },
  ],
  ['status', 'Result', { won: 'Finished', playing: 'In progress', 'given-up': 'Given up' }],
])('each %s is written as release 1.0.0 wrote it', async (field, column, values) => {
  const games = Object.keys(values).map((value, at) => recordWith({ id: at + 1, [field]: value }));
  const { rows } = await exported(games);
  expect(rows.map((row) => row[column])).toEqual(Object.values(values));
});

test('a game of another kind has its rules, as a record has them', async () => {
  const rules = { size: 9, diagonals: true, cages: [{ sum: 3, cells: [0, 9] }] };
  const [row] = (await exported([recordWith({ rules })])).rows;
  expect(row.Kind).toBe('killer-x');
  expect(JSON.parse(row.Rules)).toEqual({ ...rules, cages: [{ sum: 3, cells: ['r1c1', 'r2c1'] }] });
});

test('every game is written once, however many there are', async () => {
  const games = manyGames(600, 30, 1.7e12);
  const { rows } = await exported(games);
  expect(rows.map((row) => Number(row.Game))).toEqual(games.map(({ id }) => id));
});

test.each(['=1+1', '+1', '-1', '@SUM(A1)', ' =1', '\t=1', '=1\n+2', '＝1'])(
  'the title %j stays text',
  async (title) => {
    const { rows } = await exported([recordWith({ title })]);
    expect(rows[0].Title).toBe(`'${title}`);
  },
);

test.each(['Monday, "hard"', 'two\nlines', 'a;=1', '数独'])(
  'the title %j stays whole',
  async (title) => {
    const { rows, text } = await exported([recordWith({ title })]);
    expect(rows.map((row) => row.Title)).toEqual([title]);
    expect(text).not.toContain(',a;=1');
  },
);

test('a puzzle with one blank is not taken for a number', async () => {
  const givens = `.${SOLUTION.slice(1)}`;
  expect((await exported([recordWith({ givens })])).rows[0].Puzzle).toBe(`'${givens}`);
});

test('a failure is explained, and leaves nothing behind', async () => {
  const folder = temporaryFolder();
  await expect(exportHistory(temporaryStore(), join(folder, 'gone', 'a.csv'))).rejects.toThrow(
    saying('no such folder'),
  );
  expect(readdirSync(folder)).toEqual([]);
});
