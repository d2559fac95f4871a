import {
  isRunning,
  stopped,
  ticked,
  withPause,
  type Clock,
  type PauseReason,
} from '../../../src-shared/game/clock.ts';
import type { Time } from './time.ts';

/** Runs a Clock: it ticks as each second turns, and holds no timer while the clock stands still. */
export class Timekeeper {
  readonly #time: Time;
  readonly #onTick: () => void;
  #clock: Clock = { phase: 'stopped', pauses: [], elapsedMs: 0, readAt: 0 };
  #cancelTick: (() => void) | undefined;

  constructor(time: Time, onTick: () => void) {
    this.#time = time;
    this.#onTick = onTick;
  }

  isPausedBy(reason: PauseReason): boolean {
    return this.#clock.pauses.includes(reason);
  }

  /** The time played so far, in whole milliseconds. */
  read(): number {
    this.#clock = ticked(this.#clock, this.#time.monotonic());
    return Math.floor(this.#clock.elapsedMs);
  }

  /** Sets the clock for another game. The reasons to be paused are the app's, and stay. */
  reset(phase: Clock['phase'], elapsedMs: number): void {
    this.#change((clock, readAt) => ({ ...clock, phase, elapsedMs, readAt }));
  }

  stop(): void {
    this.#change(stopped);
  }

  setPaused(reason: PauseReason, paused: boolean): void {
    if (this.isPausedBy(reason) === paused) return;
    this.#change((clock, now) => withPause(clock, reason, paused, now));
  }

  #change(reduce: (clock: Clock, now: number) => Clock): void {
    this.#clock = reduce(this.#clock, this.#time.monotonic());
    this.#cancelTick?.();
    if (!isRunning(this.#clock)) return;
    // A timer may fire a shade early, and the tick must land after the second has turned.
    const waitMs = 1002 - (this.#clock.elapsedMs % 1000);
    this.#cancelTick = this.#time.after(waitMs, () => {
      this.#change(ticked);
      this.#onTick();
    });
  }
}
