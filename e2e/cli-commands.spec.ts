import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { FORMAT_IDS } from '../src-shared/formats/write.ts';
import { cellName } from '../src-shared/puzzle/cells.ts';
import { CLASSIC } from '../src-shared/puzzle/layout.ts';
import { IMPROPER, SAMPLES } from '../src-shared/testing/samples.ts';
import { test } from './support/command.ts';

const { easy, medium, hard } = SAMPLES;

const withCell = (line: string, cell: number, value: string) =>
  line.slice(0, cell) + value + line.slice(cell + 1);
const clueCount = (line: string) => line.replaceAll('.', '').length;
const pagesIn = (path: string) => readFileSync(path, 'latin1').match(/\/Type \/Page\b/g)?.length;

test('solve gives each verdict', ({ cli }) => {
  const words = ['solve', easy.givens, hard.solution, ...Object.values(IMPROPER)];
  const { rows, status } = cli.json(words);
  expect(rows).toEqual([
    { puzzle: easy.givens, status: 'unique', solution: easy.solution },
    { puzzle: hard.solution, status: 'unique', solution: hard.solution },
    ...Object.entries(IMPROPER).map(([status, puzzle]) => ({ puzzle, status })),
  ]);
  expect(status).toBe(1);
  expect(cli.run(words).lines.slice(2)).toEqual(Object.keys(IMPROPER));
});

test('check names repeats and suspects, and never the solution', ({ cli }) => {
  const slipped = withCell(withCell(hard.givens, 0, '.'), 1, hard.givens[0]);
  const { rows, stdout, status } = cli.json(['check', hard.givens, IMPROPER.conflict, slipped]);
  const [proper, repeated, moved] = rows;
  const clean = { conflicts: [], suspects: [], moves: [], fixes: [], looksLike: [] };
  expect(proper).toEqual({ puzzle: hard.givens, status: 'unique', ...clean });
  expect(repeated).toMatchObject({ status: 'conflict', conflicts: ['r1c1', 'r1c3'] });
  expect(repeated.suspects).toContainEqual({ cell: 'r1c1', digit: 4 });
  expect(moved.moves).toContainEqual({ from: 'r1c2', to: 'r1c1', digit: 4 });
  expect(moved.fixes[0]).toEqual({ kind: 'moved', puzzle: hard.givens, compare: ['r1c2', 'r1c1'] });
  const skipped = `${hard.givens.slice(0, 9)}${hard.givens.slice(18)}.........`;
  expect(cli.run(['check', skipped]).stdout).toContain('insert the skipped row 2');
  expect(status).toBe(1);
  expect(stdout).not.toContain(hard.solution);
  const drawing = cli.run(['check', hard.givens, '--draw']).stdout;
  expect(drawing.replace(/\D/g, '')).toBe(hard.givens.replaceAll('.', ''));
});

test('check says whether a full grid is valid, and where it is not', ({ cli }) => {
  const valid = cli.run(['check', easy.solution]);
  expect(valid).toMatchObject({ status: 0, lines: ['unique\tThis grid is complete and valid.'] });
  const spoilt = cli.run(['check', withCell(easy.solution, 0, easy.solution[1])]);
  expect(spoilt.stdout).toMatch(
    /^conflict\tNot valid.*r1c1, r1c2 and r9c1.*Most likely fix: .*r1c1/,
  );
  expect(spoilt.status).toBe(1);
});

test('check marks attempts, pair by pair', ({ cli }) => {
  const blank = easy.givens.indexOf('.');
  const attempts = [
    withCell(withCell(easy.solution, blank, '9'), easy.givens.lastIndexOf('.'), '.'),
    withCell('.'.repeat(81), blank, easy.solution[blank]),
    withCell(easy.givens, 0, '9'),
  ];
  const check = ['check', easy.givens, easy.givens, easy.givens, '--attempt'];
  const { rows, status } = cli.json([...check, cli.file('mine.txt', attempts.join('\n'))]);
  const blanks = 81 - clueCount(easy.givens);
  expect(rows).toMatchObject([
    { wrong: [cellName(CLASSIC, blank)], empty: 1 },
    { wrong: [], empty: blanks - 1 },
    { wrong: ['r1c1'], empty: blanks },
  ]);
  expect(status).toBe(1);

  const right = cli.run(['check', easy.givens, '--attempt', '-'], { input: attempts[1] });
  expect(right).toMatchObject({ status: 0, stdout: expect.stringContaining('Right so far') });
  const unequal = cli.run([...check, easy.solution]);
  expect(unequal).toMatchObject({ status: 2, stderr: expect.stringContaining('3 puzzles and 1') });
});

