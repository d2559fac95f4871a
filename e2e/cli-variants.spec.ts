import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { SAMPLES } from '../src-shared/testing/samples.ts';
import { test } from './support/command.ts';

const { easy } = SAMPLES;

test('every command takes records, and mixed kinds keep their order', ({ cli }) => {
  const made = ['--variant jigsaw --size 6', '--variant x', '--size 4', '--size 12'].map(
    (kind) => cli.json(`generate --seed 1 --level easy ${kind}`.split(' ')).rows[0],
  );
  expect(made.map(({ rules }) => rules)).toEqual([
    { size: 6, regions: expect.stringMatching(/^[1-6]{36}$/) },
    { size: 9, diagonals: true },
    { size: 4 },
    { size: 12 },
  ]);
  const all = made.toSpliced(2, 0, { puzzle: easy.givens, solution: easy.solution });
  const named = all.map(({ puzzle, rules }) => ({ puzzle, rules }));
  const lineOf = ({ puzzle, rules }) => (rules ? JSON.stringify({ puzzle, rules }) : puzzle);
  const input = `${all.map(lineOf).join('\n')}\n`;
  for (const command of ['solve', 'check', 'rate', 'explain', 'convert', 'print -o all.pdf']) {
    const { rows, status } = cli.json(command.split(' '), { input });
    expect([command, status]).toEqual([command, 0]);
    expect(rows.map(({ puzzle, rules }) => ({ puzzle, rules }))).toEqual(named);
  }
  expect(readFileSync(cli.path('all.pdf'), 'latin1')).toMatch(/^%PDF/);
  expect(cli.run(['solve'], { input }).lines).toEqual(
    all.map(({ solution, rules }) => lineOf({ puzzle: solution, rules })),
  );
  const rated = cli.run(['rate'], { input }).stdout;
  expect(cli.run(['convert'], { input: rated }).stdout).toBe(input);

  for (const words of [
    ['compare', '--algorithm', 'b'],
    ['convert', '--to', 'sdm'],
  ]) {
    const { status, lines, stderr } = cli.run(words, { input });
    expect([status, lines.length]).toEqual([2, 1]);
    expect(stderr).toContain('6×6 Jigsaw');
  }
});

test('check asks whether clues are an X before it blames them', ({ cli }) => {
  const [{ puzzle, solution }] = cli.json('generate --seed 1 -l any --variant x'.split(' ')).rows;
  expect(cli.json(['check', puzzle]).rows).toMatchObject([
    { status: 'multiple', looksLike: ['x'] },
  ]);
  expect(cli.run(['check', puzzle]).stdout).toMatch(/^multiple\tIs this a Sudoku X\?.*--variant x/);
  const stated = JSON.stringify({ puzzle, rules: { size: 9 } });
  expect(cli.json(['solve', puzzle, stated, '--variant', 'x']).rows).toEqual([
    { puzzle, rules: { size: 9, diagonals: true }, status: 'unique', solution },
    { puzzle, status: 'multiple' },
  ]);
  const otherSize = cli.run(['check', puzzle, '--attempt', '1234341221434321']);
  expect([otherSize.status, otherSize.stderr]).toEqual([2, expect.stringContaining('4×4')]);
});

test('regions are drawn, and what Nonet lacks is named', ({ cli }) => {
  expect(cli.run(['check', '4j:1o,b_cbba_a_ba', '--draw']).lines.slice(0, 5)).toEqual([
    '┌───────────┬───┐',
    '│ 1   .   . │ . │',
    '│   ┌───────┘   │',
    '│ . │ .   .   . │',
    '├───┴───┬───────┤',
  ]);
  const thermo = JSON.stringify({
    puzzle: easy.givens,
    rules: { size: 9, thermometers: [[1, 2]] },
  });
  expect(cli.run(['solve', thermo])).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('thermometers'),
  });
  expect(cli.run(['generate', '--size', '7'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('7×7'),
  });
});
