import { engineFor } from '../../../src-shared/engines.ts';
import { digitsIn } from '../../../src-shared/formats/position.ts';
import type { Reading, ReadPuzzle } from '../../../src-shared/formats/reading.ts';
import type { Cell } from '../../../src-shared/puzzle/cells.ts';
import { repeatedCells, type Grid } from '../../../src-shared/puzzle/grid.ts';
import type { Layout } from '../../../src-shared/puzzle/layout.ts';
import { CLASSIC_RULES } from '../../../src-shared/puzzle/rules.ts';
import type { Verdict } from '../../../src-shared/puzzle/verdict.ts';
import { counted } from '../../../src-shared/text/wording.ts';
import { looksLike } from '../../../src-shared/variants/looks-like.ts';
import { readingsIn } from '../input/readings.ts';
import { sourcesOf } from '../input/sources.ts';
import type { VariantOptions } from '../input/variant.ts';
import { IMPROPER, raiseExitStatus } from '../output/exit-status.ts';
import { printError, print } from '../output/print.ts';
import { startProgress } from '../output/progress.ts';
import { usageError } from '../output/usage-error.ts';
import { viewOf, type ViewOptions } from '../output/view.ts';
import { checkText, type CheckResult, type AttemptResult } from '../results/check-text.ts';
import { ifSettled } from '../results/unsettled.ts';

interface Options extends ViewOptions, VariantOptions {
  readonly attempt?: string;
}

/** An attempt may leave the clues out. With no one solution to go by, only repeats are wrong. */
function checkAttempt(
  layout: Layout,
  givens: Grid,
  verdict: Verdict,
  attempt: Grid,
): AttemptResult {
  const board = givens.map((given, cell) => given || attempt[cell]);
  const repeats = repeatedCells(layout, board);
  const isWrong = (cell: Cell): boolean => {
    if (givens[cell]) return attempt[cell] !== givens[cell];
    if (verdict.status === 'unique') return attempt[cell] !== verdict.solution[cell];
    return repeats.includes(cell);
  };
  return {
    entries: attempt,
    wrong: layout.cells.filter((cell) => attempt[cell] !== 0 && isWrong(cell)),
    empty: layout.cells.filter((cell) => board[cell] === 0).length,
  };
}

async function check({ givens, rules }: ReadPuzzle, attempt?: Grid): Promise<CheckResult> {
  const engine = engineFor(rules ?? CLASSIC_RULES);
  const { layout } = engine;
  const verdict = engine.verdictOf(givens);
  return {
    layout,
    givens,
    status: verdict.status,
    conflicts: verdict.status === 'conflict' ? verdict.cells : [],
    fixes:
      verdict.status === 'unique' ? [] : (await engine.loadDiagnosis()).findTypos(givens).fixes,
    looksLike: verdict.status === 'multiple' && !rules ? looksLike(givens) : [],
    attempt: attempt && checkAttempt(layout, givens, verdict, attempt),
  };
}

export async function run(inputs: readonly string[], options: Options): Promise<void> {
  if (options.attempt === '-' && (inputs.length === 0 || inputs.includes('-'))) {
    throw usageError('The puzzle and the attempt cannot both be on standard input.');
  }
  const view = viewOf(options);
  const sources = sourcesOf(inputs, options);
  const attempts = options.attempt === undefined ? null : readingsIn(sourcesOf([options.attempt]));
  const progress = startProgress();
  const count = { puzzles: 0, attempts: 0 };
  const nextAttempt = async (): Promise<Reading | undefined> => {
    const next = await attempts?.next();
    if (!next || next.done) return undefined;
    count.attempts++;
    return next.value;
  };

  // A bad line keeps its place on either side, so that the pairs after it still match.
  for await (const reading of readingsIn(sources)) {
    count.puzzles++;
    const attempt = await nextAttempt();
    if (reading.kind !== 'puzzle') continue;
    const digits = attempt?.kind === 'puzzle' ? digitsIn(attempt) : undefined;
    const fits = digits?.length === reading.givens.length;
    if (digits && !fits) {
      const [given, needed] = [digits, reading.givens].map(({ length }) => Math.sqrt(length));
      printError(
        `Attempt ${count.attempts} is ${given}×${given}, but its puzzle is ${needed}×${needed}.`,
      );
    }
    const result = await ifSettled(view, reading, check(reading, fits ? digits : undefined));
    if (result) {
      if (result.status !== 'unique' || result.attempt?.wrong.length) raiseExitStatus(IMPROPER);
      await print(checkText(view, result));
    }
    progress.advance(1, reading.share);
  }

  while (await nextAttempt());
  if (count.attempts > 0 && count.puzzles > 0 && count.attempts !== count.puzzles) {
    const found = `${counted(count.puzzles, 'puzzle')} and ${counted(count.attempts, 'attempt')}`;
    printError(`Each puzzle needs one attempt, in the same order, but there are ${found}.`);
  }
  progress.finish();
}
