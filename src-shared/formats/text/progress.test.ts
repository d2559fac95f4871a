import { describe, expect, test } from 'vitest';
import { candidatesOf, digitsOf, maskOf } from '../../puzzle/candidates.ts';
import { gridOf, gridStringOf } from '../../puzzle/grid.ts';
import { CLASSIC } from '../../puzzle/layout.ts';
import { SAMPLES } from '../../testing/samples.ts';
import { inGroups } from '../lists.ts';
import { candidatesIn, digitsIn } from '../position.ts';
import { boxes, framed, joinedBy } from '../testing/layouts.ts';
import { read, readOne } from '../testing/read-back.ts';

const GIVENS = SAMPLES.hard.givens;
/** With a 1 placed in r1c2. */
const PLAYED = `41${GIVENS.slice(2)}`;
/** r9c1 could hold 2 or 9. */
const R9C1 = 72;

const candidates = candidatesOf(CLASSIC, gridOf(PLAYED));
const groups = [...PLAYED].map((digit, cell) =>
  digit === '.' ? digitsOf(candidates[cell]).join('') : digit,
);
const asGrid = (cells: string[]) =>
  framed(
    inGroups(cells, 9).map((row) => `| ${boxes(row, '  ', ' | ')} |`),
    '.-------.-------.-------.',
  );

describe('a pencil-mark grid', () => {
  test('keeps its eliminations, whatever marks are on them', async () => {
    const puzzle = await readOne(asGrid(groups.with(5, '*8-9').with(6, 'a689#').with(9, '(36)')));
    expect(puzzle.notesAreCandidates).toBe(true);
    expect([5, 6, 9].map((cell) => puzzle.notes?.[cell])).toEqual(
      [
        [8, 9],
        [6, 8, 9],
        [3, 6],
      ].map(maskOf),
    );
    expect(puzzle.givens[1]).toBe(1);
  });

  test('tells a last candidate from a given, where givens are marked', async () => {
    const marked = groups.map((group, cell) => (GIVENS[cell] === '.' ? group : `<${group}>`));
    const puzzle = await readOne(asGrid(marked));
    expect([gridStringOf(puzzle.givens), puzzle.notes?.[1]]).toEqual([GIVENS, maskOf([1])]);
  });

  test('names a row that is short, or a list that repeats a digit', async () => {
    expect(await read(asGrid(groups.with(30, '')))).toEqual([
      expect.stringContaining('Row 4 has 8 cells'),
    ]);
    expect(await read(asGrid(groups.with(5, '889')))).toEqual([
      expect.stringContaining('column 6 holds "889"'),
    ]);
  });

  test('is one puzzle with the givens and the progress above it', async () => {
    const puzzle = await readOne([
      ...joinedBy(GIVENS, ''),
      '',
      ...joinedBy(PLAYED, ''),
      '',
      ...asGrid(groups),
    ]);
    expect([gridStringOf(puzzle.givens), gridStringOf(digitsIn(puzzle))]).toEqual([GIVENS, PLAYED]);
    expect(puzzle.notes).toEqual(candidates);
    expect(
      gridStringOf((await readOne([...joinedBy(GIVENS, ''), '', ...asGrid(groups)])).givens),
    ).toBe(GIVENS);
  });

  test('may be 729 characters', async () => {
    const text = groups.map((group) =>
      '123456789'.replace(/./g, (digit) => (group.includes(digit) ? digit : '.')),
    );
    expect((await readOne(text.join(''))).notes?.[R9C1]).toBe(maskOf([2, 9]));
  });
});

test('an .sdx file tells the player’s digits', async () => {
  const puzzle = await readOne(inGroups(groups.with(1, 'u1'), 9).map((row) => row.join(' ')));
  expect([puzzle.givens[1], puzzle.placed?.[1], puzzle.notes?.[R9C1]]).toEqual([
    0,
    1,
    maskOf([2, 9]),
  ]);
});

test('a last cell of 45 is a pair of candidates, not a row’s sum', async () => {
  const rows = inGroups(groups, 9).map((row) => row.join(' '));
  expect((await readOne(rows.with(0, '1 2 3 6 7 8 9 45 45'))).notes?.[8]).toBe(maskOf([4, 5]));
});

describe('an .sdk file', () => {
  const marks = [',,,,,89,,,', ...Array(8).fill(',,,,,,,,')];
  const file = (state: string, pencilMarks = marks) => [
    ...['#D Tea break', '[Puzzle]', ...joinedBy(GIVENS, ''), '[State]', ...joinedBy(state, '')],
    ...['[PencilMarks]', ...pencilMarks, '[Colours]', ...joinedBy('12'.padEnd(81, '.'), '')],
  ];

  test('is one puzzle, with its progress and its own notes', async () => {
    const puzzle = await readOne(file(PLAYED));
    expect([puzzle.name, gridStringOf(puzzle.givens), gridStringOf(digitsIn(puzzle))]).toEqual([
      'Tea break',
      GIVENS,
      PLAYED,
    ]);
    expect([puzzle.notes?.[5], puzzle.notes?.[6]]).toEqual([maskOf([8, 9]), 0]);
    expect(candidatesIn(puzzle)).toEqual(candidates);
  });

  test('names a section that does not fit', async () => {
    expect(await read(file(`5${PLAYED.slice(1)}`))).toEqual([
      expect.stringContaining('changes a clue'),
    ]);
    expect(await read(file(PLAYED, marks.slice(1)))).toEqual([
      expect.stringContaining('pencil marks at line 23'),
    ]);
  });
});

describe('a HoDoKu line', () => {
  const line = (deleted: string, grid = `4+1${GIVENS.slice(2)}`) =>
    `:0100:3:${grid}:${deleted}:314::`;

  test('has placed digits and deleted candidates', async () => {
    const puzzle = await readOne(line('291'));
    expect([gridStringOf(puzzle.givens), puzzle.placed?.[1]]).toEqual([GIVENS, 1]);
    expect(candidatesIn(puzzle)).toEqual(candidates.with(R9C1, maskOf([9])));
  });

  test('names what is wrong with it', async () => {
    expect(await read(line('29'))).toEqual([expect.stringContaining('deletes "29"')]);
    expect(await read(line('', GIVENS.slice(1)))).toEqual([expect.stringContaining('80 cells')]);
  });
});
