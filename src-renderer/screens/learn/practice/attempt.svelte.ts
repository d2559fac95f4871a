import { answersNeeded, type Exercise } from '../../../../src-shared/course/exercise.ts';
import { judge } from '../../../../src-shared/course/judge.ts';
import type { Objection } from '../../../../src-shared/course/objection.ts';
import type { Candidate } from '../../../../src-shared/puzzle/cells.ts';
import type { Step } from '../../../../src-shared/puzzle/step.ts';
import { t } from '../../../../src-shared/text/index.ts';
import { needsCandidates } from '../../../assist/candidate-cells.ts';

/** `scored`: found at the first try, with no help. */
type Outcome = 'scored' | 'found' | 'shown';

/** One go at a position. Its result is settled by the first miss, by asking for help, or by its end. */
export class Attempt {
  ending = $state.raw<{ step: Step; outcome: Outcome }>();
  objection = $state.raw<Objection>();
  /** The last wrong answer. */
  missed = $state.raw<Candidate>();
  /** The right answers so far, where several are needed. */
  struck = $state.raw<readonly Candidate[]>([]);
  isNudged = $state(false);
  isSettled = $state(false);
  readonly exercise: Exercise;
  readonly #onresult: (isScored: boolean) => void;

  constructor(exercise: Exercise, onresult: (isScored: boolean) => void) {
    this.exercise = exercise;
    this.#onresult = onresult;
  }

  get answersLeft(): number {
    return answersNeeded(this.exercise) - this.struck.length;
  }

  answer(answer: Candidate): void {
    if (this.ending) return;
    if (this.struck.some(({ cell, digit }) => cell === answer.cell && digit === answer.digit)) {
      this.objection = { text: t('practice.foundAlready') };
      return;
    }
    const judgement = judge(this.exercise, answer, needsCandidates(this.exercise.step));
    if ('found' in judgement) {
      [this.struck, this.objection] = [[...this.struck, answer], undefined];
      if (this.answersLeft > 0) return;
      this.ending = { step: judgement.found, outcome: this.isSettled ? 'found' : 'scored' };
      return this.#settle(true);
    }
    this.objection = judgement;
    if (judgement.isSlip) return;
    this.missed = answer;
    this.#settle(false);
  }

  /** Says where to look, and the second time shows the step. */
  help(): void {
    if (this.isNudged) this.ending ??= { step: this.exercise.step, outcome: 'shown' };
    [this.isNudged, this.objection] = [true, undefined];
    this.#settle(false);
  }

  #settle(isScored: boolean): void {
    if (!this.isSettled) this.#onresult(isScored);
    this.isSettled = true;
  }
}
