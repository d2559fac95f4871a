import type { PrintedPuzzle } from '../../src-shared/print/booklet.ts';
import type { BoardText } from '../../src-shared/puzzle/board-text.ts';
import type { Level } from '../../src-shared/puzzle/levels.ts';
import { CLASSIC_RULES } from '../../src-shared/puzzle/rules.ts';
import { call } from '../services/api.ts';

const RISING: readonly Level[] = ['easy', 'medium', 'hard'];

/** The given puzzles' clues, with their levels and solutions. */
async function judgedPuzzles(given: readonly BoardText[]): Promise<PrintedPuzzle[]> {
  const clues = given.map(({ rules, givens }) => ({ rules, givens }));
  const judged = await call('print.judge', clues);
  return judged.map((puzzle, index) => ({ ...puzzle, name: given[index].name }));
}

/** The given puzzles or, with none, new ones. Those are kept, so asking for more changes none. */
export class Supply {
  readonly seed = String(Math.random());
  readonly #made = new Map<string, PrintedPuzzle>();
  readonly #given: readonly BoardText[];

  constructor(given: readonly BoardText[]) {
    this.#given = given;
  }

  /** Stops early, with what it has, once the signal is aborted. */
  async take(
    asked: Level | 'rising',
    count: number,
    signal: AbortSignal,
    onProgress: (made: number) => void,
  ): Promise<PrintedPuzzle[]> {
    if (this.#given.length > 0) return judgedPuzzles(this.#given);
    const puzzles: PrintedPuzzle[] = [];
    for (let index = 0; index < count && !signal.aborted; index++) {
      onProgress(index);
      const level =
        asked === 'rising' ? RISING[Math.floor((index * RISING.length) / count)] : asked;
      const seed = `${this.seed}/${level}/${index}`;
      const request = { rules: CLASSIC_RULES, level, seed };
      const puzzle = this.#made.get(seed) ?? (await call('print.generate', request));
      this.#made.set(seed, puzzle);
      puzzles.push(puzzle);
    }
    return puzzles;
  }
}
