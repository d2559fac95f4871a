import { GIVENS, SOLUTION, WINNING_MOVES } from '../../../src-shared/game/testing/plain-puzzle.ts';
import { DEFAULT_SETTINGS } from '../../../src-shared/settings.ts';
import { temporaryStore } from '../../store/testing/temporary.ts';
import type { NewGame } from '../new-game.ts';
import { GameOwner } from '../owner.ts';
import { FakeTime } from './fake-time.ts';

export const PUZZLE: NewGame = {
  givens: GIVENS,
  solution: SOLUTION,
  level: 'easy',
  origin: 'generated',
};

/** The same puzzle with one more blank, which makes it another puzzle. */
export const variant = (n: number): NewGame => ({
  ...PUZZLE,
  givens: GIVENS.slice(0, 27 + n) + '.' + GIVENS.slice(28 + n),
});

/** An owner on a real database, with a game begun. */
export function table(newGame = PUZZLE, store = temporaryStore()) {
  const time = new FakeTime();
  const settings = { ...DEFAULT_SETTINGS };
  const ticks: number[] = [];
  const launch = () =>
    new GameOwner({
      store,
      time,
      settings: () => settings,
      onTick: (t) => ticks.push(t.elapsedMs),
    });
  const owner = launch();
  const { id } = owner.begin(newGame);

  /** Plays the open game to its end, taking that long. */
  function win(milliseconds: number) {
    const game = owner.startClock(owner.view()!.id);
    time.pass(milliseconds);
    const extra = game.givens.indexOf('.', 27);
    const rest = { ...WINNING_MOVES[0], cells: [extra], digit: Number(SOLUTION[extra]) };
    for (const move of extra < 0 ? WINNING_MOVES : [rest, ...WINNING_MOVES])
      owner.act(game.id, move);
    return owner.view()!;
  }

  return {
    store,
    time,
    settings,
    ticks,
    owner,
    id,
    launch,
    win,
    elapsed: () => owner.view()!.elapsedMs,
  };
}
