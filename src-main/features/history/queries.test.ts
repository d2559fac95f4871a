import { expect, test } from 'vitest';
import { isRanked } from '../../../src-shared/game/record.ts';
import {
  CHARTED_GAMES,
  GAMES_A_PAGE,
  type GameFilter,
} from '../../../src-shared/history/summary.ts';
import {
  BLANKS,
  played,
  recordWith,
  steadily,
} from '../../../src-shared/history/testing/played.ts';
import { saying } from '../../../src-shared/testing/saying.ts';
import { temporaryStore } from '../../store/testing/temporary.ts';
import { daysIn, gameToReview, overviewOf, pageOfGames } from './queries.ts';
import { manyGames, saveGames } from './testing/games.ts';

const games = manyGames(700, 60, new Date(2024, 3, 9).getTime());
const { moves } = played(steadily(BLANKS.slice(0, 1)));

function storeWith(records = games) {
  const store = temporaryStore();
  saveGames(store, records, moves);
  return store;
}

test('an empty history has no times and one empty page', () => {
  const store = storeWith([]);
  const { levels, daysPlayed, latest } = store.read(overviewOf);
  expect(levels[0]).toEqual({
    level: 'easy',
    played: 0,
    finished: 0,
    bestMs: null,
    medianMs: null,
    times: [],
  });
  expect([daysPlayed, latest]).toEqual([0, null]);
  expect(store.read((db) => pageOfGames(db, {}, 3))).toEqual({ games: [], page: 0, total: 0 });
});

test('help, a replay and giving up take no best time; the median is of every finish', () => {
  const store = storeWith([
    recordWith({ id: 1, elapsedMs: 10, help: ['check'] }),
    recordWith({ id: 2, elapsedMs: 20, replay: true }),
    recordWith({ id: 3, elapsedMs: 5, status: 'given-up' }),
    recordWith({ id: 4, elapsedMs: 90 }),
    recordWith({ id: 5, elapsedMs: 40 }),
    recordWith({ id: 6, elapsedMs: 70, help: ['hint'], level: 'hard' }),
  ]);
  const [, medium, hard] = store.read(overviewOf).levels;
  expect(medium).toMatchObject({ played: 5, finished: 4, bestMs: 40, medianMs: 30 });
  expect(hard).toMatchObject({ played: 1, finished: 1, bestMs: null, medianMs: 70 });
});

test('each level’s figures agree with plain arithmetic', () => {
  const { levels, daysPlayed } = storeWith().read(overviewOf);
  expect(daysPlayed).toBe(new Set(games.map(({ day }) => day)).size);
  for (const summary of levels) {
    const own = games.filter(({ level }) => level === summary.level);
    const won = own.filter(({ status }) => status === 'won');
    const times = won.map(({ elapsedMs }) => elapsedMs).sort((a, b) => a - b);
    expect(summary).toMatchObject({
      played: own.length,
      finished: won.length,
      bestMs: Math.min(...own.filter(isRanked).map(({ elapsedMs }) => elapsedMs)),
      medianMs: (times[(times.length - 1) >> 1] + times[times.length >> 1]) / 2,
      times: won.slice(-CHARTED_GAMES).map((game) => ({ id: game.id, ranked: isRanked(game) })),
    });
  }
});

test.each<GameFilter>([
  {},
  { level: 'hard' },
  { status: 'given-up' },
  { day: games[300].day },
  { level: 'easy', status: 'won' },
])('the pages of %o hold each such game once, latest first', (filter) => {
  const store = storeWith();
  const expected = games
    .filter((game) => Object.entries(filter).every(([key, value]) => game[key as 'day'] === value))
    .reverse();
  const pages = Array.from({ length: Math.ceil(expected.length / GAMES_A_PAGE) }, (_, page) =>
    store.read((db) => pageOfGames(db, filter, page)),
  );
  expect(pages.flatMap((page) => page.games)).toEqual(expected);
  expect(store.read((db) => pageOfGames(db, filter, 999))).toEqual(pages.at(-1));
});

test('the calendar counts a game on each day that it was played', () => {
  const on = (date: number) => new Date(2024, 2, date, 12).getTime();
  const store = storeWith([
    recordWith({ id: 1, playedAt: on(1) }),
    recordWith({ id: 1, playedAt: on(31) }),
    recordWith({ id: 2, playedAt: on(31) }),
    recordWith({ id: 3, playedAt: on(32) }),
  ]);
  expect(store.read((db) => daysIn(db, '2024-03'))).toEqual({ '2024-03-01': 1, '2024-03-31': 2 });
});

test('only a game that is over can be reviewed', () => {
  const store = storeWith([recordWith({ id: 1 }), recordWith({ id: 2, status: 'playing' })]);
  expect(store.read((db) => gameToReview(db, 1)).moves).toEqual(moves);
  expect(() => store.read((db) => gameToReview(db, 2))).toThrow(saying('once it is over'));
  expect(() => store.read((db) => gameToReview(db, 3))).toThrow(saying('no longer'));
});
