import { ALL_DIGITS, CELLS, DIGITS } from '../../classic/cells.ts';
import { bitOf, countOf, digitsOf, lowestDigit, maskOf } from '../../puzzle/candidates.ts';
import type { Candidate } from '../../puzzle/cells.ts';
import { CLASSIC, housesHolding } from '../../puzzle/layout.ts';
import { removal, type Bug, type Step } from '../../puzzle/step.ts';
import { ALL_HOUSES, cellsAt } from '../bits.ts';
import { plusTenths } from '../scale.ts';
import { Sheet } from '../sheet.ts';
import { subsetsWith } from './subsets.ts';

/** With more cells than this that have a third digit, nothing would follow. */
const MOST_CROWDED = 6;

/**
 * The candidates without which every blank would have two digits, and every digit two places in a
 * house. Such a "bivalue universal grave" never has exactly one solution, so one of them is true.
 */
function sparesOf(sheet: Sheet): Candidate[] {
  const crowded = CELLS.filter((cell) => countOf(sheet.candidates[cell]) > 2);
  if (!sheet.unique || crowded.length > MOST_CROWDED) return [];
  const grave = new Sheet(sheet.layout, sheet);
  const spares: Candidate[] = [];
  for (const house of ALL_HOUSES) {
    for (const digit of DIGITS) {
      const places = sheet.places(house, digit);
      if (countOf(places) <= 2) continue;
      const suspects = cellsAt(house, places).filter((cell) => crowded.includes(cell));
      if (suspects.length !== 1 || !grave.has(suspects[0], digit)) continue;
      grave.remove(suspects[0], digit);
      spares.push({ cell: suspects[0], digit });
    }
  }
  const isGrave =
    CELLS.every((cell) => grave.grid[cell] || countOf(grave.candidates[cell]) === 2) &&
    ALL_HOUSES.every((house) =>
      DIGITS.every((digit) => [0, 2].includes(countOf(grave.places(house, digit)))),
    );
  return isGrave ? spares : [];
}

export function* bugPlusOne(sheet: Sheet): Iterable<Step<Bug>> {
  const spares = sheet.surveyed(sparesOf);
  if (spares.length !== 1) return;
  const [{ cell, digit }] = spares;
  yield {
    technique: 'bug-plus-one',
    // Solvers write this result both ways: as the digit that goes in, and as the two that go out.
    placements: spares,
    eliminations: sheet.candidatesIn([cell], ALL_DIGITS & ~bitOf(digit)),
    rating: 5.6,
    evidence: { kind: 'bug', spares },
  };
}

/** Graves with several spares, argued like rectangles of types 2, 4 and 3. For rating only. */
export function largerBugs(sheet: Sheet): Step<Bug>[] {
  const spares = sheet.surveyed(sparesOf);
  if (spares.length < 2) return [];
  const cells = [...new Set(spares.map(({ cell }) => cell))];
  const extras = maskOf(spares.map(({ digit }) => digit));
  const steps: Step<Bug>[] = [];
  const add = (eliminations: readonly Candidate[], tenths = 0): void => {
    if (eliminations.length === 0) return;
    steps.push(
      removal('bug-plus-one', plusTenths(5.7, tenths), eliminations, { kind: 'bug', spares }),
    );
  };

  if (countOf(extras) === 1) add(sheet.seeing(cells, lowestDigit(extras)));
  if (cells.length === 2 && housesHolding(CLASSIC, cells).length > 0) {
    for (const digit of digitsOf(
      sheet.candidates[cells[0]] & sheet.candidates[cells[1]] & ~extras,
    )) {
      const others = sheet.candidatesIn(cells, ALL_DIGITS & ~bitOf(digit));
      add(others.filter((a) => !spares.some((b) => a.cell === b.cell && a.digit === b.digit)));
    }
  }
  for (const { eliminations, subset } of subsetsWith(sheet, cells, extras)) {
    add(eliminations, subset.cells.length);
  }
  return steps.sort((a, b) => a.rating - b.rating);
}
