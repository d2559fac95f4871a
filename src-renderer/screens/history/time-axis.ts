const STEPS_MS = [1, 5, 15, 30, 60, 120, 300, 600, 900, 1800, 3600].map(
  (seconds) => seconds * 1000,
);
const HOUR_MS = 3_600_000;
const MOST_STEPS = 4;

/** Round times from zero to the first at or past the longest. */
export function timeTicks(longestMs: number): number[] {
  const step =
    STEPS_MS.find((size) => size * MOST_STEPS >= longestMs) ??
    Math.ceil(longestMs / MOST_STEPS / HOUR_MS) * HOUR_MS;
  const steps = Math.max(1, Math.ceil(longestMs / step));
  return Array.from({ length: steps + 1 }, (_, index) => index * step);
}
