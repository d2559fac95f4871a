import type { Shift } from '../../../src-shared/classic/solver/shifts.ts';
import type { Faulty } from '../../../src-shared/ipc/solve.ts';
import type { Candidate, Cell } from '../../../src-shared/puzzle/cells.ts';
import { digitAt, type GridString } from '../../../src-shared/puzzle/grid.ts';
import type { Layout } from '../../../src-shared/puzzle/layout.ts';
import { cellText } from '../../../src-shared/text/places.ts';
import { capitalised } from '../../../src-shared/text/wording.ts';

/** One way to fix the clues, for the user to weigh against their paper. */
export interface Fix {
  readonly where: string;
  readonly what: string;
  readonly action: string;
  /** The cells to compare with the paper. */
  readonly marked: readonly Cell[];
  readonly changes: readonly Candidate[];
}

const SINGLES_BEFORE_SHIFTS = 3;

/** The word for a move of this many places in reading order, if it is to a neighbour. */
const directionOf = ({ size }: Layout, by: number): string | undefined =>
  ({ [-size]: 'up', [size]: 'down', [-1]: 'left', [1]: 'right' })[by];

function changeFix(layout: Layout, givens: GridString, { cell, digit }: Candidate): Fix {
  const typed = digitAt(givens, cell);
  const [what, action] = !digit
    ? [`is the ${typed} extra?`, 'Remove']
    : typed
      ? [`${typed} → ${digit}`, `Use ${digit}`]
      : [`a missed ${digit}?`, `Add ${digit}`];
  const where = capitalised(cellText(layout, cell));
  return { where, what, action, marked: [cell], changes: [{ cell, digit }] };
}

function moveFix(layout: Layout, { from, to, digit }: Faulty['moves'][number]): Fix {
  const direction = directionOf(layout, to - from);
  return {
    where: capitalised(cellText(layout, from)),
    what: `${digit} ${direction ? `one cell ${direction}` : `in ${cellText(layout, to)}`}?`,
    action: 'Move',
    marked: [from, to],
    changes: [
      { cell: from, digit: 0 },
      { cell: to, digit },
    ],
  };
}

function shiftFix(layout: Layout, givens: GridString, { from, clues, by, meant }: Shift): Fix {
  return {
    where: `From ${cellText(layout, from)}`,
    what: `shift ${clues} clues ${directionOf(layout, by)}?`,
    action: 'Shift',
    marked: [from],
    changes: layout.cells
      .filter((cell) => meant[cell] !== givens[cell])
      .map((cell) => ({
        cell,
        digit: digitAt(meant, cell),
      })),
  };
}

/** Every way to fix the clues, likeliest first. */
export function fixesOf(layout: Layout, givens: GridString, { ranked, shifts }: Faulty): Fix[] {
  const single = ranked.map((typo) =>
    'from' in typo ? moveFix(layout, typo) : changeFix(layout, givens, typo),
  );
  const shifted = shifts
    .filter((shift) => shift.isProper || single.length === 0)
    .map((shift) => shiftFix(layout, givens, shift));
  return single.toSpliced(SINGLES_BEFORE_SHIFTS, 0, ...shifted);
}
