import { describe, expect, it } from 'vitest';
import { enter } from '../../../src-shared/game/testing/plain-puzzle.ts';
import { readLobby } from './lobby.ts';
import { PUZZLE, startedGame, variant } from './testing/started-game.ts';

const DAY = 86_400_000;

describe('daily puzzles', () => {
  it('make a streak of dailies, one finished after midnight counting for its own day', () => {
    const { activeGame, id, time, store, win } = startedGame({
      ...PUZZLE,
      origin: 'daily',
      daily: '2031-04-09',
    });
    activeGame.act(id, enter(0, 1));
    time.moveSystemClock(DAY);
    win(1000);
    const days = store.read((db) => db.prepare('SELECT day FROM game_days').pluck().all());
    expect(days).toEqual(['2031-04-09', '2031-04-10']);

    activeGame.begin({ ...variant(1), level: 'hard', origin: 'daily', daily: '2031-04-10' });
    const lobby = () => store.read((db) => readLobby(db, '2031-04-10')).dailies.classic;
    expect(lobby().streak).toBe(1);
    win(1000);
    expect(lobby().streak).toBe(2);
    expect(
      lobby()
        .puzzles.map((level) => level.daily?.status)
        .join(),
    ).toBe(',,won,,');
  });

  it('stay solved, with their times and streaks, when their games are deleted', () => {
    const { activeGame, store, win } = startedGame();
    for (const daily of ['2031-04-01', '2031-04-02', '2031-04-03', '2031-04-08', '2031-04-09']) {
      activeGame.begin({ ...PUZZLE, origin: 'daily', daily });
      activeGame.remove(win(2000).id);
    }
    activeGame.remove(activeGame.begin({ ...PUZZLE, origin: 'daily', daily: '2031-04-07' }).id);
    const lobby = store.read((db) => readLobby(db, '2031-04-09', '2031-04-02')).dailies.classic;
    expect(lobby).toMatchObject({ streak: 2, longestStreak: 3 });
    expect(lobby.puzzles.slice(0, 2)).toMatchObject([
      { daily: null, dailyMs: 2000 },
      { dailyMs: null },
    ]);
  });

  it('keep the result of the first win', () => {
    const daily = { ...PUZZLE, origin: 'daily', daily: '2031-04-09' } as const;
    const { activeGame, id, store, win } = startedGame(daily);
    win(9000);
    activeGame.begin(daily);
    win(1000);
    const [easy] = store.read((db) => readLobby(db, '2031-04-09')).dailies.classic.puzzles;
    expect(easy).toMatchObject({ daily: { id }, dailyMs: 9000 });
  });
});
