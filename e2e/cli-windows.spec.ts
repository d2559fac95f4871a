// What the command does only on Windows. Elsewhere it is told that it runs there.
import { mkdirSync } from 'node:fs';
import { expect } from '@playwright/test';
import { SAMPLES } from '../src-shared/testing/samples.ts';
import { test } from './support/command.ts';

const { easy, medium, hard } = SAMPLES;
const windows = true;

test('expands wildcards in names, but not the blanks of a puzzle', ({ cli }) => {
  mkdirSync(cli.path('May (1)'));
  cli.file('b[2].SDK', medium.givens);
  cli.file('a.sdk', easy.givens);
  cli.file('a-sdk', hard.givens);
  cli.file('May (1)/c.sdk', hard.givens);
  const cases: [string, { solution: string }[]][] = [
    ['*.sdk', [easy, medium]],
    ['?.sdk', [easy]],
    ['b[2].*', [medium]],
    ['May (1)\\*', [hard]],
    ['*/c.sdk', [hard]],
    [cli.path('a.*'), [easy]],
    [hard.givens.replaceAll('.', '*'), [hard]],
  ];
  const { lines, stderr } = cli.run(['solve', ...cases.map(([word]) => word), '*.ss'], { windows });
  expect(lines).toEqual(cases.flatMap(([, found]) => found.map(({ solution }) => solution)));
  expect(stderr).toBe('nonet: *.ss could not be read: there is no such file.\n');

  cli.run(['convert', 'a.sdk', '--output', 'a.png']);
  expect(cli.run(['scan', '*.png'], { windows }).lines).toEqual([easy.givens]);
});

test('draws box lines only where the console can show them', ({ cli }) => {
  const words = ['solve', easy.givens];
  expect(cli.run(words, { windows, terminal: true }).stdout).toContain('┌─');

  const piped = cli.run([...words, '--draw'], { windows });
  expect(piped.lines[0]).toBe('+---------+---------+---------+');
  expect(cli.run(words, { windows, terminal: 'raw' }).stdout).toBe(piped.stdout);

  const wordy = [
    ['rules'],
    ['explain', hard.givens],
    ['compare', easy.givens, '--runs', '2', '--max-nodes', '500'],
    ['check', easy.givens.slice(1)],
  ];
  for (const command of wordy) {
    const { stdout, stderr } = cli.run(command, { windows, terminal: 'raw' });
    expect(stdout + stderr).toMatch(/^[ -~\n]+$/);
  }
});
