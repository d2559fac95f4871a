import { spawnSync } from 'node:child_process';
import { dirname, resolve } from 'node:path';
import { expect } from '@playwright/test';
import { IMPROPER, SAMPLES } from '../src-shared/testing/samples.ts';
import { BIN, test } from './support/command.ts';

const { easy, medium } = SAMPLES;
const rowsOf = (grid: string) => grid.match(/.{9}/g)!;
const moveAt = (cell: number, digit: string) =>
  `${'abcdefghi'[cell % 9]}${Math.floor(cell / 9) + 1}${digit}`;
const winning = [...easy.givens].flatMap((given, cell) =>
  given === '.' ? moveAt(cell, easy.solution[cell]) : [],
);

test('solve asks for a row at a time, names each fault, and goes back', ({ cli }) => {
  const [first, ...rest] = rowsOf(easy.givens);
  const typed = [
    'back',
    '',
    '12345678',
    '1234x6789',
    '123456789',
    'BACK',
    [...first].join(' '),
    ...rest,
  ];
  const { status, rows, stderr } = cli.json(['solve'], { terminal: true, input: typed.join('\n') });
  expect(rows).toMatchObject([{ puzzle: easy.givens, solution: easy.solution }]);
  expect(stderr).toMatch(
    /first row[^]*is empty[^]*has 8 cells[^]*Cell 5 is "x"[^]*Row 2: Row 1 was 123456789[^]*Row 9: /,
  );
  expect(status).toBe(0);

  const cut = cli.run(['solve'], { terminal: true, input: first });
  expect(cut).toMatchObject({ status: 2, stderr: expect.stringContaining('after 1 of 9 rows') });
  expect(cli.json(['solve'], { terminal: true, input: easy.givens }).rows).toHaveLength(1);
});

test('typed rows are never wasted: a repeat is told at once, and can be checked afterwards', ({
  cli,
}) => {
  const typed = (words: string[], input: string) =>
    cli.run(['solve', ...words], { terminal: true, input });
  const puzzle = '5.........5'.padEnd(81, '.');
  const { status, stderr } = typed([], rowsOf(puzzle).join('\n'));
  expect(stderr).toMatch(/Row 2: .*The 5 in column 2 repeats the one in row 1, column 1[^]*Row 3:/);
  expect(stderr).toContain(`nonet check ${puzzle}\n`);
  expect(status).toBe(1);
  expect(typed(['--algorithm', 'quick'], '').stderr).toMatch(/^[^\n]*no algorithm "quick"/);
  expect(typed([], 'help\nquit')).toMatchObject({ status: 0, stdout: '' });
});

test('play hints at a cell and then its digit, and counts no move that changes nothing', ({
  cli,
}) => {
  const input = ['hint', 'hint', moveAt(easy.givens.indexOf('.'), '0')].join('\n');
  const { stdout } = cli.run(['play', easy.givens], { input });
  const [, place, digit] = /Look at (\w\d): .*\n\1 is (\d)\./.exec(stdout)!;
  expect(winning).toContain(place + digit);
  expect(stdout).toMatch(/is already empty\.\nStopped after 0 moves/);
});

test('play explains the four refused moves, and goes on to a win', ({ cli }) => {
  const clue = easy.givens.search(/\d/);
  const blank = easy.givens.indexOf('.');
  const refused = ['c5', 'z57', moveAt(clue, '1'), moveAt(blank, easy.givens[clue])];
  const input = [...refused, winning[0], 'undo', 'check', ...winning].join('\r\n');
  const { status, lines, stderr } = cli.run(['play', easy.givens, '--timer'], { input });
  expect(stderr).toMatch(/three characters[^]*column from a to i[^]*is a clue[^]*would repeat/);
  expect(lines[0].split(/ +/).join('')).toBe('abcdefghi');
  expect(lines.at(-1)).toMatch(/^Solved in \d+ moves and \d:\d\d\.$/);
  expect(status).toBe(0);
});

