import type { Database } from 'better-sqlite3';
import { Failure } from '../../../src-shared/failure.ts';
import { helpIn, moveOf, type GameAction } from '../../../src-shared/game/actions.ts';
import type { PauseReason } from '../../../src-shared/game/clock.ts';
import { dayOf } from '../../../src-shared/game/days.ts';
import { gameOf, isSolved, withMoves, type Game } from '../../../src-shared/game/game.ts';
import { givesSomethingAway } from '../../../src-shared/game/help.ts';
import type { GameRecord, GameStatus, Help } from '../../../src-shared/game/record.ts';
import type { GameView, ActionResult } from '../../../src-shared/game/view.ts';
import { digitsIn, hasAnswers } from '../../../src-shared/puzzle/board-state.ts';
import { gridStringOf } from '../../../src-shared/puzzle/grid.ts';
import { kindOf } from '../../../src-shared/puzzle/kinds.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../../src-shared/settings.ts';
import { message } from '../../../src-shared/text/message.ts';
import { readMoves, readRecord, writeGame } from '../../store/game-rows.ts';
import { isSeen } from '../../store/seen-solutions.ts';
import type { Store } from '../../store/store.ts';
import { createGame, type NewGame } from './new-game.ts';
import {
  bestTime,
  currentGameId,
  deleteGame,
  nextGameId,
  removeGame,
  setCurrentGame,
} from './queries.ts';
import { systemTime, type Time } from './time.ts';
import { Timekeeper } from './timekeeper.ts';

/** With a tick each second, a kill costs under four seconds of clock. */
const SAVE_CLOCK_EVERY_MS = 2900;

export interface ActiveGameOptions {
  readonly store: Store;
  readonly settings?: () => Pick<Settings, 'tidyNotes' | 'mistakes'>;
  readonly time?: Time;
  readonly onTick?: (tick: { id: number; elapsedMs: number }) => void;
}

interface OpenGame {
  record: GameRecord;
  game: Game;
}

/**
 * Owns the game in progress and its clock. Each change is committed before it is answered, so
 * what the player has seen outlasts a crash. Every method is synchronous, which keeps moves in order.
 */
export class ActiveGame {
  readonly #store: Store;
  readonly #settings: NonNullable<ActiveGameOptions['settings']>;
  readonly #time: Time;
  readonly #clock: Timekeeper;
  #open: OpenGame | undefined;

