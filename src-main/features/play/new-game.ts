import type { Database } from 'better-sqlite3';
import { dayOf } from '../../../src-shared/game/days.ts';
import { gameOf, isSolved, openingMove } from '../../../src-shared/game/game.ts';
import type { Day, GameRecord, Origin } from '../../../src-shared/game/record.ts';
import { digitsIn } from '../../../src-shared/puzzle/board-state.ts';
import { layoutFor, type BoardText } from '../../../src-shared/puzzle/board-text.ts';
import {
  filledCount,
  gridOf,
  gridStringOf,
  type GridString,
} from '../../../src-shared/puzzle/grid.ts';
import { kindOf } from '../../../src-shared/puzzle/kinds.ts';
import type { Level } from '../../../src-shared/puzzle/levels.ts';
import { writeGame } from '../../store/game-rows.ts';
import { isSeen } from '../../store/seen-solutions.ts';
import { deleteUntouchedGames, nextGameId, setCurrentGame } from './queries.ts';

/** Givens that are proved to have this one solution, and graded. */
export interface GradedPuzzle extends Pick<BoardText, 'rules'> {
  readonly givens: GridString;
  readonly solution: GridString;
  readonly level: Level;
}

export interface NewGame extends GradedPuzzle, Pick<BoardText, 'digits' | 'notes'> {
  readonly origin: Origin;
  readonly daily?: Day;
  readonly title?: string;
}

/** Nonet's Easy has up to 40 clues of 81, and a newspaper's gentlest a few more. */
function mostCluesForABest(cells: number): number {
  // Large grids need more of their cells filled to be as easy.
  return cells > 81 ? cells * 0.65 : (cells * 45) / 81;
}

/** Saves a game as the current one and returns its id. */
export function createGame(db: Database, newGame: NewGame, now: number): number {
  const { givens, solution, level, origin, daily = null, title = null } = newGame;
  const { rules } = layoutFor(newGame);
  if (origin === 'generated') deleteUntouchedGames(db, level, kindOf(rules));

  const opening = openingMove(newGame);
  const asItCame = gameOf(newGame, opening ? [opening] : []);
  // A puzzle that arrives finished leaves nothing to play, so it starts afresh.
  const finished = isSolved(asItCame);
  const game = finished ? gameOf(newGame) : asItCame;
  const digits = gridStringOf(digitsIn(game.board));
  const nearlyFull =
    origin === 'entered' && filledCount(gridOf(givens)) > mostCluesForABest(givens.length);

  const id = nextGameId(db);
  const record: GameRecord = {
    id,
    rules,
    givens,
    solution,
    digits,
    level,
    origin,
    title,
    daily,
    status: 'playing',
    help: digits !== givens || nearlyFull ? ['head-start'] : [],
    replay: finished || isSeen(db, { id, rules, givens, solution }),
    elapsedMs: 0,
    startedAt: now,
    playedAt: now,
    day: dayOf(now),
  };
  writeGame(db, record, game.log);
  setCurrentGame(db, id);
  return id;
}
