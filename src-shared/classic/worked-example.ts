import { usesOf } from '../logic/explain.ts';
import { digitsOf, maskOf } from '../puzzle/candidates.ts';
import type { Digit } from '../puzzle/cells.ts';
import type { Practice } from '../puzzle/engine.ts';
import { CLASSIC } from '../puzzle/layout.ts';
import type { Step } from '../puzzle/step.ts';
import { cellAt, CELLS, columnOf, DIGITS, rowOf } from './cells.ts';
import { transformed } from './transform.ts';

const digitsIn = (items: readonly { digit: Digit }[]): Digit[] => items.map(({ digit }) => digit);

/** The digits that the technique's lesson calls 1, 2, 3 and 4. */
function namedDigits({ technique, evidence, eliminations }: Step): readonly Digit[] {
  const removed = digitsIn(eliminations);
  switch (evidence.kind) {
    case 'naked-subset':
    case 'hidden-subset':
      return evidence.digits;
    case 'wing':
      return [...digitsIn(evidence.pincers), evidence.digit];
    case 'rectangle': {
      const { confined, pair, candidates } = evidence;
      return [confined?.digit ?? pair[0], ...pair, ...digitsIn(candidates)];
    }
    case 'chain': {
      const { from, to } = evidence.links[0];
      if (technique === 'w-wing') return digitsIn([to, from]);
      return technique === 'xy-chain' ? digitsIn([from, to]) : [];
    }
    case 'almost-locked':
      return [...evidence.joints, ...removed];
    case 'sue-de-coq':
      return [...evidence.line.digits, ...evidence.box.digits];
    default:
      return [];
  }
}

/** Whether the pattern lies the other way from the one in its lesson. */
function isSideways({ technique, evidence }: Step): boolean {
  const isColumn = (house: number): boolean => CLASSIC.kindOf(house) === 'column';
  switch (evidence.kind) {
    case 'intersection':
      return isColumn(evidence.base) || isColumn(evidence.cover);
    case 'naked-subset':
    case 'hidden-subset':
      return isColumn(evidence.house);
    case 'fish':
      return isColumn(evidence.bases[0]);
    case 'sue-de-coq':
      return isColumn(evidence.line.house);
    case 'chain':
      return technique === 'skyscraper' && !isColumn(evidence.links[0].house ?? 0);
    default:
      return false;
  }
}

/** The same position, turned and renumbered so that it shows what its lesson's words describe. */
export function workedExample(practice: Practice): Practice {
  const { givens, position, step } = practice;
  const named = namedDigits(step);
  const sideways = isSideways(step);
  if (named.length === 0 && !sideways) return practice;
  const order = [...new Set([...named, ...DIGITS])];
  const transform = {
    cells: CELLS.map((cell) => (sideways ? cellAt(columnOf(cell), rowOf(cell)) : cell)),
    digits: [0, ...DIGITS.map((digit) => order.indexOf(digit) + 1)],
  };
  const candidates = new Uint16Array(CELLS.length);
  for (const cell of CELLS) {
    const digits = digitsOf(position.candidates[cell]).map((digit) => transform.digits[digit]);
    candidates[transform.cells[cell]] = maskOf(digits);
  }
  const turned = { ...position, grid: transformed(position.grid, transform), candidates };
  const same = usesOf(CLASSIC, turned, step.technique).find((use) =>
    step.eliminations.every(({ cell, digit }) =>
      use.eliminations.some(
        (one) => one.cell === transform.cells[cell] && one.digit === transform.digits[digit],
      ),
    ),
  );
  return same
    ? { ...practice, givens: transformed(givens, transform), position: turned, step: same }
    : practice;
}
