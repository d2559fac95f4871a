import type { Database } from 'better-sqlite3';
import { dayAfter, dayOf } from '../../../src-shared/game/days.ts';
import type { Day } from '../../../src-shared/game/record.ts';
import { LEVELS, type Level } from '../../../src-shared/puzzle/levels.ts';
import type { Store } from '../../store/store.ts';
import type { GradedPuzzle } from './new-game.ts';

const PUZZLES_A_LEVEL = 3;

/** A puzzle of a level: that day's, or else any. */
export interface Order {
  readonly level: Level;
  readonly daily: Day | null;
}

export interface PuzzleCacheOptions {
  readonly store: Store;
  /** `urgent`: the player is waiting, so it must not queue behind the cache's own orders. */
  readonly make: (order: Order, urgent: boolean) => Promise<GradedPuzzle>;
  readonly now?: () => number;
}

const cached = (db: Database, order: Order): GradedPuzzle[] =>
  db
    .prepare<[Order], GradedPuzzle>(
      'SELECT givens, solution, level FROM stock WHERE level = @level AND daily IS @daily',
    )
    .all(order);

/** Puzzles made ahead of time and saved, so that any level starts at once, even just after launch. */
export class PuzzleCache {
  readonly #store: Store;
  readonly #make: PuzzleCacheOptions['make'];
  readonly #now: () => number;
  #filling: Promise<void> | undefined;

  constructor({ store, make, now = Date.now }: PuzzleCacheOptions) {
    this.#store = store;
    this.#make = make;
    this.#now = now;
  }

  async take(order: Order): Promise<GradedPuzzle> {
    const puzzle = this.#store.read((db) => cached(db, order)).at(0);
    if (!puzzle) return this.#make(order, true);
    // The day's puzzle stays, or filling would only make it again.
    if (!order.daily) {
      this.#store.write((db) =>
        db.prepare('DELETE FROM stock WHERE givens = ?').run(puzzle.givens),
      );
    }
    return puzzle;
  }

  /** Makes whatever is missing, one puzzle at a time. Asking again meanwhile joins the same work. */
  fill(): Promise<void> {
    return (this.#filling ??= this.#fillAll().finally(() => (this.#filling = undefined)));
  }

  async #fillAll(): Promise<void> {
    for (let order = this.#mostWanted(); order; order = this.#mostWanted()) {
      const row = { ...order, ...(await this.#make(order, false)), today: dayOf(this.#now()) };
      this.#store.write((db) => {
        db.prepare('DELETE FROM stock WHERE daily < @today').run(row);
        db.prepare('REPLACE INTO stock VALUES (@givens, @solution, @level, @daily)').run(row);
      });
    }
  }

  /** First one of each level, then today's, then spares, then tomorrow's. */
  #mostWanted(): Order | undefined {
    const today = dayOf(this.#now());
    const rounds: [daily: Day | null, count: number][] = [
      [null, 1],
      [today, 1],
      [null, PUZZLES_A_LEVEL],
      [dayAfter(today), 1],
    ];
    return this.#store.read((db) =>
      rounds
        .flatMap(([daily, count]) =>
          LEVELS.map((level) => ({ level, daily })).filter((o) => cached(db, o).length < count),
        )
        .at(0),
    );
  }
}
