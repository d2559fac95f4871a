import { candidateGridOf } from '../../logic/candidate-grid.ts';
import { explain } from '../../logic/explain.ts';
import { levelOf } from '../../logic/level.ts';
import { stallsOf } from '../../logic/stalls.ts';
import type { Grid } from '../../puzzle/grid.ts';
import { TECHNIQUES, type TechniqueId } from '../../puzzle/techniques.ts';
import type { Request } from './request.ts';

/** What the ladder's work costs, roughly, in the time that a draft takes. */
const COSTS = { grading: 3, step: 2, evilStep: 60, explaining: 10, explainingEvil: 300 };

const SINGLES: readonly TechniqueId[] = ['full-house', 'hidden-single', 'naked-single'];

/** Asks the ladder whether proper puzzles suit a request, and keeps count of the work. */
export class Grader {
  work = 0;
  readonly #request: Request;

  constructor(request: Request) {
    this.#request = request;
  }

  /** Whether the technique asked for, if any, comes up before any of a higher level. */
  hasTechnique(givens: Grid): boolean {
    const { technique } = this.#request;
    if (!technique) return true;
    const ceiling = TECHNIQUES[technique].level;
    if (SINGLES.includes(technique)) {
      this.work += COSTS.explaining;
      const { steps } = explain(candidateGridOf(givens, { unique: true }), ceiling);
      return steps.some((step) => step.technique === technique);
    }
    this.work += COSTS.grading;
    for (const { step } of stallsOf(givens, ceiling)) {
      this.work += TECHNIQUES[step.technique].level === 'evil' ? COSTS.evilStep : COSTS.step;
      if (step.technique === technique) return true;
    }
    return false;
  }

  hasLevel(givens: Grid): boolean {
    const { level } = this.#request;
    if (level === 'any') return true;
    this.work += COSTS.grading;
    if (levelOf(givens, level) !== level) return false;
    if (level !== 'evil') return true;
    // Evil takes in the puzzles that logic cannot finish, and hints would run out on those.
    this.work += COSTS.explainingEvil;
    return explain(candidateGridOf(givens, { unique: true })).solved;
  }
}
