import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { dirname } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect } from '@playwright/test';
import { inAscii } from '../src-main/cli/output/ascii.ts';
import { IMPROPER, SAMPLES } from '../src-shared/testing/samples.ts';
import { BIN, test } from './support/command.ts';

const { easy, medium, hard } = SAMPLES;
const ESCAPE = '\x1b[';
const nineRows = (line: string) => line.replace(/.{9}/g, '$&\n');

test('takes files, written puzzles and standard input, in the order given', ({ cli }) => {
  const file = cli.file('café.txt', `The Friday puzzle\n# a comment\n${nineRows(easy.givens)}`);
  const dashed = `-${medium.solution.slice(1, 40)}${medium.givens.slice(40).replaceAll('.', '-')}`;
  const result = cli.run(['solve', file, '-', dashed, nineRows(easy.givens)], {
    input: hard.givens,
  });
  expect(result).toMatchObject({ status: 0, stderr: '' });
  expect(result.lines).toEqual([easy.solution, hard.solution, medium.solution, easy.solution]);
  expect(cli.run(['solve'], { input: easy.givens }).lines).toEqual([easy.solution]);
});

test('names a bad line, does the rest, and lets status 2 outrank 1', ({ cli }) => {
  const lines = [easy.givens, medium.givens.slice(1), IMPROPER.conflict, hard.givens];
  const result = cli.run(['solve', cli.file('set.txt', lines.join('\n'))]);
  expect(result.lines).toEqual([easy.solution, 'conflict', hard.solution]);
  expect(result.stderr).toMatch(/^nonet: set\.txt: line 2 has 80 cells/i);
  expect(result.status).toBe(2);
});

test('says why an input cannot be read', ({ cli }) => {
  const inputs = ['2024-01-15.txt', '.', cli.file('empty.txt', ''), easy.givens.slice(1)];
  const result = cli.run(['solve', ...inputs, easy.givens]);
  expect(result.stderr.trimEnd().split('\n')).toEqual([
    'nonet: 2024-01-15.txt could not be read: there is no such file.',
    'nonet: . could not be read: it is a folder.',
    expect.stringMatching(/^nonet: empty\.txt: .*(empty|no puzzle)/i),
    expect.stringContaining('80 cells'),
  ]);
  expect(result).toMatchObject({ status: 2, lines: [easy.solution] });
});

test('does not wait in silence on a terminal', ({ cli }) => {
  const result = cli.run(['rate'], { terminal: true, input: easy.givens });
  expect(result).toMatchObject({ status: 2, stdout: '' });
  expect(result.stderr).toContain('No puzzle was given');
});

test('refuses wrong usage with status 2 and the cause', ({ cli }) => {
  const cases: [string[], RegExp][] = [
    [[], /Usage/],
    [['slove'], /Did you mean solve/],
    [['solve', '--fast'], /unknown option '--fast'/],
    [['solve', '--jobs', '0'], /from 1 to/],
    [['generate', '--count', '1.5'], /--count cannot be "1.5".*whole number/],
    [['generate', '--level', 'tricky'], /easy, medium/],
    [['generate', '--clues', '16'], /17/],
    [['generate', '--level', 'easy', '--technique', 'X Wing'], /expert/],
    [['explain', easy.givens, '--technique', 'guess'], /no technique "guess"/],
    [['compare', easy.givens, '--algorithm', 'b,luck'], /no algorithm "luck"/],
    [['check', '--attempt', '-'], /both/],
    [['convert', easy.givens, '--to', 'doc'], /no format "doc"/],
    [['print', easy.givens], /--output is needed/],
    [
      ['print', easy.givens, '-o', 'a.pdf', '--per-page', '3'],
      /--per-page cannot be "3".*1, 2, 4 or 6/,
    ],
    [['generate', 'hard'], /only options.*\nSee nonet generate --help/],
    [['generate', '--level'], /--level needs a value/],
    [['convert', easy.givens, '--to', 'pdf'], /nonet print/],
    [['scan'], /at least one image/],
  ];
  for (const [words, cause] of cases) {
    const { status, stdout, stderr } = cli.run(words);
    expect({ words, status, stdout }).toEqual({ words, status: 2, stdout: '' });
    expect(stderr).toMatch(cause);
  }
});

