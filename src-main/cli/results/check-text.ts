import { recordOf, recordRulesOf } from '../../../src-shared/formats/record-line.ts';
import { cellName, type Candidate, type Cell } from '../../../src-shared/puzzle/cells.ts';
import type { Fix } from '../../../src-shared/puzzle/fix.ts';
import { filledCount, type Grid } from '../../../src-shared/puzzle/grid.ts';
import type { Layout } from '../../../src-shared/puzzle/layout.ts';
import { isClassic } from '../../../src-shared/puzzle/rules.ts';
import type { Status } from '../../../src-shared/puzzle/verdict.ts';
import { counted } from '../../../src-shared/text/wording.ts';
import { cellList, jsonLine, namedCandidate, paint, wrapped, type View } from '../output/view.ts';
import { drawnGrid } from './drawn-grid.ts';
import { fixText } from './fix-text.ts';
import { lookalikeQuestion, verdictLine, verdictSentence, type Lookalike } from './verdict-text.ts';

export interface AttemptResult {
  readonly entries: Grid;
  readonly wrong: readonly Cell[];
  readonly empty: number;
}

export interface CheckResult {
  readonly layout: Layout;
  readonly givens: Grid;
  readonly status: Status;
  readonly conflicts: readonly Cell[];
  readonly fixes: readonly Fix[];
  readonly looksLike: readonly Lookalike[];
  readonly attempt?: AttemptResult;
}

/** People get a short list; `--json` has them all. */
const SHOWN = 6;

/** The fix as a change to one cell, if it is one. Digit 0 removes the clue. */
function suspectsIn(fix: Fix): Candidate[] {
  if (fix.kind === 'extra') return [{ cell: fix.cell, digit: 0 }];
  return fix.kind === 'wrong' || fix.kind === 'missed' ? [fix] : [];
}

function attemptText({ layout, status }: CheckResult, { wrong, empty }: AttemptResult): string {
  const left = empty > 0 ? `, with ${counted(empty, 'cell')} still empty` : '';
  if (wrong.length > 0)
    return `${counted(wrong.length, 'mistake')}, in ${cellList(layout, wrong)}${left}.`;
  if (status !== 'unique') return `The attempt adds no repeats${left}.`;
  return empty > 0 ? `Right so far${left}.` : 'Solved: every digit is right.';
}

function asJson(result: CheckResult): string {
  const { layout, givens, status, conflicts, fixes, looksLike, attempt } = result;
  const named = (cell: Cell): string => cellName(layout, cell);
  return jsonLine({
    ...recordOf(givens, layout.rules),
    status,
    conflicts: conflicts.map(named),
    suspects: fixes.flatMap(suspectsIn).map((one) => namedCandidate(layout, one)),
    moves: fixes
      .filter((fix) => fix.kind === 'moved')
      .map(({ from, to, digit }) => ({ from: named(from), to: named(to), digit })),
    fixes: fixes.map((fix) => ({
      kind: fix.kind,
      puzzle: fix.puzzle,
      ...(layout.rules.cages?.length && {
        rules: recordRulesOf('rules' in fix ? fix.rules : layout.rules),
      }),
      compare: fix.compare.map(named),
      ...(fix.retype.length > 0 && { retype: fix.retype.map(named) }),
    })),
    looksLike,
    ...(attempt && {
      wrong: attempt.wrong.map(named),
      empty: attempt.empty,
    }),
  });
}

function asLine(result: CheckResult): string {
  const { layout, givens, status, conflicts, attempt } = result;
  const [likeliest] = result.fixes;
  const sentences = [
    lookalikeQuestion(result.looksLike),
    verdictSentence(givens, status, layout.rules),
    conflicts.length > 0 && `Repeats: ${cellList(layout, conflicts)}.`,
    likeliest && `Most likely fix: ${fixText(result, likeliest)}.`,
    attempt && attemptText(result, attempt),
  ];
  return `${status}\t${sentences.filter(Boolean).join(' ')}\n`;
}

function fixList(result: CheckResult): string {
  const shown = result.fixes.slice(0, SHOWN).map((fix) => fixText(result, fix));
  if (shown.length === 0) {
    const clues = filledCount(result.givens);
    return clues < 17 && isClassic(result.layout.rules)
      ? `It has ${counted(clues, 'clue')}, and it takes at least 17 to have one solution.\n`
      : 'No single change gives it exactly one solution.\n';
  }
  const more = result.fixes.length - shown.length;
  const lines = more > 0 ? [...shown, `and ${more} more, which --json lists`] : shown;
  const opening =
    'Each of these would fix it, but may give another puzzle. Compare with your paper:';
  return `${opening}\n${lines.map((line) => `  ${line}\n`).join('')}`;
}

function asDrawing(view: View, result: CheckResult): string {
  const { layout, givens, status, conflicts, attempt } = result;
  const marked = [...conflicts, ...(attempt?.wrong ?? [])];
  const tone = attempt?.wrong.length ? 'bad' : 'good';
  return [
    drawnGrid(view, { givens, rules: layout.rules, entries: attempt?.entries, marked }),
    wrapped(lookalikeQuestion(result.looksLike)),
    verdictLine(view, givens, status, layout.rules),
    conflicts.length > 0 ? wrapped(`Repeats: ${cellList(layout, conflicts)}.`) : '',
    status === 'unique' ? '' : fixList(result),
    attempt ? `${paint(view, tone, wrapped(attemptText(result, attempt)).trimEnd())}\n` : '',
    '\n',
  ].join('');
}

/** No form shows the solution. */
export function checkText(view: View, result: CheckResult): string {
  if (view.form === 'drawn') return asDrawing(view, result);
  return view.form === 'json' ? asJson(result) : asLine(result);
}
