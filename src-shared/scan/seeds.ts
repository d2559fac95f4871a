// Seeds are patches of paper that ink closes in on four sides. One true cell is enough to grow a
// whole grid from, so it does not matter that blur and handwriting spoil most of them.
import { areaOf, cross, lengthOf, minus, type Point, type Quad } from './geometry.ts';
import type { Plane } from './picture.ts';

const RADIUS = 7;
const SMALLEST_AREA = 90;

/** Each pixel's surroundings: the mean of a square around it, cut off at the plane's edge. */
export function surroundingsOf({ width, height, values }: Plane): Float32Array {
  const means = new Float32Array(width * height);
  const columns = new Int32Array(width);
  let rows = 0;
  const addRow = (y: number, sign: number): void => {
    if (y < 0 || y >= height) return;
    rows += sign;
    for (let x = 0; x < width; x++) columns[x] += sign * values[y * width + x];
  };
  for (let y = -RADIUS; y < height; y++) {
    addRow(y + RADIUS, 1);
    addRow(y - RADIUS - 1, -1);
    if (y < 0) continue;
    let total = 0;
    let count = 0;
    for (let x = -RADIUS; x < width; x++) {
      if (x + RADIUS < width) {
        total += columns[x + RADIUS];
        count++;
      }
      if (x > RADIUS) {
        total -= columns[x - RADIUS - 1];
        count--;
      }
      if (x >= 0) means[y * width + x] = total / (count * rows);
    }
  }
  return means;
}

/** Clears the patch of paper around a pixel, and gives its runs: row, first and last column. */
function takePatch(paper: Uint8Array, width: number, start: number): number[] {
  const runs: number[] = [];
  const waiting = [start];
  for (let at = waiting.pop(); at !== undefined; at = waiting.pop()) {
    if (!paper[at]) continue;
    let first = at;
    let last = at;
    while (paper[first - 1]) first--;
    while (paper[last + 1]) last++;
    paper.fill(0, first, last + 1);
    const y = (at / width) | 0;
    runs.push(y, first - y * width, last - y * width);
    for (let x = first; x <= last; x++) {
      if (paper[x - width] && (x === first || !paper[x - width - 1])) waiting.push(x - width);
      if (paper[x + width] && (x === first || !paper[x + width - 1])) waiting.push(x + width);
    }
  }
  return runs;
}

function furthest(points: readonly Point[], reach: (point: Point) => number): Point {
  return points.reduce((best, point) => (reach(point) > reach(best) ? point : best));
}

/** The patch's four corners, if it is shaped like a square seen at an angle. */
function quadOf(runs: readonly number[], scale: number): Quad | undefined {
  const spans = new Map<number, [number, number]>();
  for (let at = 0; at < runs.length; at += 3) {
    const [first, last] = spans.get(runs[at]) ?? [Infinity, 0];
    spans.set(runs[at], [Math.min(first, runs[at + 1]), Math.max(last, runs[at + 2] + 1)]);
  }
  const outline: Point[] = [];
  let area = 0;
  for (const [y, span] of spans) {
    area += (span[1] - span[0]) * scale * scale;
    for (const x of span) outline.push({ x: x * scale, y: (y + 0.5) * scale });
  }
  const opposite = (from: Point): Point => furthest(outline, (to) => lengthOf(minus(to, from)));
  const c = opposite(opposite(outline[0]));
  const a = opposite(c);
  const side = (point: Point): number => cross(minus(point, a), minus(c, a));
  const [b, d] = [furthest(outline, side), furthest(outline, (point) => -side(point))];

  const [top, left] = [lengthOf(minus(b, a)), lengthOf(minus(d, a))];
  const quadArea = areaOf([a, b, c, d]);
  const isSquarish =
    Math.abs(area / quadArea - 1.08) < 0.22 &&
    lengthOf(minus(minus(b, a), minus(c, d))) < 0.25 * Math.min(top, left) &&
    Math.max(top / left, left / top) < 1.8 &&
    quadArea > 0.72 * top * left;
  return isSquarish ? [a, b, c, d] : undefined;
}

/** Ink is what is darker than its surroundings by the share `contrast`. */
export function seedsIn(plane: Plane, surroundings: Float32Array, contrast: number): Quad[] {
  const { width, height, values } = plane;
  // The outermost pixels stay ink, so that a patch never runs off the plane.
  const paper = new Uint8Array(width * height);
  for (let y = 1; y < height - 1; y++) {
    for (let at = y * width + 1; at < (y + 1) * width - 1; at++) {
      paper[at] = values[at] + 1 > surroundings[at] * (1 - contrast) ? 1 : 0;
    }
  }
  const seeds: Quad[] = [];
  for (let at = paper.indexOf(1); at >= 0; at = paper.indexOf(1, at)) {
    const runs = takePatch(paper, width, at);
    let area = 0;
    for (let run = 0; run < runs.length; run += 3) area += runs[run + 2] - runs[run + 1] + 1;
    if (area < SMALLEST_AREA || area > (width * height) / 8) continue;
    const quad = quadOf(runs, plane.scale);
    if (quad) seeds.push(quad);
  }
  return seeds;
}
