import { cancelled } from '../../../src-shared/failure.ts';
import { dayOf } from '../../../src-shared/game/days.ts';
import { openingMove } from '../../../src-shared/game/game.ts';
import type { GameView } from '../../../src-shared/game/view.ts';
import type { BoardText } from '../../../src-shared/puzzle/board-text.ts';
import type { Level } from '../../../src-shared/puzzle/levels.ts';
import type { Store } from '../../store/store.ts';
import type { ActiveGame } from './active-game.ts';
import type { GradedPuzzle, NewGame } from './new-game.ts';
import type { PuzzleCache } from './puzzle-cache.ts';
import { gamesOfPuzzle } from './queries.ts';

export type OwnPuzzle = BoardText & Pick<NewGame, 'title' | 'seen'>;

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

  start(level: Level, isDaily: boolean): Promise<GameView> {
    const { cache, now = Date.now } = this.#options;
    const daily = isDaily ? dayOf(now()) : null;
    const details = daily
      ? ({ origin: 'daily', daily } as const)
      : ({ origin: 'generated' } as const);
    return this.#begin(cache.take({ level, daily }), details);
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
      .read((db) => gamesOfPuzzle(db, newGame.givens))
      .findLast((game) => game.status === 'playing' && (!newGame.daily || game.daily));
    if (!waiting || openingMove(newGame)) return activeGame.begin(newGame);
    const view = activeGame.open(waiting.id);
    return newGame.seen ? activeGame.takeHelp(view.id, 'reveal') : view;
  }
}
