import { stepsBeyondSingles } from '../../logic/beyond-singles.ts';
import { explain } from '../../logic/explain.ts';
import { levelOf } from '../../logic/level.ts';
import { candidateGridOf } from '../../puzzle/candidate-grid.ts';
import type { Grid } from '../../puzzle/grid.ts';
import { CLASSIC } from '../../puzzle/layout.ts';
import type { PuzzleRequest } from '../../puzzle/puzzle-request.ts';
import { TECHNIQUES, type TechniqueId } from '../../puzzle/techniques.ts';

/** What the ladder's work costs, roughly, in the time that making a minimal puzzle takes. */
const COSTS = { grading: 3, step: 2, evilStep: 60, explaining: 10, explainingEvil: 300 };

const SINGLES: readonly TechniqueId[] = ['full-house', 'hidden-single', 'naked-single'];

/** Asks the ladder whether proper puzzles suit a request, and keeps count of the work. */
export class Grader {
  work = 0;
  readonly #request: PuzzleRequest;

  constructor(request: PuzzleRequest) {
    this.#request = request;
  }

  /** Whether the technique asked for, if any, comes up before any of a higher level. */
  hasTechnique(givens: Grid): boolean {
    const { technique } = this.#request;
    if (!technique) return true;
    const ceiling = TECHNIQUES[technique].level;
    if (SINGLES.includes(technique)) {
      this.work += COSTS.explaining;
      const { steps } = explain(
        CLASSIC,
        candidateGridOf(CLASSIC, givens, { unique: true }),
        ceiling,
      );
      return steps.some((step) => step.technique === technique);
    }
    this.work += COSTS.grading;
    for (const { step } of stepsBeyondSingles(CLASSIC, givens, ceiling)) {
      this.work += TECHNIQUES[step.technique].level === 'evil' ? COSTS.evilStep : COSTS.step;
      if (step.technique === technique) return true;
    }
    return false;
  }

  hasLevel(givens: Grid): boolean {
    const { level } = this.#request;
    if (level === 'any') return true;
    this.work += COSTS.grading;
    if (levelOf(CLASSIC, givens, level) !== level) return false;
    if (level !== 'evil') return true;
    // Evil takes in the puzzles that logic cannot finish, and hints would run out on those.
    this.work += COSTS.explainingEvil;
    return explain(CLASSIC, candidateGridOf(CLASSIC, givens, { unique: true })).solved;
  }
}
