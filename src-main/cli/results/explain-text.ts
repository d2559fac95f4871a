import { recordOf } from '../../../src-shared/formats/record-line.ts';
import { cellName, symbolOf } from '../../../src-shared/puzzle/cells.ts';
import type { Explanation } from '../../../src-shared/puzzle/engine.ts';
import type { Grid } from '../../../src-shared/puzzle/grid.ts';
import type { Layout } from '../../../src-shared/puzzle/layout.ts';
import type { Step } from '../../../src-shared/puzzle/step.ts';
import type { TechniqueId } from '../../../src-shared/puzzle/techniques.ts';
import type { Status } from '../../../src-shared/puzzle/verdict.ts';
import { reasoningOf } from '../../../src-shared/text/hints/reasoning.ts';
import { t } from '../../../src-shared/text/index.ts';
import { counted } from '../../../src-shared/text/wording.ts';
import { jsonLine, namedCandidate, paint, wrapped, type View } from '../output/view.ts';
import { drawnGrid } from './drawn-grid.ts';

export interface ExplainResult extends Explanation {
  readonly layout: Layout;
  readonly givens: Grid;
  /** The digits that the steps start from. */
  readonly grid: Grid;
  readonly status: Status;
  /** Set when the steps are this technique's uses, none of them applied. */
  readonly technique?: TechniqueId;
  /** What is wrong with the puzzle or the position. */
  readonly fault?: string;
}

const STEP_INDENT = ' '.repeat(5);

/** `r1c2=3` places a digit and `r1c2-3` removes a candidate. */
const effectsOf = (layout: Layout, { placements, eliminations }: Step): string =>
  [
    ...placements.map(({ cell, digit }) => `${cellName(layout, cell)}=${symbolOf(digit)}`),
    ...eliminations.map(({ cell, digit }) => `${cellName(layout, cell)}-${symbolOf(digit)}`),
  ].join(' ');

function asJson({ layout, givens, solved, steps, status, fault }: ExplainResult): string {
  return jsonLine({
    ...recordOf(givens, layout.rules),
    solved,
    steps: steps.map((step) => ({
      technique: step.technique,
      placements: step.placements.map((one) => namedCandidate(layout, one)),
      eliminations: step.eliminations.map((one) => namedCandidate(layout, one)),
      text: reasoningOf(layout, step).join(' '),
    })),
    ...(fault && { status, fault }),
  });
}

function ending({ technique, steps, solved }: ExplainResult): string {
  if (technique) return `${t(`technique.${technique}`)}: ${counted(steps.length, 'use')} here.`;
  const taken = counted(steps.length, 'step');
  return solved ? `Solved in ${taken}.` : `Stuck after ${taken}: no technique finds another.`;
}

function asLine(result: ExplainResult): string {
  const { layout } = result;
  const steps = result.steps.map((step) => `${step.technique} ${effectsOf(layout, step)}`);
  return `${result.fault ?? ending(result)}\t${steps.join('; ')}\n`;
}

function stepText(view: View, layout: Layout, step: Step, index: number): string {
  const name = paint(view, 'strong', t(`technique.${step.technique}`));
  const heading = `${String(index + 1).padStart(3)}. ${name}  ${paint(view, 'pen', effectsOf(layout, step))}`;
  const reasons = reasoningOf(layout, step).map((line) => wrapped(line, STEP_INDENT));
  return `${heading}\n${reasons.join('')}`;
}

function asDrawing(view: View, result: ExplainResult): string {
  const { layout, givens, grid, steps, technique, fault } = result;
  const { rules } = layout;
  const reached = grid.slice();
  for (const { cell, digit } of steps.flatMap((step) => step.placements)) reached[cell] = digit;
  return [
    drawnGrid(view, { givens, rules, entries: grid }),
    ...steps.map((step, index) => stepText(view, layout, step, index)),
    technique || steps.length === 0 ? '' : drawnGrid(view, { givens, rules, entries: reached }),
    `${fault ? paint(view, 'bad', fault) : ending(result)}\n\n`,
  ].join('');
}

export function explainText(view: View, result: ExplainResult): string {
  if (view.form === 'drawn') return asDrawing(view, result);
  return view.form === 'json' ? asJson(result) : asLine(result);
}