test('play makes a puzzle of the level, and refuses an improper one', ({ cli }) => {
  const words = ['--level', 'hard', '--seed', '7'];
  const [puzzle] = cli.run(['generate', ...words]).lines;
  expect(cli.json(['play', ...words], { input: 'quit' }).rows).toEqual([
    { puzzle, solved: false, moves: 0, attempt: puzzle },
  ]);
  expect(cli.run(['play', IMPROPER.multiple])).toMatchObject({ status: 1, stdout: '' });
  const coloured = cli.run(['play', easy.givens, '--colorblind'], { terminal: true, input: 'x' });
  expect(coloured.stderr).toContain('38;5;208');
});

test('solve --algorithm searches with that algorithm, and says when it is cut off', ({ cli }) => {
  const words = ['solve', medium.givens, '--algorithm'];
  const [plain] = cli.json([...words, 'b']).rows;
  const [clever] = cli.json([...words, 'btfch']).rows;
  expect(plain).toMatchObject({
    status: 'unique',
    solution: medium.solution,
    algorithm: 'backtracking',
  });
  expect(clever.nodes).toBeLessThan(plain.nodes);
  const none = cli.json([...words, 'btfch', '--heuristics', 'none']).rows[0];
  expect(none.nodes).toBe(cli.json([...words, 'btfc']).rows[0].nodes);
  expect(cli.run([...words, 'b', '--max-nodes', '5'])).toMatchObject({
    status: 2,
    lines: ['cut-off'],
  });
  expect(cli.run(['solve', IMPROPER.multiple, '--algorithm', 'b'])).toMatchObject({
    status: 1,
    lines: ['multiple'],
  });
});

test('compare --levels gives a line for each level and algorithm, from all the runs', ({ cli }) => {
  const words = ['compare', '--levels', 'easy,hard', '--algorithm', 'b,btfch', '--order', 'random'];
  const { rows } = cli.json([...words, '--runs', '2', '--max-nodes', '3000']);
  expect(rows.map(({ level, algorithm, runs }) => `${level} ${algorithm} ${runs}`)).toEqual([
    'easy backtracking 6',
    'easy heuristics 6',
    'hard backtracking 6',
    'hard heuristics 6',
  ]);
  expect(rows[2]).toMatchObject({ cutOff: 6, atLeast: { nodes: 3000 } });
  expect(rows[3].atLeast.nodes).toBeCloseTo(rows[3].nodes.mean);
  expect(cli.run([...words, '--max-nodes', '3000', '--draw']).stdout).toMatch(
    /Nodes +Easy +Hard\nbacktracking .*≥ 3000\nheuristics .*±/,
  );
});

test('a progress bar on a small file starts low and only rises', ({ cli }) => {
  // A clock that jumps at every look makes each advance worth drawing.
  const env = {
    NODE_OPTIONS: '--import=data:text/javascript,globalThis.s=0;process.uptime=()=>s++',
  };
  const file = cli.file('some.txt', `${easy.givens}\n`.repeat(8));
  for (const words of [
    ['rate', file],
    ['explain', file],
    ['compare', file, '--runs', '2', '--algorithm', 'b,btfc'],
    ['generate', '-n', '8'],
  ]) {
    const { stderr } = cli.run([...words, '--json'], { terminal: true, env });
    const shares = Array.from(stderr.matchAll(/(\d+)%/g), ([, percent]) => Number(percent));
    expect(shares[0], words[0]).toBeLessThan(30);
    expect(shares.at(-1), words[0]).toBe(100);
    expect(shares, words[0]).toEqual(shares.toSorted((a, b) => a - b));
  }
});

test('--rule points to rules', ({ cli }) => {
  expect(cli.run(['--rule'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('nonet rules'),
  });
});

test('with no screen and no terminal, npm start solves a puzzle and says how to open the window', () => {
  test.skip(process.platform !== 'linux', 'Other systems always have a screen.');
  const { status, stdout } = spawnSync(process.execPath, ['tools/task.mjs', 'start'], {
    cwd: resolve(dirname(BIN), '../..'),
    env: { ...process.env, DISPLAY: undefined, WAYLAND_DISPLAY: undefined },
    encoding: 'utf8',
  });
  expect(stdout).toMatch(/Medium[^]*One solution[^]*npm start on a desktop/);
  expect(status).toBe(0);
});
