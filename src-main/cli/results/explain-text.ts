import type { Explanation } from '../../../src-shared/puzzle/engine.ts';
import { gridStringOf, type Grid } from '../../../src-shared/puzzle/grid.ts';
import { cellName, CLASSIC } from '../../../src-shared/puzzle/layout.ts';
import type { Step } from '../../../src-shared/puzzle/step.ts';
import type { TechniqueId } from '../../../src-shared/puzzle/techniques.ts';
import type { Status } from '../../../src-shared/puzzle/verdict.ts';
import { reasoningOf } from '../../../src-shared/text/hints/reasoning.ts';
import { t } from '../../../src-shared/text/index.ts';
import { counted } from '../../../src-shared/text/wording.ts';
import { jsonLine, namedCandidate, paint, wrapped, type View } from '../output/view.ts';
import { drawnGrid } from './drawn-grid.ts';

export interface ExplainResult extends Explanation {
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
const effectsOf = ({ placements, eliminations }: Step): string =>
  [
    ...placements.map(({ cell, digit }) => `${cellName(CLASSIC, cell)}=${digit}`),
    ...eliminations.map(({ cell, digit }) => `${cellName(CLASSIC, cell)}-${digit}`),
  ].join(' ');

function asJson({ givens, solved, steps, status, fault }: ExplainResult): string {
  return jsonLine({
    puzzle: gridStringOf(givens),
    solved,
    steps: steps.map((step) => ({
      technique: step.technique,
      placements: step.placements.map(namedCandidate),
      eliminations: step.eliminations.map(namedCandidate),
      text: reasoningOf(CLASSIC, step).join(' '),
    })),
    ...(fault && { status, fault }),
  });
}

function ending({ technique, steps, solved }: ExplainResult): string {
  if (technique) return `${t(`technique.${technique}`)}: ${counted(steps.length, 'use')} here.`;
  const taken = counted(steps.length, 'step');
  return solved ? `Solved in ${taken}.` : `Logic runs out after ${taken}.`;
}

function asLine(result: ExplainResult): string {
  const steps = result.steps.map((step) => `${step.technique} ${effectsOf(step)}`);
  return `${result.fault ?? ending(result)}\t${steps.join('; ')}\n`;
}

function stepText(view: View, step: Step, index: number): string {
  const name = paint(view, 'strong', t(`technique.${step.technique}`));
  const heading = `${String(index + 1).padStart(3)}. ${name}  ${paint(view, 'pen', effectsOf(step))}`;
  const reasons = reasoningOf(CLASSIC, step).map((line) => wrapped(line, STEP_INDENT));
  return `${heading}\n${reasons.join('')}`;
}

function asDrawing(view: View, result: ExplainResult): string {
  const { givens, grid, steps, technique, fault } = result;
  const reached = grid.slice();
  for (const { cell, digit } of steps.flatMap((step) => step.placements)) reached[cell] = digit;
  return [
    drawnGrid(view, { givens, entries: grid }),
    ...steps.map((step, index) => stepText(view, step, index)),
    technique || steps.length === 0 ? '' : drawnGrid(view, { givens, entries: reached }),
    `${fault ? paint(view, 'bad', fault) : ending(result)}\n\n`,
  ].join('');
}

export function explainText(view: View, result: ExplainResult): string {
  if (view.form === 'drawn') return asDrawing(view, result);
  return view.form === 'json' ? asJson(result) : asLine(result);
}
