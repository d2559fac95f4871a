import type { Grade } from '../../../src-shared/ipc/solve.ts';
import type { BoardText } from '../../../src-shared/puzzle/board-text.ts';
import { call } from '../../services/api.ts';

/** A verdict that takes longer than this says so, and can be cancelled. */
export const SLOW_MS = 400;

/** Asks main for grades, one at a time. */
export class Grader {
  isSlow = $state(false);
  /** The latest grades: of the clues, and of all the digits. */
  #known: { asked: string; grade: Grade }[] = [];

  /** Fails as `cancelled` if it turns out slow and is no longer wanted. */
  async gradeOf(puzzle: BoardText, isWanted: () => boolean): Promise<Grade> {
    const asked = JSON.stringify(puzzle);
    const known = this.#known.find((earlier) => earlier.asked === asked);
    const latest = known ?? { asked, grade: await this.#ask(puzzle, isWanted) };
    this.#known = [latest, ...this.#known.filter((earlier) => earlier !== known)].slice(0, 2);
    return latest.grade;
  }

  cancel(): void {
    void call('solve.cancel', 'grade');
  }

  async #ask(puzzle: BoardText, isWanted: () => boolean): Promise<Grade> {
    const watch = setInterval(() => (isWanted() ? (this.isSlow = true) : this.cancel()), SLOW_MS);
    try {
      return await call('solve.grade', puzzle);
    } finally {
      clearInterval(watch);
      this.isSlow = false;
    }
  }
}
