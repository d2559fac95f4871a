import { describe, expect, it } from 'vitest';
import { isRanked } from '../../../src-shared/game/record.ts';
import { enter, GIVENS, SOLUTION } from '../../../src-shared/game/testing/plain-puzzle.ts';
import { saying } from '../../../src-shared/testing/saying.ts';
import { overwrite } from '../../store/testing/contents.ts';
import { bestTime } from './queries.ts';
import { readLobby } from './lobby.ts';
import { readMoves } from '../../store/game-rows.ts';
import { PUZZLE, startedGame, variant } from './testing/started-game.ts';

describe('after a restart of the app', () => {
  it('the last game is back, paused, with its notes, colours and undo history', () => {
    const { activeGame, id, launch } = startedGame();
    const hint = { placements: [], eliminations: [{ cell: 5, digit: 9 }], restored: [] };
    activeGame.act(id, enter([1, 2], 1, 'corner'));
    activeGame.act(id, enter(3, 9, 'centre'));
    activeGame.act(id, enter(40, 5, 'colour'));
    activeGame.act(id, { type: 'hint', ...hint });
    activeGame.act(id, enter(0, 1));
    const placed = activeGame.view()!;
    activeGame.act(id, { type: 'undo' });
    const undone = activeGame.view()!;

    const next = launch();
    expect(next.view()).toEqual({ ...undone, paused: true });
    next.setPaused('player', false);
    next.act(id, { type: 'redo' });
    expect(next.view()!.board).toEqual(placed.board);
    for (let step = 0; step < 4; step++) next.act(id, { type: 'undo' });
    expect(next.act(id, { type: 'undo' }).view).toMatchObject({ canUndo: false, digits: GIVENS });
  });

  it('a game that cannot be read leaves the rest usable', () => {
    const { activeGame, id, store, launch } = startedGame();
    activeGame.act(id, enter(0, 1));
    // Sound JSON: anything else the store takes for damage, and restores from a backup.
    store.write((db) => db.exec(`UPDATE moves SET changes = '[7]'`));
    const next = launch();
    expect(next.view()).toBeNull();
    expect(next.begin(variant(1)).status).toBe('playing');
  });

  it('a finished game is not shown', () => {
    const { win, launch } = startedGame();
    win(1000);
    expect(launch().view()).toBeNull();
  });
});

describe('when the database is found damaged in mid-game', () => {
  it('the open game survives whole, and play goes on', () => {
    const { activeGame, id, store, launch } = startedGame();
    activeGame.act(id, enter(0, 1));
    const { board } = activeGame.view()!;
    store.read((db) => db.pragma('wal_checkpoint(TRUNCATE)'));
    overwrite(store.file, 4096, Buffer.alloc(40_000, 'junk'));
    store.recoverIfDamaged();
    expect(store.status.notice).not.toBeNull();
    expect(launch().view()).toMatchObject({ id, board, canUndo: true });
    activeGame.act(id, enter(1, 2));
    expect(launch().view()!.digits).toMatch(/^12\./);
  });
});

describe('the log', () => {
  it('holds every move, undo and redo with its clock time', () => {
    const { activeGame, id, time, store } = startedGame();
    for (const action of [enter(0, 1), { type: 'undo' }, { type: 'redo' }] as const) {
      activeGame.act(id, action);
      time.pass(1500);
    }
    const log = store.read((db) => readMoves(db, id));
    expect(log.map(({ kind, atMs }) => `${kind} ${atMs}`)).toEqual([
      'digit 0',
      'undo 1500',
      'redo 3000',
    ]);
  });

  it('takes no move meant for another game, or for one that is over', () => {
    const { activeGame, id } = startedGame();
    const other = activeGame.begin({ ...variant(1), level: 'hard' });
    expect(() => activeGame.act(id, enter(0, 1))).toThrow(saying('not open'));
    expect(activeGame.giveUp(other.id).status).toBe('given-up');
    expect(() => activeGame.act(other.id, enter(0, 1))).toThrow(saying('over'));
  });
});

