import { CELLS, cellWords } from '../../../src-shared/classic/cells.ts';
import type { Slide } from '../../../src-shared/classic/solver/slides.ts';
import type { Faulty } from '../../../src-shared/ipc/solve.ts';
import type { Candidate, Cell } from '../../../src-shared/puzzle/cells.ts';
import type { GridString } from '../../../src-shared/puzzle/grid.ts';
import { capitalised } from '../../../src-shared/wording.ts';
import { digitAt } from './editing.ts';

/** One way to mend the clues, for the user to weigh against their paper. */
export interface Fix {
  readonly where: string;
  readonly what: string;
  readonly action: string;
  /** The cells to compare with the paper. */
  readonly marked: readonly Cell[];
  readonly changes: readonly Candidate[];
}

const SINGLES_BEFORE_SLIDES = 3;
const DIRECTIONS = new Map([
  [-9, 'up'],
  [9, 'down'],
  [-1, 'left'],
  [1, 'right'],
]);

function changeFix(givens: GridString, { cell, digit }: Candidate): Fix {
  const typed = digitAt(givens, cell);
  const [what, action] = !digit
    ? [`is the ${typed} extra?`, 'Remove']
    : typed
      ? [`${typed} → ${digit}`, `Use ${digit}`]
      : [`a missed ${digit}?`, `Add ${digit}`];
  const where = capitalised(cellWords(cell));
  return { where, what, action, marked: [cell], changes: [{ cell, digit }] };
}

function moveFix({ from, to, digit }: Faulty['moves'][number]): Fix {
  const direction = DIRECTIONS.get(to - from);
  return {
    where: capitalised(cellWords(from)),
    what: `${digit} ${direction ? `one cell ${direction}` : `in ${cellWords(to)}`}?`,
    action: 'Move',
    marked: [from, to],
    changes: [
      { cell: from, digit: 0 },
      { cell: to, digit },
    ],
  };
}

function slideFix(givens: GridString, { from, clues, by, meant }: Slide): Fix {
  return {
    where: `From ${cellWords(from)}`,
    what: `shift ${clues} clues ${DIRECTIONS.get(by)}?`,
    action: 'Shift',
    marked: [from],
    changes: CELLS.filter((cell) => meant[cell] !== givens[cell]).map((cell) => ({
      cell,
      digit: digitAt(meant, cell),
    })),
  };
}

/** Every way to mend the clues, likeliest first. */
export function fixesOf(givens: GridString, { ranked, slides }: Faulty): Fix[] {
  const single = ranked.map((typo) => ('from' in typo ? moveFix(typo) : changeFix(givens, typo)));
  const slid = slides
    .filter((slide) => slide.isProper || single.length === 0)
    .map((slide) => slideFix(givens, slide));
  return single.toSpliced(SINGLES_BEFORE_SLIDES, 0, ...slid);
}
