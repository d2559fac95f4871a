import { describe, expect, it } from 'vitest';
import { KIND_IDS, KINDS, levelsOf } from '../../../src-shared/puzzle/kinds.ts';
import { LEVELS } from '../../../src-shared/puzzle/levels.ts';
import { temporaryStore } from '../../store/testing/temporary.ts';
import { PuzzleCache, type PuzzleRequest } from './puzzle-cache.ts';
import { FakeTime } from './testing/fake-time.ts';

function shop() {
  const store = temporaryStore();
  const time = new FakeTime();
  const made: (PuzzleRequest & { urgent: boolean })[] = [];
  const make = async (request: PuzzleRequest, urgent: boolean) => {
    const givens = `puzzle ${made.push({ ...request, urgent })}`;
    return { givens, solution: '', level: request.level };
  };
  return {
    store,
    time,
    made,
    launch: (kind = 'classic') =>
      new PuzzleCache({ store, make, chosenKind: () => kind, now: () => time.wall() }),
  };
}

describe('the puzzle cache', () => {
  it('makes one puzzle of each level before anything else', async () => {
    const { made, launch } = shop();
    await launch().fill();
    expect(made.slice(0, 5)).toEqual(
      LEVELS.map((level) => ({ kind: 'classic', level, daily: null, urgent: false })),
    );
  });

  it('serves every level and daily after a restart with nothing to make', async () => {
    const { made, launch } = shop();
    await launch().fill();
    const count = made.length;
    const cache = launch();
    await cache.fill();
    for (const level of LEVELS) {
      expect((await cache.take({ kind: 'classic', level, daily: null })).level).toBe(level);
      expect((await cache.take({ kind: 'classic', level, daily: '2031-04-09' })).level).toBe(level);
    }
    expect(made).toHaveLength(count);
    await Promise.all([cache.fill(), cache.fill()]);
    expect(made).toHaveLength(count + LEVELS.length);
  });

  it('never serves a puzzle twice, and makes one at once when it runs out', async () => {
    const { made, launch } = shop();
    const cache = launch();
    await cache.fill();
    const taken = await Promise.all(
      [1, 2, 3, 4].map(() => cache.take({ kind: 'classic', level: 'evil', daily: null })),
    );
    expect(new Set(taken.map((puzzle) => puzzle.givens)).size).toBe(4);
    expect(made.filter((request) => request.urgent)).toHaveLength(1);
  });

  it('makes the chosen kind first, at its own levels, and no other until it is told to', async () => {
    const { made, launch } = shop();
    await launch('4x4').fill();
    expect(made[0].kind).toBe('4x4');
    const others = () => made.filter(({ kind }) => kind !== 'classic');
    expect(new Set(others().map(({ kind, level }) => `${kind} ${level}`))).toEqual(
      new Set(['4x4 easy']),
    );
    const cache = launch('killer');
    await cache.fill();
    expect(others().flatMap(({ daily }) => daily ?? [])).toEqual(['2031-04-09', '2031-04-10']);
    await cache.take({ kind: 'killer', level: 'evil', daily: null });
    expect(made.filter(({ urgent }) => urgent)).toEqual([]);
  });

  it('has a first game of every kind and level ready, and the daily Killer', async () => {
    const { made, launch } = shop();
    const cache = launch();
    cache.includeEveryKind();
    await cache.fill();
    for (const kind of KIND_IDS) {
      for (const level of levelsOf(KINDS[kind])) await cache.take({ kind, level, daily: null });
    }
    await cache.take({ kind: 'killer', level: 'medium', daily: '2031-04-09' });
    expect(made.filter(({ urgent }) => urgent)).toEqual([]);
  });

  it('says whether every level of a kind is ready', async () => {
    const cache = shop().launch('killer');
    await cache.fill();
    expect([cache.hasEveryLevel('classic'), cache.hasEveryLevel('x')]).toEqual([true, false]);
    await cache.take({ kind: 'classic', level: 'hard', daily: null });
    expect(cache.hasEveryLevel('classic')).toBe(false);
  });

  it('drops the dailies of days gone by', async () => {
    const { store, time, launch } = shop();
    await launch().fill();
    time.moveSystemClock(86_400_000);
    await launch().fill();
    const days = store.read((db) =>
      db.prepare('SELECT DISTINCT daily FROM stock ORDER BY daily').pluck().all(),
    );
    expect(days).toEqual([null, '2031-04-10', '2031-04-11']);
  });
});
