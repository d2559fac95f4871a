import type { PrintedPuzzle } from '../../src-shared/print/booklet.ts';
import {
  requestsFor,
  type NewPuzzleRequest,
  type PuzzleOrder,
} from '../../src-shared/print/puzzle-order.ts';
import type { BoardText } from '../../src-shared/puzzle/board-text.ts';
import { call } from '../services/api.ts';

/** Given puzzles are rated this many at a time, so that progress can be shown. */
const BATCH = 20;

async function withSolutionsAndLevels(given: readonly BoardText[]): Promise<PrintedPuzzle[]> {
  const clues = given.map(({ rules, givens }) => ({ rules, givens }));
  const solved = await call('print.addSolutionsAndLevels', clues);
  return solved.map((puzzle, index) => ({ ...given[index], ...puzzle }));
}

/** A new puzzle of a worksheet comes filled in up to its technique. */
async function newPuzzle(request: NewPuzzleRequest): Promise<PrintedPuzzle> {
  const puzzle = await call('print.generate', request);
  const { technique } = request;
  return (technique && (await call('print.upToTechnique', { puzzle, technique }))) ?? puzzle;
}

/** The given puzzles or, with none, new ones. Those are kept, so asking for more changes none. */
export class PuzzleSource {
  readonly seed = String(Math.random());
  readonly #made = new Map<string, PrintedPuzzle>();
  readonly #given: readonly BoardText[];

  constructor(given: readonly BoardText[]) {
    this.#given = given;
  }

  /** Aborting ends the work at once: a rare technique or a large grid can take long. */
  async take(
    order: PuzzleOrder,
    count: number,
    signal: AbortSignal,
    onProgress: (made: number) => void,
  ): Promise<PrintedPuzzle[]> {
    const stop = (): void => void call('print.stop');
    signal.addEventListener('abort', stop);
    try {
      const puzzles: PrintedPuzzle[] = [];
      if (this.#given.length > 0) {
        for (let first = 0; first < this.#given.length && !signal.aborted; first += BATCH) {
          onProgress(first);
          puzzles.push(...(await withSolutionsAndLevels(this.#given.slice(first, first + BATCH))));
        }
        return puzzles;
      }
      for (const request of requestsFor(order, count, this.seed)) {
        if (signal.aborted) break;
        onProgress(puzzles.length);
        const puzzle = this.#made.get(request.seed) ?? (await newPuzzle(request));
        this.#made.set(request.seed, puzzle);
        puzzles.push(puzzle);
      }
      return puzzles;
    } finally {
      signal.removeEventListener('abort', stop);
    }
  }
}
