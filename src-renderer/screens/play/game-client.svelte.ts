import { Failure } from '../../../src-shared/failure.ts';
import { helpIn, type GameAction } from '../../../src-shared/game/actions.ts';
import type { GameView, ActionResult } from '../../../src-shared/game/view.ts';
import { withChanges, type BoardState } from '../../../src-shared/puzzle/board-state.ts';
import type { GridString } from '../../../src-shared/puzzle/grid.ts';
import { layoutOf, type Layout } from '../../../src-shared/puzzle/layout.ts';
import { errorText, t } from '../../../src-shared/text/index.ts';
import { moveWords } from '../../board/speech.ts';
import { call, on } from '../../services/api.ts';
import { settings } from '../../services/settings.svelte.ts';
import { mayTakeHelp } from './help-question.svelte.ts';
import { resultOf, type Result } from './result.ts';

/** An object, so that the same words said twice are two announcements. */
export interface Announcement {
  readonly text: string;
}

/** The board is painted first, and of a run of quick keys only the last is spoken. */
const SPEECH_DELAY_MS = 60;

function noticeAfter(action: GameAction, { view, move }: ActionResult): string | undefined {
  if (view.status !== 'playing') return undefined;
  if (action.type === 'rewind') return t(move ? 'play.rewound' : 'play.nothingToRewind');
  if (action.type === 'restart' && move) return t('play.restarted');
  if (!view.digits.includes('.')) return t('play.fullButWrong');
  return undefined;
}

/**
 * One game on screen. Every request goes to main at once, without waiting for the last answer, and
 * main answers in order: so however fast the keys come, none is dropped or overtaken.
 */
export class GameClient {
  readonly layout: Layout;
  view: GameView;
  /** Goes up when a digit changes, and when the board is hidden or the game ends. */
  revision = $state(0);
  elapsedMs: number;
  /** Changes at the key, ahead of the answer, so that the next key already finds it changed. */
  paused: boolean;
  /** Shown beside the board until the next move. */
  notice = $state.raw<Announcement>();
  /** For screen readers alone. */
  spoken = $state.raw<Announcement>();
  readonly #id: number;
  readonly #openedInProgress: boolean;
  #speaking: number | undefined;

  constructor(view: GameView) {
    this.layout = layoutOf(view.rules);
    this.view = $state.raw(view);
    this.elapsedMs = $state(view.elapsedMs);
    this.paused = $state(view.paused);
    this.#id = view.id;
    this.#openedInProgress = !this.isOver;
  }

  get board(): BoardState {
    return this.view.board;
  }

  get isOver(): boolean {
    return this.view.status !== 'playing';
  }

  get isJustWon(): boolean {
    return this.#openedInProgress && this.view.status === 'won';
  }

  get result(): Result {
    return resultOf(this.view, this.isJustWon);
  }

  get inPlay(): boolean {
    return !this.isOver && !this.paused;
  }

  async act(action: GameAction): Promise<void> {
    if (!this.inPlay) return;
    const help = helpIn(action);
    if (help && !(await mayTakeHelp(this.view, help))) return;
    const outcome = await this.#unlessRefused(call('play.act', { id: this.#id, action }));
    if (!outcome) return;
    const { move } = outcome;
    const board = withChanges(this.view.board, move?.changes ?? []);
    const view = { ...outcome.view, board };
    this.tell(noticeAfter(action, outcome));
    if (move) this.say(moveWords(this.layout, move, view, settings.current.mistakes));
    else if (action.type === 'undo' || action.type === 'redo')
      this.say(t(`play.nothingTo.${action.type}`));
    this.#adopt(view);
  }

  /** Shows main's clock, which is the only one. Returns the way to stop. */
  followClock(): () => void {
    return on('play.tick', ({ id, elapsedMs }) => {
      if (id === this.#id) this.elapsedMs = elapsedMs;
    });
  }

  /** Puts the help on record, and only then gives the solution that it needs. */
  async takeHelp(help: 'hint' | 'check'): Promise<GridString | undefined> {
    if (!(await mayTakeHelp(this.view, help))) return undefined;
    this.#adopt(await this.#unlessRefused(call('play.takeHelp', { id: this.#id, help })));
    return this.inPlay ? this.view.solution : undefined;
  }

  async setPaused(paused: boolean): Promise<void> {
    if (this.isOver) return;
    if (paused) this.revision++;
    this.paused = paused;
    this.tell(undefined);
    this.say(t(paused ? 'play.paused.spoken' : 'play.resumed'));
    this.#adopt(await call('play.pause', paused));
  }

  async giveUp(): Promise<void> {
    this.#adopt(await this.#unlessRefused(call('play.giveUp', { id: this.#id })));
  }

  tell(text: string | undefined): void {
    this.notice = text ? { text } : undefined;
  }

  say(text: string): void {
    clearTimeout(this.#speaking);
    this.#speaking = setTimeout(() => (this.spoken = { text }), SPEECH_DELAY_MS);
  }

  #adopt(view: GameView | null): void {
    if (view?.id !== this.#id) return;
    if (view.digits !== this.view.digits || view.status !== this.view.status) this.revision++;
    this.view = view;
    this.elapsedMs = view.elapsedMs;
    if (!this.isOver) return;
    this.paused = false;
    const { headline, detail } = this.result;
    this.say(t('result.spoken', { headline, detail }));
  }

  async #unlessRefused<Value>(answer: Promise<Value>): Promise<Value | null> {
    try {
      return await answer;
    } catch (error) {
      if (error instanceof Failure && error.code === 'invalid') {
        this.tell(errorText(error));
        return null;
      }
      // Main may have made the move before it failed, and later answers build on this board.
      this.#adopt(await call('play.current'));
      throw error;
    }
  }
}