  constructor({
    store,
    settings = () => DEFAULT_SETTINGS,
    time = systemTime,
    onTick,
  }: ActiveGameOptions) {
    this.#store = store;
    this.#settings = settings;
    this.#time = time;
    this.#clock = new Timekeeper(time, () => {
      if (!this.#open) return;
      onTick?.({ id: this.#open.record.id, elapsedMs: this.#clock.read() });
      this.#saveClock(SAVE_CLOCK_EVERY_MS);
    });
    this.#loadLastGame();
    store.onReplaced((cause) => {
      if (cause === 'recovered' && this.#open) this.#writeBack(this.#open);
      else this.#loadLastGame();
    });
  }

  view(): GameView | null {
    return this.#open ? this.#viewOf(this.#open) : null;
  }

  /** Starts a game. The one that was open stays in progress. */
  begin(newGame: NewGame): GameView {
    this.#saveClock();
    const now = this.#time.wall();
    return this.#viewOf(this.#load(this.#store.write((db) => createGame(db, newGame, now))));
  }

  /** Turns to a saved game, and resumes it. */
  open(id: number): GameView {
    this.#saveClock();
    const open = this.#load(id);
    this.#store.write((db) => setCurrentGame(db, id));
    return this.#viewOf(open);
  }

  remove(id: number): void {
    if (this.#open?.record.id === id) this.#closeGame();
    this.#store.write((db) => removeGame(db, id));
  }

  act(id: number, action: GameAction): ActionResult {
    const open = this.#inPlay(id);
    const { tidyNotes } = this.#settings();
    const move = moveOf(open.game, action, { atMs: this.#clock.read(), tidyNotes });
    const help = helpIn(action);
    if (help) this.#addHelp(open, help);
    if (move) open.game = withMoves(open.game, [move]);
    this.#noteShownMistakes(open);
    if (isSolved(open.game)) this.#finish(open, 'won');
    else if (move || help) this.#save(open);
    return { view: this.#viewWithoutBoard(open), move: move ?? null };
  }

  /** Help that changes no cell: a check, or the first stages of a hint. */
  takeHelp(id: number, help: Help): GameView {
    const open = this.#inPlay(id);
    if (this.#addHelp(open, help)) this.#save(open);
    return this.#viewOf(open);
  }

  giveUp(id: number): GameView {
    const open = this.#unfinished(id);
    this.#finish(open, 'given-up');
    return this.#viewOf(open);
  }

  setPaused(reason: PauseReason, paused: boolean): void {
    this.#clock.setPaused(reason, paused);
    if (paused) this.#saveClock();
  }

  /** A running clock is saved only every few seconds. This is for whoever reads the stored time. */
  saveClock(): void {
    this.#saveClock();
  }

  /** Saves the last seconds on the clock. Moves are saved already. */
  close(): void {
    this.#saveClock();
    this.#closeGame();
  }

  #closeGame(): void {
    this.#open = undefined;
    this.#clock.stop();
  }

  #loadLastGame(): void {
    this.#closeGame();
    const id = this.#store.read(currentGameId);
    if (id === undefined) return;
    try {
      if (this.#load(id).record.status === 'playing') return this.#clock.setPaused('player', true);
    } catch {
      // One unreadable game must not stop the app from opening. Choosing it will say what is wrong.
    }
    this.#closeGame();
  }

  #load(id: number): OpenGame {
    const [record, log] = this.#store.read(
      (db) => [readRecord(db, id), readMoves(db, id)] as const,
    );
    if (!record) throw new Failure('not-found', message('game.gone'));
    this.#clock.reset(record.status === 'playing' ? 'started' : 'stopped', record.elapsedMs);
    this.#clock.setPaused('player', false);
    return (this.#open = { record, game: gameOf(record, log) });
  }

  #unfinished(id: number): OpenGame {
    if (this.#open?.record.id !== id) throw new Failure('invalid', message('game.notOpen'));
    if (this.#open.record.status !== 'playing') throw new Failure('invalid', message('game.over'));
    return this.#open;
  }

  /** The game that a key or click is meant for. */
  #inPlay(id: number): OpenGame {
    const open = this.#unfinished(id);
    if (this.#clock.isPausedBy('player')) throw new Failure('invalid', message('game.paused'));
    // Somebody is playing, whether or not the system said that it woke.
    this.#clock.setPaused('asleep', false);
    return open;
  }

  #addHelp(open: OpenGame, help: Help): boolean {
    if (open.record.help.includes(help) || !givesSomethingAway(help, open.game.board)) return false;
    open.record = { ...open.record, help: [...open.record.help, help] };
    return true;
  }

  /** With mistakes shown at once, each digit of the player's that is on show has been judged. */
  #noteShownMistakes(open: OpenGame): boolean {
    const { game, record } = open;
    const judged =
      this.#settings().mistakes === 'at-once' &&
      record.status === 'playing' &&
      !this.#clock.isPausedBy('player') &&
      hasAnswers(game.board);
    return judged && this.#addHelp(open, 'mistakes');
  }

  /** The solution can be seen elsewhere at any time until the game is over. */
  #noteSeenSolution(open: OpenGame): boolean {
    const { record } = open;
    if (record.replay || record.status !== 'playing') return false;
    open.record = { ...record, replay: this.#store.read((db) => isSeen(db, record)) };
    return open.record.replay;
  }

  #finish(open: OpenGame, status: GameStatus): void {
    this.#noteSeenSolution(open);
    this.#clock.stop();
    this.#clock.setPaused('player', false);
    open.record = { ...open.record, status };
    this.#save(open);
  }

  #saveClock(leastUnsavedMs = 1): void {
    const open = this.#open;
    if (open && this.#clock.read() - open.record.elapsedMs >= leastUnsavedMs) this.#save(open);
  }

  #save(open: OpenGame): void {
    const playedAt = this.#time.wall();
    const digits = gridStringOf(digitsIn(open.game.board));
    const elapsedMs = this.#clock.read();
    open.record = { ...open.record, digits, elapsedMs, playedAt, day: dayOf(playedAt) };
    try {
      this.#store.write((db) => writeGame(db, open.record, open.game.log));
    } catch (error) {
      // The store found damage and went back to a backup, and #writeBack has put this game in it.
      if (!(error instanceof Failure && error.code === 'storage')) throw error;
    }
  }

  /** A backup may lack the open game, hold an older copy of it, or use its id for another. */
  #writeBack(open: OpenGame): void {
    const { record, game } = open;
    const write = (db: Database): number => {
      const stored = readRecord(db, record.id);
      const id = stored && stored.startedAt !== record.startedAt ? nextGameId(db) : record.id;
      deleteGame(db, id);
      writeGame(db, { ...record, id }, game.log);
      setCurrentGame(db, id);
      return id;
    };
    open.record = { ...record, id: this.#store.write(write) };
  }

  #viewOf(open: OpenGame): GameView {
    if (this.#noteSeenSolution(open)) this.#save(open);
    return { ...this.#viewWithoutBoard(open), board: open.game.board };
  }

  #viewWithoutBoard(open: OpenGame): ActionResult['view'] {
    if (this.#noteShownMistakes(open)) this.#save(open);
    const { record, game } = open;
    return {
      ...record,
      elapsedMs: this.#clock.read(),
      canUndo: game.done.length > 0,
      canRedo: game.undone.length > 0,
      bookmark: game.bookmark ? gridStringOf(digitsIn(game.bookmark)) : undefined,
      paused: record.status === 'playing' && this.#clock.isPausedBy('player'),
      bestMs: this.#store.read((db) => bestTime(db, record.level, kindOf(record.rules), record.id)),
    };
  }
}
