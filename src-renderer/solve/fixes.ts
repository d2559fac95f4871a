import { cellWords, type Candidate } from '../../src-shared/grid/cells.ts';
import type { Line } from '../../src-shared/grid/grid.ts';
import type { Faulty } from '../../src-shared/ipc/solve.ts';
import { capitalised } from '../../src-shared/wording.ts';
import { digitAt } from './editing.ts';

/** One way to mend the clues, for the user to weigh against their paper. */
export interface Fix {
  readonly where: string;
  readonly what: string;
  readonly action: string;
  readonly changes: readonly Candidate[];
}

const SHORT_LIST = 4;
const DIRECTIONS = new Map([
  [-9, 'up'],
  [9, 'down'],
  [-1, 'left'],
  [1, 'right'],
]);

function changeFix(givens: Line, { cell, digit }: Candidate): Fix {
  const typed = digitAt(givens, cell);
  const [what, action] = !digit
    ? [`is the ${typed} extra?`, 'Remove']
    : typed
      ? [`${typed} → ${digit}`, `Use ${digit}`]
      : [`a missed ${digit}?`, `Add ${digit}`];
  return { where: capitalised(cellWords(cell)), what, action, changes: [{ cell, digit }] };
}

function moveFix({ from, to, digit }: Faulty['moves'][number]): Fix {
  const direction = DIRECTIONS.get(to - from);
  return {
    where: capitalised(cellWords(from)),
    what: `${digit} ${direction ? `one cell ${direction}` : `in ${cellWords(to)}`}?`,
    action: 'Move',
    changes: [
      { cell: from, digit: 0 },
      { cell: to, digit },
    ],
  };
}

export function shortListOf(givens: Line, { ranked }: Faulty): Fix[] {
  return ranked
    .slice(0, SHORT_LIST)
    .map((typo) => ('from' in typo ? moveFix(typo) : changeFix(givens, typo)));
}
