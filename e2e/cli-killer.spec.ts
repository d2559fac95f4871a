import { expect } from '@playwright/test';
import { createRandom } from '../src-shared/random.ts';
import { recordOf } from '../src-shared/formats/record-line.ts';
import { randomCages } from '../src-shared/variants/testing/random-cages.ts';
import { test } from './support/command.ts';

const EMPTY = '.'.repeat(16);
const recordWith = (cages: object[]): string =>
  JSON.stringify({ puzzle: EMPTY, rules: { size: 4, cages } });

test('a generated Killer goes through every command, and check names a mistyped sum', ({ cli }) => {
  const [{ puzzle, rules, solution }] = cli.json(
    'generate --seed 1 --variant killer --size 6'.split(' '),
  ).rows;
  const input = JSON.stringify({ puzzle, rules });
  const expected = {
    solve: { status: 'unique', solution },
    check: { status: 'unique', fixes: [] },
    rate: { level: 'medium' },
    explain: { solved: true },
    convert: {},
  };
  for (const [command, fields] of Object.entries(expected)) {
    expect(cli.json([command], { input })).toMatchObject({
      status: 0,
      rows: [{ puzzle, rules, ...fields }],
    });
  }

  const typed = structuredClone(rules);
  const cage = typed.cages.find(({ sum, cells }) => cells.length === 2 && sum > 3);
  cage.sum--;
  const mistyped = { input: JSON.stringify({ puzzle, rules: typed }) };
  const { status, rows } = cli.json(['check'], mistyped);
  expect([status, rows[0].status]).toEqual([1, 'unsolvable']);
  expect(rows[0].fixes).toContainEqual({ kind: 'wrong-sum', puzzle, rules, compare: cage.cells });
  const words = cli.run(['check', '--draw'], mistyped).stdout;
  expect(words).toContain('The sums add up to 125, not 126.');
  expect(words).toContain(`the cage at ${cage.cells[0]} from ${cage.sum} to ${cage.sum + 1}`);
});

test('cages are drawn with their sums, and faulty ones are named', ({ cli }) => {
  const corner = { sum: 7, cells: ['r1c1', 'r1c2', 'r1c3'] };
  expect(cli.run(['check', '--draw'], { input: recordWith([corner]) }).lines.slice(0, 5)).toEqual([
    '┌7━━━━━━━━━━┬━━━┐',
    '┃ .   . ┆ . │ . ┃',
    '├───────────┘   ┃',
    '┃ .   . ┆ .   . ┃',
    '┃┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┃',
  ]);
  const input = [[{ ...corner, sum: 10 }], [corner, { sum: 3, cells: ['r1c3', 'r1c4'] }], [corner]]
    .map(recordWith)
    .join('\n');
  const { status, lines, stderr } = cli.run(['solve'], { input });
  expect([status, lines]).toEqual([2, ['multiple']]);
  expect(stderr).toMatch(/line 1.*cannot add up to 10[^]*line 2.*Cages cannot overlap/);
});

test('a Killer too loose to settle keeps its place, and the next is still solved', ({ cli }) => {
  const { cages } = randomCages({ size: 16 }, 5, createRandom('loose'));
  const loose = recordOf(new Uint8Array(256), {
    size: 16,
    cages: cages.filter(({ cells }) => cells.length > 2),
  });
  const input = `${JSON.stringify(loose)}\n${recordWith([{ sum: 1, cells: ['r1c1'] }])}`;
  const { status, lines, stderr } = cli.run(['solve'], { input });
  expect([status, lines]).toEqual([2, ['unknown', 'multiple']]);
  expect(stderr).toContain('could not count the solutions');
});

test('a Killer can be generated with diagonals', ({ cli }) => {
  const [{ rules }] = cli.json('generate --seed 1 --variant killer-x --size 6'.split(' ')).rows;
  expect(rules).toMatchObject({ size: 6, diagonals: true, cages: expect.any(Array) });
});
