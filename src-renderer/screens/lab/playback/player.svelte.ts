import { untrack } from 'svelte';
import { failureDataOf, type FailureData } from '../../../../src-shared/failure.ts';
import type { Setup } from '../../../../src-shared/lab/search.ts';
import { call } from '../../../services/api.ts';
import { choices, type Mode } from '../choices/choices.svelte.ts';
import { nextView, type View } from './view.ts';

/** In steps a second. The last is flat out: as fast as the search itself runs. */
export const SPEEDS = [1, 2, 4, 10, 30, 100, 1000, 10_000, 100_000, 1_000_000, Infinity];
const FASTEST_TO_FOLLOW = 30;
const END = Number.MAX_SAFE_INTEGER;
/** A longer gap between two frames means that the window was hidden, and does not count. */
const LONGEST_FRAME_MS = 250;

/** Plays, pauses and winds runs that live in a worker thread. At rest it asks for nothing. */
export class Player {
  view = $state.raw<View>();
  failure = $state.raw<FailureData>();
  isPlaying = $state(false);
  /** The step to show. The view follows within a frame or two. */
  wanted = $state(0);

  #setups: Setup[] = [];
  /** The newest answer, which becomes the view at the next frame. */
  #newest: View | undefined;
  #isAsking = false;
  #frameRequest = 0;
  #frames = 0;
  #lastFrameAt: number | undefined;
  /** The part of a step that is due but not yet taken. */
  #owed = 0;

  /** Whether Solve was pressed, and nothing since. */
  get wantsAnswer(): boolean {
    return this.wanted === END;
  }

  /** Whether steps go by too fast to read. Whatever would only flicker is then left out. */
  readonly isTooFastToRead = $derived(
    this.isPlaying
      ? SPEEDS[choices.speed] > FASTEST_TO_FOLLOW
      : this.wantsAnswer && this.view?.complete === false,
  );

  get step(): number {
    return Math.min(this.wanted, this.view?.lastStep ?? 0);
  }

  get isAtEnd(): boolean {
    return this.view?.complete === true && this.wanted >= this.view.lastStep;
  }

  load(setups: Setup[], step = 0): void {
    this.#setups = setups;
    this.#newest = undefined;
    this.seek(step);
  }

  close(): void {
    this.#setups = [];
    this.isPlaying = false;
    cancelAnimationFrame(this.#frameRequest);
  }

  seek(step: number): void {
    this.isPlaying = false;
    this.wanted = Math.max(0, step);
    this.#requestFrame();
    void this.#ask();
  }

  stepBy(steps: number): void {
    this.seek(this.step + steps);
  }

  /** Whether the first run may still take something back after the step on show. */
  get hasBacktrackAhead(): boolean {
    const run = this.view?.runs[0];
    return (
      run !== undefined &&
      (run.soFar.status === 'running' || run.frame.backtracks < run.soFar.backtracks)
    );
  }

  async toNextBacktrack(): Promise<void> {
    if (!this.hasBacktrackAhead) return;
    const setups = this.#setups;
    const step = await call('lab.nextBacktrack', { setups, step: this.step });
    if (setups === this.#setups) this.seek(step);
  }

  solve(): void {
    this.seek(END);
  }

  playOrPause(): void {
    if (this.isPlaying) return this.seek(this.step);
    if (this.isAtEnd || this.wantsAnswer) this.wanted = 0;
    this.isPlaying = true;
    this.#lastFrameAt = undefined;
    this.#owed = 1;
    this.#requestFrame();
  }

  get #isUpToDate(): boolean {
    const newest = this.#newest;
    return newest?.complete === true && newest.step === Math.min(this.wanted, newest.lastStep);
  }

  /** One question at a time, so that a dragged slider never builds a queue. */
  async #ask(): Promise<void> {
    if (this.#isAsking) return;
    this.#isAsking = true;
    while (this.#setups.length > 0 && !this.#isUpToDate) {
      const setups = this.#setups;
      try {
        const snapshot = await call('lab.seek', { setups, step: this.wanted });
        if (setups !== this.#setups) continue;
        this.#newest = { ...snapshot, setups };
        this.#requestFrame();
      } catch (error) {
        const failure = failureDataOf(error);
        if (setups !== this.#setups || failure.code === 'cancelled') continue;
        this.failure = failure;
        this.view = this.#newest = undefined;
        this.isPlaying = false;
        break;
      }
    }
    this.#isAsking = false;
  }

  #requestFrame(): void {
    this.#frameRequest ||= requestAnimationFrame((time) => {
      this.#frameRequest = 0;
      if (this.#newest) {
        this.view = nextView(this.view, this.#newest, this.#frames++, this.isTooFastToRead);
        this.failure = undefined;
      }
      if (this.isPlaying) this.#advance(time);
    });
  }

  #advance(time: number): void {
    const elapsed = Math.min(time - (this.#lastFrameAt ?? time), LONGEST_FRAME_MS);
    this.#lastFrameAt = time;
    const newest = this.#newest;
    if (newest) {
      const speed = SPEEDS[choices.speed];
      this.#owed += ((Number.isFinite(speed) ? speed : newest.stepsPerSecond) * elapsed) / 1000;
      this.wanted = Math.min(this.wanted + Math.floor(this.#owed), newest.lastStep);
      this.#owed %= 1;
      void this.#ask();
      if (newest.complete && this.wanted === newest.lastStep) this.isPlaying = false;
    }
    this.#requestFrame();
  }
}

/** Where each mode was left, so that a look at another mode or screen does not lose the place. */
const lastPlaces: Partial<Record<Mode, { readonly setups: string; readonly step: number }>> = {};

/** A player for as long as the calling component is mounted. It starts afresh when the setups change. */
export function playerOf(mode: Mode, setups: () => Setup[]): Player {
  const player = new Player();
  let loaded: string | undefined;
  $effect(() => {
    const next = setups();
    const place = loaded === undefined ? lastPlaces[mode] : undefined;
    loaded = JSON.stringify(next);
    untrack(() => player.load(next, place?.setups === loaded ? place?.step : 0));
  });
  $effect(() => () => {
    if (loaded) lastPlaces[mode] = { setups: loaded, step: player.wanted };
    player.close();
  });
  return player;
}
