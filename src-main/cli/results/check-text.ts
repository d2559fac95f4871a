import type { Move, Typos } from '../../../src-shared/classic/solver/typos.ts';
import type { Candidate, Cell } from '../../../src-shared/puzzle/cells.ts';
import { filledCount, gridStringOf, type Grid } from '../../../src-shared/puzzle/grid.ts';
import { cellName, CLASSIC } from '../../../src-shared/puzzle/layout.ts';
import type { Status } from '../../../src-shared/puzzle/verdict.ts';
import { counted } from '../../../src-shared/text/wording.ts';
import { listed } from '../output/english.ts';
import { jsonLine, namedCandidate, paint, wrapped, type View } from '../output/view.ts';
import { drawnGrid } from './drawn-grid.ts';
import { verdictLine, verdictSentence } from './verdict-text.ts';

export interface AttemptResult {
  readonly entries: Grid;
  readonly wrong: readonly Cell[];
  readonly empty: number;
}

export interface CheckResult extends Typos {
  readonly givens: Grid;
  readonly status: Status;
  readonly conflicts: readonly Cell[];
  readonly attempt?: AttemptResult;
}

/** People get a short list; `--json` has them all. */
const SHOWN = 6;

const cellList = (cells: readonly Cell[]): string =>
  listed(cells.map((cell) => cellName(CLASSIC, cell)));

function changeText(givens: Grid, { cell, digit }: Candidate): string {
  if (digit === 0) return `remove the ${givens[cell]} in ${cellName(CLASSIC, cell)}`;
  if (givens[cell] === 0) return `add ${digit} in ${cellName(CLASSIC, cell)}`;
  return `change ${cellName(CLASSIC, cell)} from ${givens[cell]} to ${digit}`;
}

const moveText = ({ from, to, digit }: Move): string =>
  `move the ${digit} from ${cellName(CLASSIC, from)} to ${cellName(CLASSIC, to)}`;

const fixes = ({ givens, ranked }: CheckResult): string[] =>
  ranked
    .slice(0, SHOWN)
    .map((typo) => ('from' in typo ? moveText(typo) : changeText(givens, typo)));

function attemptText({ wrong, empty }: AttemptResult, status: Status): string {
  const left = empty > 0 ? `, with ${counted(empty, 'cell')} still empty` : '';
  if (wrong.length > 0) return `${counted(wrong.length, 'mistake')}, in ${cellList(wrong)}${left}.`;
  if (status !== 'unique') return `The attempt adds no repeats${left}.`;
  return empty > 0 ? `Right so far${left}.` : 'Solved: every digit is right.';
}

function asJson({ givens, status, conflicts, suspects, moves, attempt }: CheckResult): string {
  return jsonLine({
    puzzle: gridStringOf(givens),
    status,
    conflicts: conflicts.map((cell) => cellName(CLASSIC, cell)),
    suspects: suspects.map(namedCandidate),
    moves: moves.map(({ from, to, digit }) => ({
      from: cellName(CLASSIC, from),
      to: cellName(CLASSIC, to),
      digit,
    })),
    ...(attempt && {
      wrong: attempt.wrong.map((cell) => cellName(CLASSIC, cell)),
      empty: attempt.empty,
    }),
  });
}

function asLine(result: CheckResult): string {
  const { givens, status, conflicts, attempt } = result;
  const [likeliest] = fixes(result);
  const sentences = [
    verdictSentence(givens, status),
    conflicts.length > 0 && `Repeats: ${cellList(conflicts)}.`,
    likeliest && `Likeliest remedy: ${likeliest}.`,
    attempt && attemptText(attempt, status),
  ];
  return `${status}\t${sentences.filter(Boolean).join(' ')}\n`;
}

function fixList(result: CheckResult): string {
  const shown = fixes(result);
  if (shown.length === 0) {
    const clues = filledCount(result.givens);
    return clues < 17
      ? `It has ${counted(clues, 'clue')}, and a proper puzzle needs at least 17.\n`
      : 'No single change makes it a proper puzzle.\n';
  }
  const more = result.ranked.length - shown.length;
  const lines = more > 0 ? [...shown, `and ${more} more, which --json lists`] : shown;
  const opening = 'Each of these would make it a proper puzzle. Compare them with your paper:';
  return `${opening}\n${lines.map((line) => `  ${line}\n`).join('')}`;
}

function asDrawing(view: View, result: CheckResult): string {
  const { givens, status, conflicts, attempt } = result;
  const marked = [...conflicts, ...(attempt?.wrong ?? [])];
  const tone = attempt?.wrong.length ? 'bad' : 'good';
  return [
    drawnGrid(view, { givens, entries: attempt?.entries, marked }),
    verdictLine(view, givens, status),
    conflicts.length > 0 ? wrapped(`Repeats: ${cellList(conflicts)}.`) : '',
    status === 'unique' ? '' : fixList(result),
    attempt ? `${paint(view, tone, wrapped(attemptText(attempt, status)).trimEnd())}\n` : '',
    '\n',
  ].join('');
}

/** No form shows the solution. */
export function checkText(view: View, result: CheckResult): string {
  if (view.form === 'drawn') return asDrawing(view, result);
  return view.form === 'json' ? asJson(result) : asLine(result);
}
