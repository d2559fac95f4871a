import { CLASSIC_ENGINE } from '../../../src-shared/classic/engine.ts';
import { lineOf, recordOf } from '../../../src-shared/formats/record-line.ts';
import { gridStringOf, type Grid } from '../../../src-shared/puzzle/grid.ts';
import type { Rules } from '../../../src-shared/puzzle/rules.ts';
import type { Verdict } from '../../../src-shared/puzzle/verdict.ts';
import { looksLike } from '../../../src-shared/variants/looks-like.ts';
import { jsonLine, wrapped, type View } from '../output/view.ts';
import { batchResultOf, type BatchResult, type PuzzleResult } from '../parallel/job.ts';
import { drawnGrid } from './drawn-grid.ts';
import { unsettledText } from './unsettled.ts';
import { lookalikeQuestion, verdictLine } from './verdict-text.ts';

function drawn(view: View, givens: Grid, verdict: Verdict, rules?: Rules): PuzzleResult {
  const line = verdictLine(view, givens, verdict.status, rules);
  if (verdict.status === 'unique') {
    return { text: `${drawnGrid(view, { givens, rules, entries: verdict.solution })}${line}\n` };
  }
  if (verdict.status === 'multiple') {
    const [entries, other] = verdict.solutions;
    const marked = [...entries.keys()].filter((cell) => entries[cell] !== other[cell]);
    const question = wrapped(lookalikeQuestion(rules ? [] : looksLike(givens)));
    const note = 'This is one of them. Another differs in the cells in square brackets.\n';
    return {
      text: `${drawnGrid(view, { givens, rules, entries, marked })}${question}${line}${note}\n`,
      improper: true,
    };
  }
  const marked = verdict.status === 'conflict' ? verdict.cells : [];
  const advice = `To find a mistyped ${rules?.cages?.length ? 'cage' : 'clue'}, use nonet check.\n`;
  return {
    text: `${drawnGrid(view, { givens, rules, marked })}${line}${advice}\n`,
    improper: true,
  };
}

function asRecord(view: View, givens: Grid, verdict: Verdict, rules: Rules): PuzzleResult {
  const { status } = verdict;
  const solution = status === 'unique' ? verdict.solution : undefined;
  const text =
    view.form === 'json'
      ? jsonLine({
          ...recordOf(givens, rules),
          status,
          solution: solution && gridStringOf(solution),
        })
      : `${solution ? lineOf(solution, rules) : status}\n`;
  return { text, improper: !solution };
}

/** What `solve` says of some puzzles. Classic ones that are not drawn go in bulk, by `solvedText`. */
export async function solvedEach(
  view: View,
  grids: readonly Grid[],
  rules?: Rules,
): Promise<BatchResult> {
  const engine = rules
    ? (await import('../../../src-shared/engines.ts')).engineFor(rules)
    : CLASSIC_ENGINE;
  const resultOf = (givens: Grid): PuzzleResult =>
    rules && view.form !== 'drawn'
      ? asRecord(view, givens, engine.verdictOf(givens), rules)
      : drawn(view, givens, engine.verdictOf(givens), rules);
  return batchResultOf(grids, resultOf, (givens) => unsettledText(view, givens, rules));
}
