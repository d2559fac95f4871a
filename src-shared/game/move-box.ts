import { cellAt, columnOf, rowOf } from '../classic/cells.ts';
import { HOUSES, HOUSES_OF, houseWords } from '../classic/houses.ts';
import type { Candidate, Cell } from '../puzzle/cells.ts';
import type { GridString } from '../puzzle/grid.ts';

const COLUMN_LETTERS = 'abcdefghi';
const EXAMPLE = 'c57 puts 7 in column c, row 5';

export interface MoveFault {
  readonly fault: 'length' | 'form' | 'given' | 'repeat';
  readonly message: string;
}

const coordinateOf = (cell: Cell): string => `${COLUMN_LETTERS[columnOf(cell)]}${rowOf(cell) + 1}`;

/** Reads a typed move such as `c57`. A last digit of 0 erases. */
export function readTypedMove(
  text: string,
  givens: GridString,
  digits: GridString,
): Candidate | MoveFault {
  const typed = [...text.toLowerCase().replace(/\s/g, '')];
  if (typed.length !== 3) {
    const message = `A move has three characters, and this has ${typed.length}: ${EXAMPLE}.`;
    return { fault: 'length', message };
  }
  if (!/^[a-i][1-9][0-9]$/.test(typed.join(''))) {
    const message = `A move is a column from a to i, a row from 1 to 9, then a digit: ${EXAMPLE}.`;
    return { fault: 'form', message };
  }

  const cell = cellAt(Number(typed[1]) - 1, COLUMN_LETTERS.indexOf(typed[0]));
  if (givens[cell] !== '.') {
    const message = `${coordinateOf(cell)} is a given: part of the puzzle, so it cannot be changed.`;
    return { fault: 'given', message };
  }
  for (const house of HOUSES_OF[cell]) {
    const twin = HOUSES[house].find((other) => other !== cell && digits[other] === typed[2]);
    if (twin === undefined) continue;
    const where = house === HOUSES_OF[cell][1] ? `column ${typed[0]}` : houseWords(house);
    const message = `That would repeat the ${typed[2]} at ${coordinateOf(twin)}, in ${where}.`;
    return { fault: 'repeat', message };
  }
  return { cell, digit: Number(typed[2]) };
}
