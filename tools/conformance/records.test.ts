import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { removeFolder } from '../../src-main/files/testing/remove-folder.ts';
import { dataTable, puzzleSet } from '../reference-data.ts';
import { againstRecords } from './records.ts';
import { allOf, noneOf, shareOf, whereDataIsPresent } from './rows.ts';

const judge = (rows, records) => Array.fromAsync(againstRecords(rows, records));
const misread = (count, total = 1000) => shareOf('row', count, total, 'lower', 0.2);
const correlation = (measured) => ({ name: 'row', measured, better: 'higher' });

test.each([
  [allOf('row', 5, 5), '5 of 5', 'ok'],
  [allOf('row', 4, 5), '5 of 5', 'FAIL: worse than the recorded 5 of 5'],
  [allOf('row', 0, 0), '5 of 5', 'FAIL: worse than the recorded 5 of 5'],
  [noneOf('row', 0, 90), '0 of 100', 'ok'],
  [noneOf('row', 1, 100), '0 of 100', 'FAIL: worse than the recorded 0 of 100'],
  [misread(6), '6 of 1000 (0.60%)', 'misses its target, as recorded'],
  [misread(7), '6 of 1000', 'FAIL: worse than the recorded 6 of 1000'],
  [misread(6, 900), '6 of 1000', 'FAIL: worse than the recorded 6 of 1000'],
  [misread(5), '6 of 1000', 'misses its target, but beats the recorded 6 of 1000'],
  [misread(2), '1 of 1000', 'FAIL: worse than the recorded 1 of 1000'],
  [misread(0), undefined, 'FAIL: no figure is recorded'],
  [correlation('0.9971'), '0.9970', 'beats the recorded 0.9970'],
  [correlation('0.9969'), '0.9970', 'FAIL: worse than the recorded 0.9970'],
  [correlation('NaN'), '0.9970', 'FAIL: worse than the recorded 0.9970'],
  [{ name: 'row', measured: '3 ms', met: true }, undefined, 'ok'],
  [{ name: 'row', measured: '80 ms', met: false }, undefined, 'FAIL: misses its target'],
])('%o against the record %s: %s', async (row, recorded, result) => {
  expect(await judge([row], { row: recorded })).toMatchObject([
    { result, failed: result.startsWith('FAIL') },
  ]);
});

test('a recorded row that is no longer measured fails', async () => {
  expect(await judge([], { gone: '5 of 5' })).toMatchObject([{ name: 'gone', failed: true }]);
});

test('an absent set is skipped with its source, and the others are measured', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'nonet-'));
  onTestFinished(() => {
    vi.unstubAllEnvs();
    return removeFolder(folder);
  });
  vi.stubEnv('NONET_DATA', folder);
  for (const name of ['puzzles', 'files']) mkdirSync(join(folder, name));
  writeFileSync(join(folder, 'puzzles/easy-500.txt'), 'one\ntwo\n');

  const parts = ['17-clue', 'easy-500'].map((set) => () => [allOf(set, puzzleSet(set).length, 2)]);
  const rows = await judge(whereDataIsPresent(...parts), {
    '17-clue': '2 of 2',
    'easy-500': '2 of 2',
  });
  expect(rows).toMatchObject([
    { result: 'skipped', failed: false, skipped: expect.stringContaining('Gordon Royle') },
    { name: 'easy-500', result: 'ok' },
  ]);

  // A set that is there but incomplete is an error.
  const incomplete = whereDataIsPresent(() => dataTable('files/manifest.tsv'));
  await expect(judge(incomplete, {})).rejects.toThrow('ENOENT');
});
