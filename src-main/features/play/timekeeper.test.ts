import { describe, expect, it } from 'vitest';
import { enter } from '../../../src-shared/game/testing/plain-puzzle.ts';
import { saying } from '../../../src-shared/testing/saying.ts';
import { startedGame, variant } from './testing/started-game.ts';

const HOUR = 3_600_000;

function running() {
  const game = startedGame();
  game.activeGame.act(game.id, enter(0, 1));
  game.time.pass(10_000);
  return game;
}

describe('a game’s clock', () => {
  it('starts when the board is shown, and has no timer until then', () => {
    const { activeGame, time, ticks, elapsed } = startedGame();
    activeGame.setPaused('screen', true);
    time.pass(60_000);
    expect([elapsed(), time.timers.size]).toEqual([0, 0]);
    activeGame.setPaused('screen', false);
    time.pass(3500);
    expect(elapsed()).toBe(3500);
    expect(ticks.map((tick) => Math.floor(tick / 1000))).toEqual([1, 2, 3]);
  });

  it.each(['player', 'hidden', 'asleep', 'screen'] as const)(
    'stands still, with no timer, for the reason "%s"',
    (reason) => {
      const { activeGame, time, elapsed } = running();
      activeGame.setPaused(reason, true);
      time.pass(HOUR);
      expect([elapsed(), time.timers.size]).toEqual([10_000, 0]);
      activeGame.setPaused(reason, false);
      time.pass(500);
      expect(elapsed()).toBe(10_500);
    },
  );

  it('keeps the player’s pause when the window comes back, and takes no move in it', () => {
    const { activeGame, id, time } = running();
    activeGame.setPaused('player', true);
    activeGame.setPaused('hidden', true);
    activeGame.setPaused('hidden', false);
    time.pass(5000);
    expect(activeGame.view()).toMatchObject({ paused: true, elapsedMs: 10_000 });
    expect(() => activeGame.act(id, enter(1, 2))).toThrow(saying('paused'));
  });

  it('does not slow when the process lags', () => {
    const { time, elapsed } = running();
    for (let lag = 0; lag < 4; lag++) time.stall(2500);
    expect(elapsed()).toBe(20_000);
  });

  it('leaves out a sleep that nothing announced', () => {
    const { time, elapsed } = running();
    expect(elapsed()).toBe(10_000);
    time.stall(HOUR);
    time.pass(2000);
    expect(elapsed()).toBe(12_000);
  });

  it('runs again at a move if the system never says that it woke', () => {
    const { activeGame, id, time, elapsed } = running();
    activeGame.setPaused('asleep', true);
    activeGame.act(id, enter(1, 2));
    time.pass(2000);
    expect(elapsed()).toBe(12_000);
  });

  it('ignores changes to the system’s time', () => {
    const { time, elapsed } = running();
    for (const change of [HOUR, -48 * HOUR, 3000]) {
      time.moveSystemClock(change);
      time.pass(1000);
    }
    expect(elapsed()).toBe(13_000);
  });

  it('is frozen at the finish', () => {
    const { activeGame, time, win, elapsed } = running();
    expect(win(1234)).toMatchObject({ status: 'won', elapsedMs: 11_234 });
    activeGame.setPaused('player', true);
    activeGame.setPaused('player', false);
    time.pass(HOUR);
    expect([elapsed(), time.timers.size]).toEqual([11_234, 0]);
  });

  it('is never more than five seconds ahead of what is saved', () => {
    const { time, launch, elapsed } = running();
    for (let moment = 0; moment < 40; moment++) {
      time.pass(370);
      expect(elapsed() - launch().view()!.elapsedMs).toBeLessThan(5000);
    }
  });

  it('belongs to its own game', () => {
    const { activeGame, id, time } = running();
    time.pass(700);
    activeGame.begin(variant(1));
    time.pass(5000);
    expect(activeGame.open(id).elapsedMs).toBe(10_700);
  });
});
