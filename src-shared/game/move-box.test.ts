import { describe, expect, it } from 'vitest';
import { startingBoard } from '../puzzle/board-state.ts';
import { unpackBoard } from '../puzzle/board-text.ts';
import { CLASSIC, layoutOf } from '../puzzle/layout.ts';
import { t } from '../text/index.ts';
import { readTypedMove } from './move-box.ts';
import { GIVENS } from './testing/plain-puzzle.ts';

const board = unpackBoard({ givens: GIVENS, digits: `1.2${GIVENS.slice(3)}` });
const read = (text: string) => readTypedMove(CLASSIC, board, text);

describe('a typed move', () => {
  it('is a column, a row and a digit, in any case and spacing', () => {
    expect(read('c26')).toEqual({ cell: 11, digit: 6 });
    expect(read(' C2 6 ')).toEqual({ cell: 11, digit: 6 });
    expect(read('a10')).toEqual({ cell: 0, digit: 0 });
    expect(read('a11')).toEqual({ cell: 0, digit: 1 });
  });

  it.each([
    ['c2', 'length', 'this has 2'],
    ['c267', 'length', 'this has 4'],
    ['2c6', 'form', 'a column from a to i'],
    ['j26', 'form', 'a column from a to i'],
    ['c06', 'form', 'a row from 1 to 9'],
    ['c57', 'given', 'c5 is a clue'],
    ['d11', 'repeat', 'the 1 at a1, in row 1'],
    ['a22', 'repeat', 'the 2 at a4, in column a'],
    ['b22', 'repeat', 'the 2 at c1, in the top-left box'],
  ])('%s is a fault of %s', (text, fault, words) => {
    const refusal = read(text);
    expect([refusal.fault, t(refusal.message)]).toEqual([fault, expect.stringContaining(words)]);
  });

  it('reaches as far as the layout does', () => {
    const readOn = (size, text) =>
      readTypedMove(layoutOf({ size }), startingBoard('.'.repeat(size * size)), text);
    expect(readOn(16, 'p16g')).toEqual({ cell: 255, digit: 16 });
    expect(readOn(6, 'f66')).toEqual({ cell: 35, digit: 6 });
    for (const text of ['g11', 'a71', 'a17']) {
      expect(t(readOn(6, text).message)).toContain('from a to f, a row from 1 to 6');
    }
  });
});

it('a typed move follows the size and the cages of its board', () => {
  const on = (rules, text) =>
    readTypedMove(layoutOf(rules), startingBoard('1'.padEnd(rules.size ** 2, '.')), text);
  expect(t(on({ size: 4 }, 'c57').message)).toContain('c24 puts 4 in column c, row 2');
  expect(t(on({ size: 16 }, 'c5').message)).toContain('three or four characters');
  const caged = { size: 9, cages: [{ sum: 5, cells: [0, 13] }] };
  expect(t(on(caged, 'e21').message)).toContain('the 1 at a1, in the same cage');
  expect(on(caged, 'e20')).toEqual({ cell: 13, digit: 0 });
});