test('gives help, its version and the rules', ({ cli }) => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(cli.run(['--version'])).toMatchObject({ status: 0, lines: [version] });
  expect(cli.run(['--help'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('solve'),
  });
  expect(cli.run(['check', '--help']).stdout).toContain('--attempt');
  expect(cli.run(['rules']).stdout).toMatch(/row.*column.*box/s);
  expect(cli.json(['rules']).rows[0].rules).toHaveLength(3);
});

test('draws for a terminal, in the colours asked for', ({ cli }) => {
  const words = ['solve', easy.givens, IMPROPER.conflict];
  const usual = cli.run(words, { terminal: true });
  expect(usual.stdout).toContain(`${ESCAPE}1;31m[2]`);
  expect(usual.stderr).toMatch(/^2 puzzles in .*s\n$/);

  const safe = cli.run([...words, '--colorblind'], { terminal: true }).stdout;
  expect(safe).toContain('38;5;208m[2]');
  expect(safe).not.toMatch(/[[;]3[12]m/);

  const plain = cli.run(words, { terminal: true, env: { NO_COLOR: '1' } });
  expect(plain.stdout + plain.stderr).not.toContain(ESCAPE);
  expect(plain.lines.slice(0, 13).join('').replace(/\D/g, '')).toBe(easy.solution);
  expect(plain.stdout).toContain('[2]');
  const piped = process.platform === 'win32' ? inAscii(plain.stdout) : plain.stdout;
  expect(cli.run([...words, '--draw']).stdout).toBe(piped);
  expect(cli.json(words, { terminal: true }).rows).toHaveLength(2);
});

test('gives a pipe one plain line a puzzle, whatever the command', ({ cli }) => {
  const input = [easy.givens, ...Object.values(IMPROPER)].join('\n');
  for (const command of ['solve', 'check', 'rate', 'explain']) {
    const { lines, stdout, stderr, status } = cli.run([command], { input });
    expect([command, lines.length, stderr, status]).toEqual([command, 4, '', 1]);
    expect(stdout).not.toContain(ESCAPE);
  }
});

test('ends quietly when the pipe closes, with workers running', async ({ cli }) => {
  const child = cli.start(['generate', '--level', 'any', '--count', '1e9', '--jobs', '3']);
  child.stdout.once('data', () => child.stdout.destroy());
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  expect({ stderr, status }).toEqual({ stderr: '', status: 0 });
});

test('answers while its input is still open', async ({ cli }) => {
  const child = cli.start(['solve']);
  child.stdin.write(`${easy.givens}\n`.repeat(200));
  const [first] = await once(child.stdout, 'data');
  expect(String(first)).toContain(easy.solution);
  child.stdin.end();
  child.stdout.resume();
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test('gives the same output, in order, for any number of jobs', ({ cli }) => {
  const generate = ['generate', '--level', 'any', '--count', '1000', '--seed', 'jobs'];
  const { rows, stdout } = cli.json([...generate, '--jobs', '1']);
  expect(cli.json([...generate, '--jobs', '4']).stdout).toBe(stdout);
  expect(new Set(rows.map((row) => row.puzzle)).size).toBe(1000);

  const listOf = (field: string) => `${rows.map((row) => row[field]).join('\n')}\nconflict\n`;
  const puzzles = listOf('puzzle').replace('conflict', IMPROPER.conflict);
  const solved = cli.run(['solve', cli.file('many.txt', puzzles.repeat(60)), '--jobs', '3']);
  expect(solved.stdout === listOf('solution').repeat(60)).toBe(true);
  expect(solved.status).toBe(1);

  const rate = ['rate', cli.file('some.txt', puzzles.slice(-82 * 200))];
  expect(cli.json([...rate, '--jobs', '3']).stdout).toBe(cli.json([...rate, '--jobs', '1']).stdout);
});

test('needs nothing outside its own folder', async ({ cli }) => {
  // On Windows, Node 22's cpSync copies to the wrong place when a path has an accent.
  await cp(dirname(BIN), cli.path('copy'), { recursive: true });
  const copy = (...words: string[]) =>
    spawnSync(process.execPath, [cli.path('copy/nonet.js'), ...words], { cwd: cli.folder });
  copy('print', easy.givens, '-o', 'a.pdf');
  copy('convert', easy.givens, '-o', 'a.png');
  expect(readdirSync(cli.folder).sort()).toEqual(['a.pdf', 'a.png', 'copy']);
  expect(String(copy('scan', 'a.png').stdout)).toBe(`${easy.givens}\n`);
});
