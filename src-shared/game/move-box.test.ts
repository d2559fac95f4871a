import { describe, expect, it } from 'vitest';
import { readTypedMove } from './move-box.ts';
import { GIVENS } from './testing/plain-puzzle.ts';

const read = (text: string) => readTypedMove(text, GIVENS, `1.2${GIVENS.slice(3)}`);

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
    ['c57', 'given', 'c5 is a given'],
    ['d11', 'repeat', 'the 1 at a1, in row 1'],
    ['a22', 'repeat', 'the 2 at a4, in column a'],
    ['b22', 'repeat', 'the 2 at c1, in box 1'],
  ])('%s is a fault of %s', (text, fault, words) => {
    expect(read(text)).toEqual({ fault, message: expect.stringContaining(words) });
  });
});
