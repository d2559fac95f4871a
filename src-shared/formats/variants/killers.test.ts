import { expect, test } from 'vitest';
import { gridOf } from '../../puzzle/grid.ts';
import { lineOf } from '../record-line.ts';
import { read, readOne } from '../testing/read-back.ts';
import { CAGES, fPuzzle, ksudoku, NINE, NO_CLUES, sudokuPad } from '../testing/variant-files.ts';

const record = (...cages: object[]) => JSON.stringify({ puzzle: NINE, rules: { size: 9, cages } });
const fCage = (cage: object, ruleset = '') =>
  JSON.stringify(fPuzzle(NINE, { killercage: [{ cells: ['R1C1'], ...cage }], ruleset }));

test.each([
  [record({ sum: 18, cells: ['r1c1', 'r1c2'] }), 'cannot be used'],
  [record({ sum: 3, cells: ['r1c1', 'r1c2'] }, { sum: 4, cells: ['r1c2'] }), 'cannot be used'],
  [record({ sum: 3, cells: ['r1c9', 'r1c10'] }), 'cannot be used'],
  [record({ cells: ['r1c1'] }), 'no sum'],
  [record({ sum: 6, cells: ['r1c1', 'r1c2'], operator: '*' }), '"cage operator"'],
  [record({ sum: 6, cells: [4, 5] }), 'cannot read'],
  [JSON.stringify({ type: 'killer', puzzle: NINE }), 'cages are missing'],
  [fCage({}), 'no sum'],
  [fCage({ value: '<9' }), '"cage <9"'],
  [fCage({ value: '9' }, 'Digits may repeat in cages.'), '"may repeat"'],
  [JSON.stringify(sudokuPad({ cages: [{ cells: [[0, 0]] }] })), 'no sum'],
  [`3x3::k:${'6150:'.repeat(80)}`, 'cut short'],
  [`${'F<<'.repeat(26)}F><`, 'damaged'],
  [`${'F<<'.repeat(26)}F<>`, 'damaged'],
  ['F<<'.repeat(26), 'cut short'],
  [`sudokuwiki.org/killersudoku.htm?bd=${'1'.repeat(81)},${'10'.repeat(81)}`, 'two sums'],
  [`sudokuwiki.org/killersudoku.htm?bd=${'1'.repeat(81)}`, 'cut short'],
])('names the fault of Killer %# with its line', async (text, cause) => {
  const readings = await read([NINE, text]);
  expect(readings).toEqual([NINE, expect.stringContaining(cause)]);
  expect(readings[1]).toContain('line 2');
});

test('a cage that multiplies is refused', async () => {
  const graph = '<graph order="4"><cage operator="3" value="6">0 1</cage></graph>';
  expect(await read(ksudoku(graph))).toEqual([expect.stringContaining('Mathdoku')]);
});

test('a record names the cells of its cages', () => {
  const rules = { size: 12, cages: [{ sum: 3, cells: [11, 143] }] };
  expect(lineOf(new Uint8Array(144), rules)).toContain('[{"sum":3,"cells":["r1c12","r12c12"]}]');
});

test('a solution is kept only if it meets the sums', async () => {
  const rows = [0, 3, 6, 1, 4, 7, 2, 5, 8].map((shift) =>
    '123456789123456789'.slice(shift, shift + 9),
  );
  const solution = rows.join('');
  const solutionUnder = async (cages: object[]) =>
    (await readOne(JSON.stringify({ puzzle: NO_CLUES, solution, cages }))).solution;
  expect(await solutionUnder(CAGES.slice(0, 9))).toEqual(gridOf(solution));
  expect(await solutionUnder(CAGES)).toBeUndefined();
});
