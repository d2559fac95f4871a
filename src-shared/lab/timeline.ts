import { frameOf, type Frame } from './frame.ts';
import { MinMaxSeries, type MinMaxData } from './min-max-series.ts';
import { advance, cloneOf, refuseRepeats, startSearch } from './run.ts';
import type { Search, Setup, SearchStatus } from './search.ts';

/** What is known of a run so far. It is the whole run once the status is no longer `running`. */
export interface RunSoFar {
  readonly status: SearchStatus;
  readonly steps: number;
  readonly nodes: number;
  readonly backtracks: number;
  readonly metric: MinMaxData;
}

/**
 * A run that can be wound to any step. It stores no trace, only evenly spaced copies of the search,
 * and replays from the nearest. When there are too many it drops every other, so memory is flat.
 */
export class Timeline {
  /** Runs ahead, leaving the checkpoints behind it. */
  private readonly frontier: Search;
  /** Stands at the step last asked for, so that playing forward replays nothing. */
  private cursor: Search;
  private checkpoints: Search[];
  private readonly mostCheckpoints: number;
  private spacing: number;
  private readonly series = new MinMaxSeries();

  constructor(setup: Setup, { mostCheckpoints = 2048, spacing = 2048 } = {}) {
    refuseRepeats(setup.puzzle);
    this.mostCheckpoints = mostCheckpoints;
    this.spacing = spacing;
    this.frontier = startSearch(setup);
    this.cursor = cloneOf(this.frontier);
    this.checkpoints = [cloneOf(this.frontier)];
    this.series.add(this.frontier.progress.metric);
  }

  get soFar(): RunSoFar {
    const { status, steps, nodes, backtracks } = this.frontier.progress;
    return { status, steps, nodes, backtracks, metric: this.series.data };
  }

  get hasMore(): boolean {
    return this.frontier.progress.status === 'running';
  }

  get checkpointCount(): number {
    return this.checkpoints.length;
  }

  /** Runs so many steps further than ever before, or to the end. */
  explore(steps: number): void {
    const { frontier } = this;
    const { progress } = frontier;
    for (let taken = 0; taken < steps && progress.status === 'running'; taken++) {
      advance(frontier, 1);
      this.series.add(progress.metric);
      if (progress.steps === this.checkpoints.length * this.spacing) this.leaveCheckpoint();
    }
  }

  /** The frame after so many steps, or the furthest that has been explored. */
  seek(step: number): Frame {
    return frameOf(this.searchAt(step));
  }

  /** The first step after this one that takes something back, or else the last step. */
  nextBacktrack(step: number): number {
    const search = cloneOf(this.searchAt(step));
    const { progress } = search;
    const { backtracks } = progress;
    while (progress.status === 'running' && progress.backtracks === backtracks) advance(search, 1);
    return progress.steps;
  }

  private searchAt(step: number): Search {
    if (step >= this.frontier.progress.steps) return this.frontier;
    const checkpoint = this.checkpoints[Math.floor(step / this.spacing)];
    const from = this.cursor.progress.steps;
    if (from > step || from < checkpoint.progress.steps) this.cursor = cloneOf(checkpoint);
    advance(this.cursor, step - this.cursor.progress.steps);
    return this.cursor;
  }

  private leaveCheckpoint(): void {
    this.checkpoints.push(cloneOf(this.frontier));
    if (this.checkpoints.length <= this.mostCheckpoints) return;
    this.checkpoints = this.checkpoints.filter((_, index) => index % 2 === 0);
    this.spacing *= 2;
  }
}
