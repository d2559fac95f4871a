import type { Database } from 'better-sqlite3';
import { dailyKillerLevel } from '../../../src-shared/game/daily-killer.ts';
import { dayAfter, dayOf } from '../../../src-shared/game/days.ts';
import type { Day } from '../../../src-shared/game/record.ts';
import { KIND_IDS, KINDS, levelsOf, type KindId } from '../../../src-shared/puzzle/kinds.ts';
import { LEVELS, type Level } from '../../../src-shared/puzzle/levels.ts';
import type { Store } from '../../store/store.ts';
import { rulesFrom, storedRules } from '../../store/stored-rules.ts';
import type { GradedPuzzle } from './new-game.ts';

const PUZZLES_A_LEVEL = 3;

/** A puzzle of a kind and level: that day's, or else any. */
export interface PuzzleRequest {
  readonly kind: KindId;
  readonly level: Level;
  readonly daily: Day | null;
}

export interface PuzzleCacheOptions {
  readonly store: Store;
  /** `urgent`: the player is waiting, so it must not queue behind the cache's own requests. */
  readonly make: (request: PuzzleRequest, urgent: boolean) => Promise<GradedPuzzle>;
  /** The kind that is chosen in the lobby. */
  readonly chosenKind?: () => KindId;
  readonly now?: () => number;
}

const cached = (db: Database, request: PuzzleRequest): GradedPuzzle[] =>
  db
    .prepare<[PuzzleRequest], Omit<GradedPuzzle, 'rules'> & { rules: string }>(
      `SELECT rules, givens, solution, level FROM stock
       WHERE kind = @kind AND level = @level AND daily IS @daily`,
    )
    .all(request)
    .map((row) => ({ ...row, rules: rulesFrom(row.rules) }));

const everyLevel = (kind: KindId): PuzzleRequest[] =>
  levelsOf(KINDS[kind]).map((level) => ({ kind, level, daily: null }));

const dailiesOf = (daily: Day, withKiller: boolean): PuzzleRequest[] => [
  ...LEVELS.map((level): PuzzleRequest => ({ kind: 'classic', level, daily })),
  ...(withKiller ? [{ kind: 'killer', level: dailyKillerLevel(daily), daily } as const] : []),
];

/**
 * Puzzles made ahead of time and saved, so that any level starts at once, even just after launch.
 * Until `includeEveryKind`, it makes only classic and the chosen kind.
 */
export class PuzzleCache {
  readonly #store: Store;
  readonly #make: PuzzleCacheOptions['make'];
  readonly #chosenKind: () => KindId;
  readonly #now: () => number;
  #filling: Promise<void> | undefined;
  #makesEveryKind = false;

  constructor({ store, make, chosenKind = () => 'classic', now = Date.now }: PuzzleCacheOptions) {
    this.#store = store;
    this.#make = make;
    this.#chosenKind = chosenKind;
    this.#now = now;
  }

  async take(request: PuzzleRequest): Promise<GradedPuzzle> {
    const puzzle = this.#store.read((db) => cached(db, request)).at(0);
    if (!puzzle) return this.#make(request, true);
    // The day's puzzle stays, or filling would only make it again.
    if (!request.daily) {
      this.#store.write((db) =>
        db
          .prepare('DELETE FROM stock WHERE givens = ? AND rules = ?')
          .run(puzzle.givens, storedRules(puzzle.rules)),
      );
    }
    return puzzle;
  }

  hasEveryLevel(kind: KindId): boolean {
    return this.#store.read((db) =>
      everyLevel(kind).every((request) => cached(db, request).length > 0),
    );
  }

  includeEveryKind(): void {
    this.#makesEveryKind = true;
  }

  /** Makes whatever is missing, one puzzle at a time. Asking again meanwhile joins the same work. */
  fill(): Promise<void> {
    return (this.#filling ??= this.#fillAll().finally(() => (this.#filling = undefined)));
  }

  async #fillAll(): Promise<void> {
    for (let request = this.#mostWanted(); request; request = this.#mostWanted()) {
      const puzzle = await this.#make(request, false);
      const rules = storedRules(puzzle.rules);
      const row = { ...request, ...puzzle, rules, today: dayOf(this.#now()) };
      this.#store.write((db) => {
        db.prepare('DELETE FROM stock WHERE daily < @today').run(row);
        db.prepare(
          'REPLACE INTO stock VALUES (@givens, @rules, @solution, @kind, @level, @daily)',
        ).run(row);
      });
    }
  }

  /** First one of each level, then today's, then other kinds and spares, then tomorrow's. */
  #mostWanted(): PuzzleRequest | undefined {
    const today = dayOf(this.#now());
    const chosen = this.#chosenKind();
    const kinds = this.#makesEveryKind ? KIND_IDS : [chosen];
    const withKiller = kinds.includes('killer');
    return this.#store.read((db) => {
      const lacking = (requests: PuzzleRequest[], count = 1): PuzzleRequest | undefined =>
        requests.find((request) => cached(db, request).length < count);
      return (
        lacking([...everyLevel(chosen), ...everyLevel('classic')]) ??
        lacking(dailiesOf(today, withKiller)) ??
        lacking(kinds.flatMap(everyLevel)) ??
        lacking(everyLevel(chosen), PUZZLES_A_LEVEL) ??
        lacking(dailiesOf(dayAfter(today), withKiller))
      );
    });
  }
}
