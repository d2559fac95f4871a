import { Envelope, type EnvelopeData } from './envelope.ts';
import { frameOf, type Frame } from './frame.ts';
import { advance, cloneOf, refuseRepeats, startSearch } from './run.ts';
import type { Search, Setup, Status } from './search.ts';

/** What is known of a run so far. It is the whole run once the status is no longer `running`. */
export interface Extent {
  readonly status: Status;
  readonly steps: number;
  readonly nodes: number;
  readonly gauge: EnvelopeData;
}

/**
 * A run that can be wound to any step. It stores no trace, only evenly spaced copies of the search,
 * and replays from the nearest. When there are too many it drops every other, so memory is flat.
 */
export class Timeline {
  /** Runs ahead, leaving the checkpoints behind it. */
  private readonly scout: Search;
  /** Stands at the step last asked for, so that playing forward replays nothing. */
  private cursor: Search;
  private checkpoints: Search[];
  private readonly mostCheckpoints: number;
  private spacing: number;
  private readonly envelope = new Envelope();

  constructor(setup: Setup, { mostCheckpoints = 2048, spacing = 2048 } = {}) {
    refuseRepeats(setup.puzzle);
    this.mostCheckpoints = mostCheckpoints;
    this.spacing = spacing;
    this.scout = startSearch(setup);
    this.cursor = cloneOf(this.scout);
    this.checkpoints = [cloneOf(this.scout)];
    this.envelope.add(this.scout.progress.gauge);
  }

  get extent(): Extent {
    const { status, steps, nodes } = this.scout.progress;
    return { status, steps, nodes, gauge: this.envelope.data };
  }

  get hasMore(): boolean {
    return this.scout.progress.status === 'running';
  }

  get checkpointCount(): number {
    return this.checkpoints.length;
  }

  /** Runs so many steps further than ever before, or to the end. */
  explore(steps: number): void {
    const { scout } = this;
    const { progress } = scout;
    for (let taken = 0; taken < steps && progress.status === 'running'; taken++) {
      advance(scout, 1);
      this.envelope.add(progress.gauge);
      if (progress.steps === this.checkpoints.length * this.spacing) this.leaveCheckpoint();
    }
  }

  /** The frame after so many steps, or the furthest that has been explored. */
  seek(step: number): Frame {
    if (step >= this.scout.progress.steps) return frameOf(this.scout);
    const checkpoint = this.checkpoints[Math.floor(step / this.spacing)];
    const from = this.cursor.progress.steps;
    if (from > step || from < checkpoint.progress.steps) this.cursor = cloneOf(checkpoint);
    advance(this.cursor, step - this.cursor.progress.steps);
    return frameOf(this.cursor);
  }

  private leaveCheckpoint(): void {
    this.checkpoints.push(cloneOf(this.scout));
    if (this.checkpoints.length <= this.mostCheckpoints) return;
    this.checkpoints = this.checkpoints.filter((_, index) => index % 2 === 0);
    this.spacing *= 2;
  }
}
