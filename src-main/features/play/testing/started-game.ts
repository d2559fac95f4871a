import {
  GIVENS,
  SOLUTION,
  WINNING_MOVES,
} from '../../../../src-shared/game/testing/plain-puzzle.ts';
import { DEFAULT_SETTINGS } from '../../../../src-shared/settings.ts';
import { temporaryStore } from '../../../store/testing/temporary.ts';
import { ActiveGame } from '../active-game.ts';
import type { NewGame } from '../new-game.ts';
import { FakeTime } from './fake-time.ts';

export const PUZZLE: NewGame = {
  givens: GIVENS,
  solution: SOLUTION,
  level: 'easy',
  origin: 'generated',
};

/** The same puzzle with one more blank. */
export const withoutClue = (n: number): NewGame => ({
  ...PUZZLE,
  givens: GIVENS.slice(0, 27 + n) + '.' + GIVENS.slice(28 + n),
});

/** Another puzzle with the same blank rows: the rows of clues take turns within their bands. */
export function variant(n: 1 | 2): NewGame {
  const turned = (band: string) => band.slice(9 * n) + band.slice(0, 9 * n);
  const clues = turned(GIVENS.slice(27, 54)) + turned(GIVENS.slice(54));
  return {
    ...PUZZLE,
    givens: GIVENS.slice(0, 27) + clues,
    solution: SOLUTION.slice(0, 27) + clues,
  };
}

/** An ActiveGame on a real database, with a game begun. */
export function startedGame(newGame = PUZZLE, store = temporaryStore()) {
  const time = new FakeTime();
  const settings = { ...DEFAULT_SETTINGS };
  const ticks: number[] = [];
  const launch = () =>
    new ActiveGame({
      store,
      time,
      settings: () => settings,
      onTick: (t) => ticks.push(t.elapsedMs),
    });
  const activeGame = launch();
  const { id } = activeGame.begin(newGame);

  /** Plays the open game to its end, taking that long. */
  function win(milliseconds: number) {
    const game = activeGame.view()!;
    time.pass(milliseconds);
    const extra = game.givens.indexOf('.', 27);
    const rest = { ...WINNING_MOVES[0], cells: [extra], digit: Number(SOLUTION[extra]) };
    for (const move of extra < 0 ? WINNING_MOVES : [rest, ...WINNING_MOVES])
      activeGame.act(game.id, move);
    return activeGame.view()!;
  }

  return {
    store,
    time,
    settings,
    ticks,
    activeGame,
    id,
    launch,
    win,
    elapsed: () => activeGame.view()!.elapsedMs,
  };
}
