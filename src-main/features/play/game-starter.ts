import { cancelled, Failure } from '../../../src-shared/failure.ts';
import { dailyKillerLevel } from '../../../src-shared/game/daily-killer.ts';
import { dayOf } from '../../../src-shared/game/days.ts';
import { openingMove } from '../../../src-shared/game/game.ts';
import type { Day } from '../../../src-shared/game/record.ts';
import type { GameView } from '../../../src-shared/game/view.ts';
import type { BoardText } from '../../../src-shared/puzzle/board-text.ts';
import type { KindId } from '../../../src-shared/puzzle/kinds.ts';
import type { Level } from '../../../src-shared/puzzle/levels.ts';
import { message } from '../../../src-shared/text/message.ts';
import type { Store } from '../../store/store.ts';
import type { ActiveGame } from './active-game.ts';
import type { GradedPuzzle, NewGame } from './new-game.ts';
import type { PuzzleCache } from './puzzle-cache.ts';
import { gamesOfPuzzle } from './queries.ts';

export type OwnPuzzle = BoardText & Pick<NewGame, 'title'>;

export interface GameStarterOptions {
  readonly store: Store;
  readonly activeGame: ActiveGame;
  readonly cache: Pick<PuzzleCache, 'take'>;
  /** Rejects, saying why, unless the givens have exactly one solution. */
  readonly grade: (puzzle: BoardText) => Promise<GradedPuzzle>;
  readonly now?: () => number;
}

/** Finds the puzzle for a game, which may take a moment, and makes it the active game. */
export class GameStarter {
  readonly #options: GameStarterOptions;
  #latestRequest = 0;

  constructor(options: GameStarterOptions) {
    this.#options = options;
  }

  /** A new puzzle, or the daily puzzle of today (`true`) or of an earlier day. */
  async start(level: Level, daily: boolean | Day, kind: KindId = 'classic'): Promise<GameView> {
    const { cache, now = Date.now } = this.#options;
    if (daily === false)
      return this.#begin(cache.take({ kind, level, daily: null }), { origin: 'generated' });
    const today = dayOf(now());
    const day = daily === true ? today : daily;
    if (day > today) throw new Failure('invalid', message('game.dailyTooSoon'));
    if (kind !== 'classic' && (kind !== 'killer' || level !== dailyKillerLevel(day))) {
      throw new Failure('invalid', message('game.noSuchDaily'));
    }
    return this.#begin(cache.take({ kind, level, daily: day }), { origin: 'daily', daily: day });
  }

  startFrom(puzzle: OwnPuzzle): Promise<GameView> {
    return this.#begin(this.#options.grade(puzzle), { ...puzzle, origin: 'entered' });
  }

  open(id: number): GameView {
    this.#latestRequest++;
    return this.#options.activeGame.open(id);
  }

  async #begin(
    coming: Promise<GradedPuzzle>,
    details: Omit<NewGame, keyof GradedPuzzle>,
  ): Promise<GameView> {
    const { store, activeGame } = this.#options;
    const request = ++this.#latestRequest;
    const newGame = { ...details, ...(await coming) };
    // A slow puzzle must not push aside the game that the player chose instead.
    if (request !== this.#latestRequest) throw cancelled();

    const waiting = store
      .read((db) => gamesOfPuzzle(db, newGame))
      .findLast((game) => game.status === 'playing' && (!newGame.daily || game.daily));
    return waiting && !openingMove(newGame)
      ? activeGame.open(waiting.id)
      : activeGame.begin(newGame);
  }
}