test('generate follows its options', ({ cli }) => {
  const blanksOf = (line: string) => [...line].map((cell) => cell === '.');
  const [usual] = cli.json(['generate', '--seed', '1']).rows;
  expect(usual.level).toBe('medium');
  expect(blanksOf(usual.puzzle)).toEqual(blanksOf(usual.puzzle).reverse());
  expect(cli.run(['solve', usual.puzzle]).lines).toEqual([usual.solution]);
  expect(cli.run(['generate', '--seed', '1']).lines).toEqual([usual.puzzle]);
  expect(cli.run(['generate']).stdout).not.toBe(cli.run(['generate']).stdout);

  const [mirrored] = cli.run(
    'generate --seed 1 --clues 44 -l easy --symmetry mirror'.split(' '),
  ).lines;
  expect(clueCount(mirrored)).toBe(44);
  expect(blanksOf(mirrored.slice(0, 9))).toEqual(blanksOf(mirrored.slice(0, 9)).reverse());

  const [winged] = cli.json(['generate', '--seed', '1', '--technique', 'xy-wing']).rows;
  expect(winged.level).toBe('expert');
  expect(cli.run(['explain', winged.puzzle]).stdout).toContain(' xy-wing ');
});

test('rate grades proper puzzles only', ({ cli }) => {
  const { rows, status } = cli.json(['rate', easy.givens, hard.givens, IMPROPER.multiple]);
  expect(rows).toMatchObject([
    { puzzle: easy.givens, level: 'easy', hardest: 'hidden-single' },
    { puzzle: hard.givens, level: 'hard' },
    { status: 'multiple', level: null, rating: null, hardest: null },
  ]);
  expect(rows[1].rating).toBeGreaterThan(rows[0].rating);
  expect(status).toBe(1);
});

test('explain gives steps that lead to the solution', ({ cli }) => {
  const [{ solved, steps }] = cli.json(['explain', hard.givens]).rows;
  let reached: string = hard.givens;
  for (const { placements, text } of steps) {
    expect(text).toMatch(/\w.*\.$/);
    for (const { cell, digit } of placements) {
      reached = withCell(reached, 9 * (cell[1] - 1) + (cell[3] - 1), String(digit));
    }
  }
  expect({ solved, reached }).toEqual({ solved: true, reached: hard.solution });
});

test('explain keeps the eliminations of a position, and points out a false one', ({ cli }) => {
  const allBut = (kept: string) =>
    [...'123456789'.replace(kept, '')].map((digit) => `${digit}12`).join(' ');
  const usesWith = (deleted: string) =>
    cli.json(['explain', `:0003:x:${hard.givens}:${deleted}:::`, '--technique', 'naked-single']);
  const single = expect.objectContaining({ placements: [{ cell: 'r1c2', digit: 1 }] });
  expect(usesWith('').rows[0].steps).not.toContainEqual(single);
  expect(usesWith(allBut('1')).rows[0].steps).toContainEqual(single);
  const spoilt = usesWith('112');
  expect(spoilt.rows[0]).toMatchObject({ steps: [], fault: expect.stringContaining('r1c2') });
  expect(spoilt.status).toBe(1);
});

test('compare gives a row for each puzzle and algorithm', ({ cli }) => {
  const words = ['compare', medium.givens, '--algorithm', 'b,btfch', '--order', 'reading'];
  const { rows, status } = cli.json([...words, '--runs', '2', IMPROPER.conflict]);
  const spread = { mean: expect.any(Number), sd: expect.any(Number) };
  const done = { puzzle: medium.givens, runs: 2, solved: 2, solution: medium.solution };
  expect(rows).toMatchObject([
    { ...done, algorithm: 'backtracking', nodes: spread, backtracks: spread, ms: spread },
    { ...done, algorithm: 'heuristics' },
    { status: 'conflict', runs: 0 },
    { status: 'conflict', runs: 0 },
  ]);
  expect(rows[0].nodes.mean - rows[0].backtracks.mean).toBe(81 - clueCount(medium.givens));
  expect(status).toBe(1);

  const cut = cli.run([...words, '--max-nodes', '5']);
  expect(cut).toMatchObject({ status: 0, stdout: expect.stringContaining('1 budget spent') });
  expect(cli.run([...words, '--csv']).lines.map((line) => line.split(',')[1])).toEqual([
    'algorithm',
    'backtracking',
    'heuristics',
  ]);
});

