// Measures dark lines. Brightness is averaged along a line before anything is decided, which
// brings out a faint, blurred rule that no single pixel shows.
import { lengthOf, minus, moved, times, type Frame, type Point } from './geometry.ts';
import { isInside, planeFor, sample, type Plane, type Pyramid } from './picture.ts';

/** Samples to a cell's width, across a line. */
const STEPS = 32;
/** Lines are measured in the smallest plane that gives a cell this many pixels. */
const CELL_SAMPLES = 22;
/** How many samples away the paper on either side of a line may begin. */
const FLANK = 5;
/** A line fainter than this share of the paper's brightness is noise. */
export const FAINTEST_LINE = 0.008;

const profile = new Float32Array(2 * STEPS);

/**
 * How much of a line runs along a stretch, at each offset from -reach to reach. A mere step from
 * light to dark, as at a dark border, counts by the share `stepShare`.
 */
function darknessAlong(
  plane: Plane,
  { origin, across, down }: Frame,
  [from, to]: readonly [number, number],
  reach: number,
  stepShare: number,
): number[] {
  const middle = reach + FLANK;
  profile.fill(0);
  for (let part = 0; part < 3; part++) {
    const { x, y } = moved(origin, across, from + ((to - from) * (part + 0.5)) / 3);
    for (let at = 0; at <= 2 * middle; at++) {
      const offset = (at - middle) / STEPS;
      profile[at] += sample(plane, x + down.x * offset, y + down.y * offset) / 3;
    }
  }
  const darkness: number[] = [];
  for (let at = FLANK; at <= 2 * middle - FLANK; at++) {
    let before = 0;
    let after = 0;
    for (let away = 1; away <= FLANK; away++) {
      if (profile[at - away] > before) before = profile[at - away];
      if (profile[at + away] > after) after = profile[at + away];
    }
    const paper = Math.max(before, after);
    const ridge = Math.max(0, Math.min(before, after) - profile[at]);
    const step = Math.max(0, paper - profile[at]) * stepShare;
    darkness.push((ridge + step) / (paper + 20));
  }
  return darkness;
}

/** The best line through the frame's origin along `across`: its offset in cells, and its darkness. */
function nearestLine(plane: Plane, frame: Frame, slack: number): [number, number] {
  const reach = Math.round(slack * STEPS);
  // A digit's stroke darkens only the far half of an arm, so the fainter half counts.
  const [left, right] = [-1, 1].map((side) => {
    const near = darknessAlong(plane, frame, [0.12 * side, 0.3 * side], reach, 0.2);
    const far = darknessAlong(plane, frame, [0.3 * side, 0.55 * side], reach, 0.2);
    return near.map(
      (value, at) => Math.min(value, far[at]) * 0.9 + Math.sqrt(value * far[at]) * 0.1,
    );
  });
  let [best, bestScore] = [reach, 0];
  for (let at = 0; at <= 2 * reach; at++) {
    const nearness = Math.exp(-1.2 * ((at - reach) / reach) ** 2);
    const score = (Math.sqrt(left[at]) + Math.sqrt(right[at])) * nearness;
    if (score > bestScore) [best, bestScore] = [at, score];
  }
  return [(best - reach) / STEPS, Math.max(left[best], right[best])];
}

export interface Snap {
  readonly point: Point;
  /** Whether both lines were seen. The point has moved onto whichever was. */
  readonly seen: boolean;
}

/** Moves a guess onto the crossing that lies within `slack` cells of it. */
export function snap(pyramid: Pyramid, frame: Frame, slack: number): Snap {
  const { origin, across, down } = frame;
  const plane = planeFor(pyramid, Math.min(lengthOf(across), lengthOf(down)), CELL_SAMPLES);
  const [lower, flat] = nearestLine(plane, frame, slack);
  const [further, upright] = nearestLine(plane, { origin, across: down, down: across }, slack);
  const onRow = moved(origin, down, flat > FAINTEST_LINE ? lower : 0);
  return {
    point: moved(onRow, across, upright > FAINTEST_LINE ? further : 0),
    seen: Math.min(flat, upright) > FAINTEST_LINE,
  };
}

const ALONG = 12;
const HALF_WIDTH = FLANK + 2;
const WIDTH = 2 * HALF_WIDTH + 1;
const strip = new Float32Array(ALONG * WIDTH);

/** The offset from `first` to `last` at which the profile is brightest, or with sign -1 darkest. */
function extremeOf(first: number, last: number, sign: number): number {
  let best = first;
  for (let at = first; at <= last; at++) if (sign * profile[at] > sign * profile[best]) best = at;
  return best;
}

/**
 * The darkness that the line between two crossings keeps up for three quarters of its length.
 * Print and the grain of paper have plenty of dark spots, but keep up nothing.
 */
export function sideDarkness(pyramid: Pyramid, from: Point, to: Point): number {
  const along = minus(to, from);
  const plane = planeFor(pyramid, lengthOf(along), CELL_SAMPLES);
  if (!isInside(plane, times(moved(from, along, 0.5), 1 / plane.scale))) return 0;
  profile.fill(0);
  for (let part = 0; part < ALONG; part++) {
    const { x, y } = moved(from, along, 0.12 + (0.76 * part) / (ALONG - 1));
    for (let at = 0; at < WIDTH; at++) {
      const offset = (at - HALF_WIDTH) / STEPS;
      strip[part * WIDTH + at] = sample(plane, x - along.y * offset, y + along.x * offset);
      profile[at] += strip[part * WIDTH + at];
    }
  }
  const line = extremeOf(HALF_WIDTH - 2, HALF_WIDTH + 2, -1);
  const before = extremeOf(line - FLANK, line - 1, 1);
  const after = extremeOf(line + 1, line + FLANK, 1);
  const contrasts = new Float32Array(ALONG);
  for (let part = 0; part < ALONG; part++) {
    const ink = strip[part * WIDTH + line];
    const dimmer = Math.min(strip[part * WIDTH + before], strip[part * WIDTH + after]);
    const paper = Math.max(strip[part * WIDTH + before], strip[part * WIDTH + after]);
    contrasts[part] = (dimmer - ink + 0.05 * (paper - ink)) / (paper + 20);
  }
  return Math.max(0, contrasts.sort()[ALONG / 4 - 1]);
}
