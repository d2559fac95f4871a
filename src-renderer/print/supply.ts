import type { ParsedPuzzle } from '../../src-shared/formats/reading.ts';
import type { PrintedPuzzle } from '../../src-shared/print/booklet.ts';
import type { Level } from '../../src-shared/puzzle/levels.ts';
import { call } from '../services/api.ts';

const RISING: readonly Level[] = ['easy', 'medium', 'hard'];

/** The given puzzles with their levels and solutions. */
async function judgedPuzzles(positions: readonly ParsedPuzzle[]): Promise<PrintedPuzzle[]> {
  const grids = positions.map(({ givens }) => givens);
  const judged = await call('print.judge', grids);
  return judged.map((puzzle, index) => ({ ...puzzle, name: positions[index].name }));
}

/** The given puzzles or, with none, new ones. Those are kept, so asking for more changes none. */
export class Supply {
  readonly seed = String(Math.random());
  readonly #made = new Map<string, PrintedPuzzle>();
  readonly #given: readonly ParsedPuzzle[];

  constructor(given: readonly ParsedPuzzle[]) {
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
      const puzzle = this.#made.get(seed) ?? (await call('print.generate', { level, seed }));
      this.#made.set(seed, puzzle);
      puzzles.push(puzzle);
    }
    return puzzles;
  }
}
