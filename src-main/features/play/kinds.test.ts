import { rmSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { describe, expect, it } from 'vitest';
import { dailyKillerLevel } from '../../../src-shared/game/daily-killer.ts';
import { combinationsOf } from '../../../src-shared/puzzle/cages.ts';
import { digitAt } from '../../../src-shared/puzzle/grid.ts';
import { KIND_IDS, KINDS, kindOf, recipeOfKind } from '../../../src-shared/puzzle/kinds.ts';
import { saying } from '../../../src-shared/testing/saying.ts';
import { assertWhole } from '../../store/checks.ts';
import { backupsIn } from '../../store/rotation.ts';
import { markSeen, solutionsCheckedBy } from '../../store/seen-solutions.ts';
import { temporaryStore } from '../../store/testing/temporary.ts';
import { contentsOf } from '../../store/testing/used.ts';
import { medianOfOthers, overviewOf, pageOfGames } from '../history/queries.ts';
import { GameStarter } from './game-starter.ts';
import { readLobby } from './lobby.ts';
import { grade, make } from './tasks.ts';
import { startedGame } from './testing/started-game.ts';

const TODAY = '2031-04-09';

const puzzleOf = async (kind, level = 'easy', seed = 'kinds') => ({
  ...(await make({ kind, level, daily: null, seed })),
  origin: 'generated',
});

/** Fills in the open game, or only its last few blanks, after that long. */
function fill({ activeGame, time }, milliseconds, count = Infinity) {
  const { id, digits, solution } = activeGame.view();
  time.pass(milliseconds);
  const blanks = [...digits].flatMap((symbol, cell) => (symbol === '.' ? cell : []));
  for (const cell of blanks.slice(-count)) {
    activeGame.act(id, {
      type: 'enter',
      mode: 'digit',
      cells: [cell],
      digit: digitAt(solution, cell),
    });
  }
  return activeGame.view();
}

it.each(KIND_IDS)('a game of %s comes back whole after a restart', async (kind) => {
  const game = startedGame(await puzzleOf(kind));
  game.activeGame.act(game.id, { type: 'fill-notes', mode: 'corner' });
  const [cage] = game.activeGame.view().rules.cages ?? [];
  if (cage) {
    const [digits] = combinationsOf(9, cage.cells.length, cage.sum);
    game.activeGame.act(game.id, { type: 'strike-combination', cell: cage.cells[0], digits });
  }
  const view = fill(game, 1000, 5);
  expect(game.launch().view()).toEqual({ ...view, paused: true });
  expect([kindOf(view.rules), recipeOfKind(kind)]).toEqual([kind, KINDS[kind]]);
  game.store.read((db) => assertWhole(db, 'moves'));
});

it('salvaging keeps games with letters and cages, and works out a spoilt kind again', async () => {
  const game = startedGame(await puzzleOf('16x16'));
  fill(game, 1000, 20);
  game.activeGame.begin(await puzzleOf('killer'));
  fill(game, 1000, 3);
  const { store } = game;
  const { games, moves } = contentsOf(store);
  store.close();
  rmSync(backupsIn(store.folder), { recursive: true, force: true });
  new Sqlite(store.file).exec(`UPDATE games SET kind = '?'`).close();
  const reopened = temporaryStore(store.folder);
  expect(reopened.status.notice).toEqual(saying('repaired'));
  expect(contentsOf(reopened)).toMatchObject({ games, moves });
});

it('best times, medians and History go by kind and level', async () => {
  const game = startedGame(await puzzleOf('6x6'));
  fill(game, 9000);
  game.activeGame.begin(await puzzleOf('4x4'));
  expect(fill(game, 2000).bestMs).toBeNull();
  game.activeGame.begin(await puzzleOf('6x6', 'easy', 'another'));
  const { id, bestMs } = fill(game, 5000);
  game.store.read((db) => {
    expect([bestMs, medianOfOthers(db, id)]).toEqual([9000, 9000]);
    expect(readLobby(db, TODAY).bestTimes).toMatchObject({
      classic: { easy: null },
      '4x4': { easy: 2000 },
      '6x6': { easy: 5000, medium: null },
    });
    expect(overviewOf(db).levels[0]).toMatchObject({ played: 2, bestMs: 5000, medianMs: 7000 });
    expect(overviewOf(db, '4x4').levels[0]).toMatchObject({
      played: 1,
      times: [{ elapsedMs: 2000 }],
    });
    expect(overviewOf(db, 'x')).toMatchObject({
      kind: '6x6',
      kinds: [
        { kind: '4x4', played: 1 },
        { kind: '6x6', played: 2 },
      ],
    });
    expect(pageOfGames(db, { kind: '6x6' }, 0).total).toBe(2);
  });
});

describe('a puzzle has been seen', () => {
  const SMALL = {
    rules: { size: 4 },
    solution: '1234341221434321',
    level: 'easy',
    origin: 'entered',
  };

  it('on 4×4 only with the same clues, since so many share a solution', () => {
    const first = { ...SMALL, givens: '12.4..1..1..4.2.' };
    const game = startedGame(first);
    game.activeGame.remove(fill(game, 1000).id);
    expect(game.activeGame.begin({ ...SMALL, givens: '..3.3..22.4..3.1' }).replay).toBe(false);
    expect(game.activeGame.begin(first).replay).toBe(true);
  });

  it('as a Killer with no clues only with the same cages', async () => {
    const [one, other] = [
      await puzzleOf('killer', 'medium'),
      await puzzleOf('killer', 'medium', 'b'),
    ];
    expect(one.givens).toBe(other.givens);
    const { activeGame, store, id } = startedGame(one);
    const second = activeGame.begin({ ...other, origin: 'entered' });
    expect(second.replay).toBe(false);

    const tried = one.solution[0] + one.givens.slice(1);
    expect(store.read((db) => solutionsCheckedBy(db, tried, one.rules))).toEqual([one.solution]);
    expect(store.read((db) => solutionsCheckedBy(db, one.givens, one.rules))).toEqual([]);
    store.write((db) => markSeen(db, [one.givens], one.rules));
    expect([activeGame.open(id).replay, activeGame.open(second.id).replay]).toEqual([true, false]);
  });
});

describe('the game starter', () => {
  function withStarter() {
    const game = startedGame();
    const cache = { take: (order) => make({ ...order, seed: 'kinds' }) };
    return {
      ...game,
      starter: new GameStarter({ ...game, cache, grade, now: () => game.time.wall() }),
    };
  }

  it('resumes a Killer by its cages, in whatever order they come', async () => {
    const { starter } = withStarter();
    const [one, other] = [
      await puzzleOf('killer', 'medium'),
      await puzzleOf('killer', 'medium', 'b'),
    ];
    const { id } = await starter.startFrom({ rules: one.rules, givens: one.givens });
    expect((await starter.startFrom({ rules: other.rules, givens: other.givens })).id).toBe(id + 1);
    const rules = { ...one.rules, cages: one.rules.cages.toReversed() };
    expect((await starter.startFrom({ rules, givens: one.givens })).id).toBe(id);
  });

  it('has one Killer a day, with a streak of its own that outlasts its game', async () => {
    const game = withStarter();
    const level = dailyKillerLevel(TODAY);
    await expect(game.starter.start('evil', true, 'killer')).rejects.toThrow(saying('no daily'));
    await expect(game.starter.start(level, true, 'x')).rejects.toThrow(saying('no daily'));
    await game.starter.start(level, true, 'killer');
    game.activeGame.remove(fill(game, 3000).id);
    const { classic, killer } = game.store.read((db) => readLobby(db, TODAY)).dailies;
    expect(killer).toMatchObject({ streak: 1, puzzles: [{ level, dailyMs: 3000 }] });
    expect([classic.streak, ...classic.puzzles.flatMap(({ dailyMs }) => dailyMs ?? [])]).toEqual([
      0,
    ]);
  });
});