describe('best times', () => {
  type StartedGame = ReturnType<typeof startedGame>;
  const best = ({ store }: StartedGame) => store.read((db) => bestTime(db, 'easy'));

  it('are compared with the level’s other games', () => {
    const game = startedGame();
    expect(game.win(9000).bestMs).toBeNull();
    game.activeGame.begin(variant(1));
    expect(game.win(7000)).toMatchObject({ bestMs: 9000, elapsedMs: 7000 });
    expect(best(game)).toBe(7000);
  });

  it('allow notes, repeats and a restart, whose time still counts', () => {
    const game = startedGame();
    game.activeGame.act(game.id, { type: 'fill-notes', mode: 'corner' });
    game.activeGame.act(game.id, enter(0, 2));
    game.time.pass(4000);
    expect(game.activeGame.act(game.id, { type: 'restart' }).view.digits).toBe(GIVENS);
    expect(isRanked(game.win(1000))).toBe(true);
    expect(best(game)).toBe(5000);
  });

  it.each<[string, (game: StartedGame) => unknown]>([
    ['hint', ({ activeGame, id }) => activeGame.takeHelp(id, 'hint')],
    ['check', ({ activeGame, id }) => activeGame.takeHelp(id, 'check')],
    ['rewind', ({ activeGame, id }) => activeGame.act(id, { type: 'rewind' })],
    ['mistakes', ({ settings }) => (settings.mistakes = 'at-once')],
    [
      'reveal',
      ({ activeGame, id }) => {
        activeGame.act(id, { type: 'reveal', cell: 3 });
        activeGame.act(id, { type: 'restart' });
      },
    ],
  ])('leave out a game with the help "%s"', (help, takeIt) => {
    const game = startedGame();
    game.activeGame.act(game.id, enter(0, 1));
    takeIt(game);
    const won = game.win(1000);
    expect([won.status, won.help, isRanked(won), best(game)]).toEqual(['won', [help], false, null]);
  });

  it('count a glance at mistakes shown at once, even with no move made', () => {
    const { activeGame, id, settings, launch } = startedGame();
    activeGame.act(id, enter(0, 1));
    settings.mistakes = 'at-once';
    activeGame.view();
    settings.mistakes = 'never';
    expect(launch().view()!.help).toEqual(['mistakes']);
  });

  it('allow a check or a rewind when there is nothing to judge', () => {
    const game = startedGame();
    game.activeGame.takeHelp(game.id, 'check');
    game.activeGame.act(game.id, { type: 'rewind' });
    expect(isRanked(game.win(1000))).toBe(true);
  });

  it.each([
    [45, []],
    [46, ['head-start']],
    [80, ['head-start']],
  ])('judge a puzzle that is brought with %i clues', (clues, help) => {
    const givens = PUZZLE.solution.slice(0, clues).padEnd(81, '.');
    expect(startedGame({ ...PUZZLE, givens, origin: 'entered' }).activeGame.view()!.help).toEqual(
      help,
    );
  });
});

describe('a puzzle that comes with progress', () => {
  it('keeps its digits and notes, never alters a given, and is a head start', () => {
    const notes = Array.from({ length: 81 }, () => 0b101);
    const view = startedGame({
      ...PUZZLE,
      digits: `4${'.'.repeat(79)}1`,
      notes,
    }).activeGame.view()!;
    expect(view).toMatchObject({
      digits: `4${GIVENS.slice(1)}`,
      help: ['head-start'],
    });
    expect([view.board[1].corner, view.board[80].corner]).toEqual([0b101, 0]);
  });

  it('starts afresh if it was finished', () => {
    const { activeGame } = startedGame({ ...PUZZLE, digits: SOLUTION });
    expect(activeGame.view()).toMatchObject({ digits: GIVENS, status: 'playing', replay: true });
  });
});

describe('several games', () => {
  it('stay in progress, but for an untouched one that was swapped for another', () => {
    const { activeGame, id, time, store } = startedGame();
    activeGame.act(id, enter(0, 1));
    activeGame.begin(variant(1));
    time.pass(10);
    const last = activeGame.begin(variant(2));
    const { inProgress } = store.read((db) => readLobby(db, '2031-04-09'));
    expect(inProgress.map((game) => game.id)).toEqual([last.id, id]);
    expect(activeGame.open(id)).toMatchObject({ canUndo: true, paused: false });
  });

  it('can be deleted, even the open one, whose clock does not bring it back', () => {
    const { activeGame, id, time, store, launch } = startedGame();
    activeGame.act(id, enter(0, 1));
    activeGame.remove(id);
    time.pass(10_000);
    expect([activeGame.view(), launch().view()]).toEqual([null, null]);
    expect(store.read((db) => readMoves(db, id))).toEqual([]);
    expect(() => activeGame.open(id)).toThrow(saying('no longer'));
    expect(activeGame.begin(PUZZLE).id).toBeGreaterThan(id);
  });
});
