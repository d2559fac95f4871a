import { expect } from '@playwright/test';
import { fileOf } from '../src-main/features/scan/testing/camera.ts';
import { drawVariant } from '../src-main/features/scan/testing/draw-variant.ts';
import { recordRulesOf } from '../src-shared/formats/record-line.ts';
import type { Cage } from '../src-shared/puzzle/rules.ts';
import { test } from './support/command.ts';

const CAGES: readonly Cage[] = [
  { sum: 3, cells: [0, 1] },
  { sum: 9, cells: [2, 3, 7] },
  { sum: 5, cells: [4, 8] },
  { sum: 5, cells: [5, 6] },
  { sum: 8, cells: [9, 12, 13] },
  { sum: 6, cells: [10, 14] },
  { sum: 4, cells: [11, 15] },
];

async function killerFile(cages: readonly Cage[], marks = ''): Promise<Uint8Array> {
  const drawing = { rules: { size: 4, cages }, clues: '1........1......', marks };
  return fileOf(await drawVariant(drawing, 80), 'png');
}

test('scan gives a Killer as a record, and says what the rules settled', async ({ cli }) => {
  const blot = '<rect x="2.04" y="0.04" width=".3" height=".3" fill="#f4f1e8"/>';
  const file = cli.file('killer.png', await killerFile(CAGES, blot));
  expect(cli.json(['scan', file]).rows).toMatchObject([
    {
      rules: recordRulesOf({ size: 4, cages: CAGES }),
      doubtfulPrint: [{ kind: 'sum', cells: ['r1c3'], read: 0, settled: true }],
      status: 'unique',
    },
  ]);
  const { stdout, stderr } = cli.run(['scan', file]);
  expect(stderr).toContain('the sum in r1c3 (corrected to fit the rules)');
  expect(cli.json(['solve'], { input: stdout }).rows).toMatchObject([
    { solution: '1234341221434321' },
  ]);
});

test('scan warns of a Killer that has no solution', async ({ cli }) => {
  const files = [4, 30].map(async (sum) =>
    cli.file(`${sum}.png`, await killerFile(CAGES.with(0, { ...CAGES[0], sum }))),
  );
  const { rows, status } = cli.json(['scan', ...(await Promise.all(files))]);
  expect(rows).toMatchObject([
    { status: 'unsolvable', warning: expect.stringContaining('No solution') },
    { status: 'unclear', warning: expect.stringContaining('30') },
  ]);
  expect(status).toBe(1);
});
