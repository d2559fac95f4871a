import { ALL_DIGITS, bitOf, countOf, digitsOf } from '../../grid/candidates.ts';
import { CELLS, DIGITS, type Candidate } from '../../grid/cells.ts';
import { HOUSES_OF } from '../../grid/houses.ts';
import { ALL_HOUSES, slotOf } from '../bits.ts';
import type { Sheet } from '../sheet.ts';
import type { Grave, Step } from '../step.ts';

/**
 * The candidates without which every blank would have two digits, and every digit two places in a
 * house: a "bivalue universal grave", which never has exactly one solution. None if there is no grave.
 */
export function sparesOf(sheet: Sheet): Candidate[] {
  if (!sheet.unique) return [];
  const spares: Candidate[] = [];
  for (const cell of CELLS) {
    if (sheet.grid[cell] || countOf(sheet.candidates[cell]) === 2) continue;
    const digits = digitsOf(sheet.candidates[cell]).filter((digit) =>
      HOUSES_OF[cell].every((house) => countOf(sheet.places(house, digit)) > 2),
    );
    if (countOf(sheet.candidates[cell]) - digits.length !== 2) return [];
    spares.push(...digits.map((digit) => ({ cell, digit })));
  }
  const isGrave = ALL_HOUSES.every((house) =>
    DIGITS.every((digit) => {
      let places = sheet.places(house, digit);
      for (const spare of spares) if (spare.digit === digit) places &= ~slotOf(house, spare.cell);
      return places === 0 || countOf(places) === 2;
    }),
  );
  return isGrave ? spares : [];
}

export function* bugPlusOne(sheet: Sheet): Iterable<Step<Grave>> {
  const spares = sheet.surveyed(sparesOf);
  if (spares.length !== 1) return;
  const [{ cell, digit }] = spares;
  yield {
    technique: 'bug-plus-one',
    // Solvers write this result both ways: as the digit that goes in, and as the two that go out.
    placements: spares,
    eliminations: sheet.candidatesIn([cell], ALL_DIGITS & ~bitOf(digit)),
    rating: 5.6,
    evidence: { kind: 'grave', spares },
  };
}
