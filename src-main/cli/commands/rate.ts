import { engineFor } from '../../../src-shared/engines.ts';
import { lineOf, recordOf } from '../../../src-shared/formats/record-line.ts';
import type { Rating } from '../../../src-shared/puzzle/engine.ts';
import { gridStringOf, type Grid, type GridString } from '../../../src-shared/puzzle/grid.ts';
import { CLASSIC_RULES, type Rules } from '../../../src-shared/puzzle/rules.ts';
import type { TechniqueId } from '../../../src-shared/puzzle/techniques.ts';
import type { Status } from '../../../src-shared/puzzle/verdict.ts';
import { technique as NAMES } from '../../../src-shared/text/en/technique.ts';
import { capitalised } from '../../../src-shared/text/wording.ts';
import { gridsOf, type GridBatch } from '../input/readings.ts';
import { sourcesOf } from '../input/sources.ts';
import type { VariantOptions } from '../input/variant.ts';
import { jsonLine, paint, type View } from '../output/view.ts';
import { batchResultOf, type Work, type PuzzleResult } from '../parallel/job.ts';
import type { ParallelOptions } from '../parallel/print-all.ts';
import { drawnGrid } from '../results/drawn-grid.ts';
import { unsettledText } from '../results/unsettled.ts';
import { verdictLine } from '../results/verdict-text.ts';
import { printForEachPuzzle } from './each-puzzle.ts';

interface Subject {
  readonly givens: Grid;
  readonly rules?: Rules;
  readonly name: string | null;
}

interface RatedPuzzle extends Rating {
  readonly hardest: TechniqueId | null;
  readonly solution: GridString;
}

const UNGRADED = { level: null, rating: null, hardest: null, ratedBy: null, solution: null };

function unrated(view: View, { givens, rules, name }: Subject, status: Status): string {
  if (view.form === 'lines') return `${lineOf(givens, rules)}\t${status}\t-\t-\n`;
  if (view.form === 'drawn') {
    return `${drawnGrid(view, { givens, rules })}${verdictLine(view, givens, status, rules)}\n`;
  }
  return jsonLine({ ...recordOf(givens, rules), ...UNGRADED, status, name });
}

function gradeSentence({ rating, hardest, ratedBy }: RatedPuzzle): string {
  if (rating === null) return "It is too hard to rate: Nonet's techniques do not finish it.";
  if (!hardest || !ratedBy) return 'It is already complete.';
  const nameOf = (id: TechniqueId): string => NAMES[`technique.${id}`];
  const basis =
    ratedBy === hardest
      ? ''
      : `\nThat program tries techniques in another order, and its hardest step is ${nameOf(ratedBy)}.`;
  return `Hardest step: ${nameOf(hardest)}.\nRated ${rating.toFixed(1)} on Sudoku Explainer's scale.${basis}`;
}

function rated(view: View, { givens, rules, name }: Subject, graded: RatedPuzzle): string {
  const { level, rating, hardest, ratedBy, solution } = graded;
  if (view.form === 'json') {
    return jsonLine({
      ...recordOf(givens, rules),
      level,
      rating,
      hardest,
      ratedBy,
      name,
      solution,
    });
  }
  if (view.form === 'lines') {
    return `${lineOf(givens, rules)}\t${level}\t${rating?.toFixed(1) ?? '-'}\t${hardest ?? '-'}\n`;
  }
  const heading = paint(view, 'strong', `${capitalised(level)}.`);
  return `${drawnGrid(view, { givens, rules })}${heading} ${gradeSentence(graded)}\n\n`;
}

export async function loadWork(view: View): Promise<Work<GridBatch>> {
  // Loaded now, or the first batch's time would count it and the next batches be too small.
  await engineFor(CLASSIC_RULES).loadLogic();
  return async (batch) => {
    const { rules, names } = batch;
    const engine = engineFor(rules ?? CLASSIC_RULES);
    const logic = await engine.loadLogic();
    return batchResultOf(
      gridsOf(batch),
      (givens, index): PuzzleResult => {
        const subject = { givens, rules, name: names?.[index] ?? null };
        const verdict = engine.verdictOf(givens);
        if (verdict.status !== 'unique') {
          return { text: unrated(view, subject, verdict.status), improper: true };
        }
        const rating = logic.rate(givens);
        const hardest = rating.rating === null ? null : logic.hardestIn(givens);
        const solution = gridStringOf(verdict.solution);
        return { text: rated(view, subject, { ...rating, hardest, solution }) };
      },
      (givens) => unsettledText(view, givens, rules),
    );
  };
}

export function run(
  inputs: readonly string[],
  options: ParallelOptions & VariantOptions,
): Promise<void> {
  const job = { name: 'rate', loadWork, leastMs: 0.3 } as const;
  return printForEachPuzzle(job, sourcesOf(inputs, options), options);
}