test('convert writes every format so that it reads back, and does not judge', ({ cli }) => {
  for (const format of FORMAT_IDS)
    cli.run(['convert', IMPROPER.conflict, '--to', format, '-o', format]);
  const { rows, status } = cli.json(['convert', ...FORMAT_IDS]);
  expect(rows).toEqual(FORMAT_IDS.map(() => ({ puzzle: IMPROPER.conflict })));
  expect(status).toBe(0);
  expect(cli.run(['convert', 'sdm']).lines).toEqual([IMPROPER.conflict]);
  expect(cli.run(['convert', 'sdm', '--to', 'svg']).stdout).toMatch(/^<svg/);
});

test('a failed convert or print leaves the old file whole', ({ cli }) => {
  const old = `${easy.givens}\n${hard.givens.slice(1)}\n`;
  const output = ['--output', cli.file('old.txt', old)];
  for (const words of [
    ['convert', easy.givens, hard.givens, '--to', 'sdk'],
    ['convert', 'missing.txt'],
    ['convert', 'old.txt'],
    ['print', 'missing.txt'],
    ['print', 'old.txt'],
  ]) {
    expect(cli.run([...words, ...output]).status).toBe(2);
    expect(readFileSync(cli.path('old.txt'), 'utf8')).toBe(old);
  }
  expect(readdirSync(cli.folder)).toEqual(['old.txt']);
  expect(cli.run(['print', easy.givens, '-o', 'nowhere/a.pdf']).stderr).toContain('no such folder');
});

test('Ctrl+C during convert leaves the old file and nothing else', async ({ cli }) => {
  test.skip(process.platform === 'win32', 'There, a process cannot send Ctrl+C to a child.');
  const child = cli.start(['convert', '--json', '--output', cli.file('old.txt', 'old')]);
  child.stdin.write(`${easy.givens}\n`.repeat(200));
  await once(child.stdout, 'data');
  expect(readdirSync(cli.folder)).toHaveLength(2);
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
  expect(readdirSync(cli.folder)).toEqual(['old.txt']);
  expect(readFileSync(cli.path('old.txt'), 'utf8')).toBe('old');
});

test('print makes no cover, and answers only when asked', ({ cli }) => {
  const print = ['print', cli.file('five.txt', `${easy.givens}\n`.repeat(5)), '-o', 'out.pdf'];
  expect(cli.run([...print, '--per-page', '2'])).toMatchObject({
    status: 0,
    stdout: '',
    stderr: '',
  });
  expect(pagesIn(cli.path('out.pdf'))).toBe(3);
  cli.run([...print, '--per-page', '4', '--answers', '--paper', 'Letter']);
  expect(pagesIn(cli.path('out.pdf'))).toBe(3);
  expect(readFileSync(cli.path('out.pdf'), 'latin1')).toContain('/MediaBox [0 0 612 792]');

  const { rows } = cli.json(['print', hard.givens, '--pupils', '7', '-o', 'class.pdf']);
  expect(new Set(rows.map((row) => row.puzzle)).size).toBe(7);
  expect(cli.run(['print', IMPROPER.multiple, '--answers', '-o', 'odd.pdf']).status).toBe(1);
  expect(pagesIn(cli.path('odd.pdf'))).toBe(2);
});

test('print adds front pages, sorts, and puts the answers apart when asked', ({ cli }) => {
  const print = ['print', hard.givens, easy.givens, '-o', 'a.pdf', '--cover', '--rules-page'];
  const { rows } = cli.json([...print, '--rising', '--answers-output', 'b.pdf']);
  expect(rows).toMatchObject([
    { level: 'easy', page: 3 },
    { level: 'hard', page: 4 },
  ]);
  expect([pagesIn(cli.path('a.pdf')), pagesIn(cli.path('b.pdf'))]).toEqual([4, 1]);
  const worksheet = ['--technique', 'naked-pair', '--fill-in', '--title', '\u{50000}'];
  expect(cli.run([...print, ...worksheet]).stderr).toMatch(
    /No\. 2 is solved without naked-pair[^]*□ stands for/,
  );
});

test('scan gives a line for each image, read or not', ({ cli }) => {
  cli.run(['convert', hard.givens, '-o', 'grid.png']);
  const { rows, status } = cli.json(['scan', 'gone.jpg', 'grid.png', cli.file('a.png', 'text')]);
  expect(rows).toMatchObject([
    { file: 'gone.jpg', error: expect.stringContaining('no such file') },
    {
      file: 'grid.png',
      puzzle: hard.givens,
      attempt: hard.givens,
      doubtful: expect.any(Array),
      notes: [],
    },
    { file: 'a.png', error: expect.stringMatching(/image/) },
  ]);
  expect(status).toBe(2);
});
