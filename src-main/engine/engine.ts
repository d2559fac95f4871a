import { Lane, type LaneOptions } from './lane.ts';

export interface Engine {
  /** For what the player is waiting on, and that takes milliseconds: solve, check, hint. */
  readonly warm: Lane;
  /** A new lane for long work. Make one a feature and keep it: it costs nothing while idle. */
  background(options?: Partial<LaneOptions>): Lane;
}

export const createEngine = (workerScript: string | URL): Engine => ({
  warm: new Lane(workerScript, { idleMs: Infinity, retry: true }),
  background: (options) => new Lane(workerScript, { idleMs: 2000, ...options }),
});
