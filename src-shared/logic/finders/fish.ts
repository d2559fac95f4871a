import { DIGITS } from '../../classic/cells.ts';
import { FIRST_COLUMN } from '../../classic/houses.ts';
import { bitOf, countOf } from '../../puzzle/candidates.ts';
import type { Cell, Digit } from '../../puzzle/cells.ts';
import type { House } from '../../puzzle/layout.ts';
import { removal, type Fish, type Step } from '../../puzzle/step.ts';
import { cellsAt, indicesOf, lowestIndex, selections } from '../bits.ts';
import type { Sheet } from '../sheet.ts';
import type { Size } from './subsets.ts';

const NAMES = { 2: 'x-wing', 3: 'swordfish', 4: 'jellyfish' } as const;
const RATINGS = { 2: 3.2, 3: 3.8, 4: 5.2 };
const FINNED_RATINGS = { 2: 4.3, 3: 5.5, 4: 5.9 };

/** The three lines that run through each band or stack of boxes. */
const CHUTES = [0o007, 0o070, 0o700];

/** One digit's places along the rows, or along the columns. Sets of lines are nine bits. */
interface View {
  readonly digit: Digit;
  readonly firstLine: House;
  readonly places: readonly number[];
}

function viewsOf(sheet: Sheet): View[] {
  const views: View[] = [];
  for (const digit of DIGITS) {
    for (let firstLine = 0; firstLine <= FIRST_COLUMN; firstLine += FIRST_COLUMN) {
      const places: number[] = [];
      for (let line = 0; line < 9; line++) places.push(sheet.places(firstLine + line, digit));
      // The smallest fish takes two lines, and rules out a candidate in a third.
      if (countOf(places.reduce((all, some) => all | some)) > 2)
        views.push({ digit, firstLine, places });
    }
  }
  return views;
}

const cellsWhere = (view: View, lines: number, across: number): Cell[] =>
  indicesOf(lines).flatMap((line) => cellsAt(view.firstLine + line, view.places[line] & across));

/** Those of these lines in which the digit has a place in any of those across. */
function linesReaching(view: View, lines: number, across: number): number {
  let reaching = 0;
  for (let rest = lines; rest; rest &= rest - 1) {
    if (view.places[lowestIndex(rest)] & across) reaching |= rest & -rest;
  }
  return reaching;
}

const evidenceOf = (view: View, bases: number, covers: number): Fish => ({
  kind: 'fish',
  digit: view.digit,
  bases: indicesOf(bases).map((line) => view.firstLine + line),
  covers: indicesOf(covers).map((line) => FIRST_COLUMN - view.firstLine + line),
  cells: cellsWhere(view, bases, covers),
  fins: cellsWhere(view, bases, ~covers),
});

export function* fish(sheet: Sheet, size: Size): Iterable<Step<Fish>> {
  for (const view of sheet.surveyed(viewsOf)) {
    for (const { chosen, union } of selections(view.places, size)) {
      const others = linesReaching(view, 0o777 & ~chosen, union);
      if (!others || countOf(union) < size) continue;
      const eliminations = sheet.candidatesIn(cellsWhere(view, others, union), bitOf(view.digit));
      yield removal(NAMES[size], RATINGS[size], eliminations, evidenceOf(view, chosen, union));
    }
  }
}

/** Fish whose stray places, the fins, all lie in one box. Sashimi ones need the fins to be fish. */
function finnedFishOf(sheet: Sheet, size: Size): Step<Fish>[] {
  const steps: Step<Fish>[] = [];
  for (const view of sheet.surveyed(viewsOf)) {
    // One cover runs through the fins' box, which leaves it two lines for fins.
    for (const { chosen: bases, union } of selections(view.places, size, size + 2)) {
      if (countOf(union) <= size) continue;
      for (const strays of STRAYS[countOf(union) - size - 1]) {
        if (strays & ~union) continue;
        const finLines = linesReaching(view, bases, strays);
        const band = chuteOf(finLines);
        if (finLines & ~band) continue;
        const covers = union & ~strays;
        const throughBox = covers & chuteOf(strays);
        const others = linesReaching(view, band & ~bases, throughBox);
        if (!others || linesReaching(view, bases, covers) !== bases) continue;
        const thin = indicesOf(bases).some((line) => countOf(view.places[line] & covers) === 1);
        steps.push(
          removal(
            `${thin ? 'sashimi' : 'finned'}-${NAMES[size]}`,
            FINNED_RATINGS[size],
            sheet.candidatesIn(cellsWhere(view, others, throughBox), bitOf(view.digit)),
            evidenceOf(view, bases, covers),
          ),
        );
      }
    }
  }
  return steps;
}

/** One search for each size finds both kinds. */
const FINNED_SURVEYS = {
  2: (sheet: Sheet) => finnedFishOf(sheet, 2),
  3: (sheet: Sheet) => finnedFishOf(sheet, 3),
  4: (sheet: Sheet) => finnedFishOf(sheet, 4),
};

export const finnedFish = (sheet: Sheet, size: Size, kind: 'finned' | 'sashimi'): Step<Fish>[] =>
  sheet.surveyed(FINNED_SURVEYS[size]).filter(({ technique }) => technique.startsWith(kind));

const chuteOf = (lines: number): number => CHUTES[lines & 0o007 ? 0 : lines & 0o070 ? 1 : 2];

const inEachChute = (...patterns: number[]): number[] =>
  [0, 3, 6].flatMap((shift) => patterns.map((pattern) => pattern << shift));

/** By their number less one, the sets of lines across that fins can lie in. */
const STRAYS = [inEachChute(0b001, 0b010, 0b100), inEachChute(0b011, 0b101, 0b110)];
