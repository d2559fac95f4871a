import type { Time } from '../time.ts';

/** Time that moves only when a test says so. It starts at noon on 9 April 2031. */
export class FakeTime implements Time {
  readonly timers = new Set<{ dueAt: number; work: () => void }>();
  #now = 0;
  #wallOffset = new Date(2031, 3, 9, 12).getTime();

  monotonic() {
    return this.#now;
  }

  wall() {
    return this.#now + this.#wallOffset;
  }

  after(milliseconds: number, work: () => void) {
    const timer = { dueAt: this.#now + milliseconds, work };
    this.timers.add(timer);
    return () => void this.timers.delete(timer);
  }

  /** Time passes, and timers fire when they are due. */
  pass(milliseconds: number) {
    const end = this.#now + milliseconds;
    for (const timer of this.timers) {
      if (timer.dueAt > end) continue;
      this.#now = Math.max(this.#now, timer.dueAt);
      this.timers.delete(timer);
      timer.work();
    }
    this.#now = end;
  }

  /** Time passes with the process held up, so timers fire late. */
  stall(milliseconds: number) {
    this.#now += milliseconds;
    this.pass(0);
  }

  moveSystemClock(milliseconds: number) {
    this.#wallOffset += milliseconds;
  }
}
