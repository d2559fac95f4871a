/** `screen`: Play is not showing. `hidden`: the window is minimised. */
export type PauseReason = 'player' | 'hidden' | 'asleep' | 'screen';

/** Every `now` here is read from a monotonic source, so the system's time cannot move a clock. */
export interface Clock {
  readonly phase: 'started' | 'stopped';
  /** It runs only when no reason is left, so coming back never ends the player's own pause. */
  readonly pauses: readonly PauseReason[];
  readonly elapsedMs: number;
  /** When `elapsedMs` was last brought up to date. */
  readonly readAt: number;
}

/** A running clock is read every second. A longer silence than this is the computer asleep. */
const LONGEST_GAP_MS = 5000;

export const isRunning = (clock: Clock): boolean =>
  clock.phase === 'started' && clock.pauses.length === 0;

export function ticked(clock: Clock, now: number): Clock {
  const gap = now - clock.readAt;
  const counts = isRunning(clock) && gap > 0 && gap <= LONGEST_GAP_MS;
  return { ...clock, elapsedMs: clock.elapsedMs + (counts ? gap : 0), readAt: now };
}

export const stopped = (clock: Clock, now: number): Clock => ({
  ...ticked(clock, now),
  phase: 'stopped',
});

export function withPause(clock: Clock, reason: PauseReason, paused: boolean, now: number): Clock {
  const others = clock.pauses.filter((other) => other !== reason);
  return { ...ticked(clock, now), pauses: paused ? [...others, reason] : others };
}
