import type { Now } from './compare.ts';
import type { Frame } from './frame.ts';
import type { Setup } from './search.ts';
import { Timeline, type RunSoFar } from './timeline.ts';

export interface Snapshot {
  /** The step that is shown: the one asked for, or as far as the runs are known. */
  readonly step: number;
  /** The furthest step that can be shown. */
  readonly lastStep: number;
  /** Whether every run is known to its end. */
  readonly complete: boolean;
  /** The steps a second that the runs were explored at, side by side. */
  readonly stepsPerSecond: number;
  readonly runs: readonly { readonly frame: Frame; readonly soFar: RunSoFar }[];
}

/** Short enough that an answer is ready within one frame of the window. */
const EXPLORING_MS = 8;
const STEPS_PER_TURN = 1024;

/** One run to watch, or several to race, kept step for step. It works only when it is asked. */
export class RunGroup {
  private readonly timelines: readonly Timeline[];
  private readonly now: Now;
  private exploringMs = 0;

  constructor(setups: readonly Setup[], now: Now) {
    this.timelines = setups.map((setup) => new Timeline(setup));
    this.now = now;
  }

  /** Explores a little further, if there is more, and gives every run at one step. */
  seek(wanted: number): Snapshot {
    this.explore();
    const runs = this.timelines.map((timeline) => timeline.soFar);
    const lastStep = Math.max(...runs.map(({ steps }) => steps));
    const step = Math.min(wanted, lastStep);
    return {
      step,
      lastStep,
      complete: !this.hasMore(),
      stepsPerSecond: (1000 * lastStep) / Math.max(this.exploringMs, 1),
      runs: runs.map((soFar, run) => ({ soFar, frame: this.timelines[run].seek(step) })),
    };
  }

  /** Of the first run. */
  nextBacktrack(step: number): number {
    return this.timelines[0].nextBacktrack(step);
  }

  private hasMore(): boolean {
    return this.timelines.some((timeline) => timeline.hasMore);
  }

  private explore(): void {
    const start = this.now();
    let spent = 0;
    while (spent < EXPLORING_MS && this.hasMore()) {
      for (const timeline of this.timelines) timeline.explore(STEPS_PER_TURN);
      spent = this.now() - start;
    }
    this.exploringMs += spent;
  }
}
