import { describe, expect, it } from 'vitest';
import { enter, GIVENS } from '../../../src-shared/game/testing/plain-puzzle.ts';
import { saying } from '../../../src-shared/testing/saying.ts';
import { GameStarter } from './game-starter.ts';
import type { GradedPuzzle } from './new-game.ts';
import { PUZZLE, startedGame, variant } from './testing/started-game.ts';

const graded = ({ givens, solution, level }: GradedPuzzle) => ({ givens, solution, level });

function withStarter(take = async () => graded(variant(1))) {
  const game = startedGame();
  const grade = async () => graded(PUZZLE);
  const starter = new GameStarter({ ...game, cache: { take }, grade, now: () => game.time.wall() });
  return { ...game, starter };
}

describe('the game starter', () => {
  it('dates a daily, resumes it when it is asked for again, and replays it once it is over', async () => {
    const { starter, win } = withStarter();
    const first = await starter.start('easy', true);
    expect(first).toMatchObject({ origin: 'daily', daily: '2031-04-09', replay: false });
    expect((await starter.start('easy', true)).id).toBe(first.id);
    win(1000);
    expect(await starter.start('easy', true)).toMatchObject({ id: first.id + 1, replay: true });
  });

  it('resumes a puzzle that is in progress, unless it comes with progress of its own', async () => {
    const { starter, activeGame, id } = withStarter();
    const { digits } = activeGame.act(id, enter(0, 1)).view;
    expect(await starter.startFrom({ givens: GIVENS })).toMatchObject({ id, digits, help: [] });
    const other = await starter.startFrom({ givens: GIVENS, digits: `.2${GIVENS.slice(2)}` });
    expect([other.id, other.board[1].digit]).toEqual([id + 1, 2]);
  });

  it('starts the daily of a past day, but not of a day to come', async () => {
    const { starter } = withStarter();
    expect(await starter.start('easy', '2031-03-31')).toMatchObject({ daily: '2031-03-31' });
    await expect(starter.start('easy', '2031-04-10')).rejects.toThrow(saying('not out yet'));
  });

  it('drops a slow puzzle when the player has turned to another game', async () => {
    const { starter, activeGame, id } = withStarter();
    const slow = starter.start('evil', false);
    starter.open(id);
    await expect(slow).rejects.toMatchObject({ code: 'cancelled' });
    expect(activeGame.view()!.id).toBe(id);
  });
});
