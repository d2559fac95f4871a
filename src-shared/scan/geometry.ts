/** A place in the picture, or a step across it, in pixels. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Corners in clockwise order. A grid's begin at its top left. */
export type Quad = readonly [Point, Point, Point, Point];

/** How the grid lies near a point: the steps of one cell to the right and one cell down. */
export interface Frame {
  readonly origin: Point;
  readonly across: Point;
  readonly down: Point;
}

/** A crossing of two grid lines, with the lines' numbers. */
export interface Crossing extends Point {
  readonly column: number;
  readonly row: number;
}

export const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });
export const times = (step: Point, by: number): Point => ({ x: step.x * by, y: step.y * by });
export const lengthOf = (step: Point): number => Math.sqrt(step.x * step.x + step.y * step.y);
export const distance = (a: Point, b: Point): number => lengthOf(minus(a, b));
export const cross = (a: Point, b: Point): number => a.x * b.y - a.y * b.x;

export const moved = (from: Point, step: Point, by: number): Point => ({
  x: from.x + step.x * by,
  y: from.y + step.y * by,
});

export const between = (a: Point, b: Point, share: number): Point => moved(a, minus(b, a), share);
export const centreOf = ([a, b, c, d]: Quad): Point =>
  between(between(a, c, 0.5), between(b, d, 0.5), 0.5);
export const areaOf = ([a, b, c, d]: Quad): number => cross(minus(c, a), minus(d, b)) / 2;

export const contains = (quad: Quad, point: Point): boolean =>
  quad.every((from, at) => cross(minus(quad[(at + 1) % 4], from), minus(point, from)) >= 0);

/** Whether the corners go clockwise round a shape with no dent. */
export const isConvex = (quad: Quad): boolean =>
  quad.every((from, at) => {
    const next = quad[(at + 1) % 4];
    return cross(minus(next, from), minus(quad[(at + 2) % 4], next)) > 0;
  });

/** The view in perspective that takes the unit square to the quad (Heckbert's closed form). */
export function perspectiveOf([a, b, c, d]: Quad): (u: number, v: number) => Point {
  const skew = { x: a.x - b.x + c.x - d.x, y: a.y - b.y + c.y - d.y };
  const [right, bottom] = [minus(b, c), minus(d, c)];
  const g = cross(skew, bottom) / cross(right, bottom);
  const h = cross(right, skew) / cross(right, bottom);
  return (u, v) => {
    const depth = g * u + h * v + 1;
    return {
      x: (a.x + u * (b.x - a.x + g * b.x) + v * (d.x - a.x + h * d.x)) / depth,
      y: (a.y + u * (b.y - a.y + g * b.y) + v * (d.y - a.y + h * d.y)) / depth,
    };
  };
}

/**
 * Where a crossing should be, from a least-squares fit to the known ones. The nearest count for
 * far the most, which is what lets a grid bend with its page. They must not all lie on one line.
 */
export function frameAt(known: readonly Crossing[], column: number, row: number): Frame {
  let [total, meanU, meanV, meanX, meanY] = [0, 0, 0, 0, 0];
  let [uu, uv, vv, ux, uy, vx, vy] = [0, 0, 0, 0, 0, 0, 0];
  for (const crossing of known) {
    const u = crossing.column - column;
    const v = crossing.row - row;
    const far = 1 + u * u + v * v;
    const weight = 1 / (far * far * far);
    total += weight;
    meanU += weight * u;
    meanV += weight * v;
    meanX += weight * crossing.x;
    meanY += weight * crossing.y;
    uu += weight * u * u;
    uv += weight * u * v;
    vv += weight * v * v;
    ux += weight * u * crossing.x;
    uy += weight * u * crossing.y;
    vx += weight * v * crossing.x;
    vy += weight * v * crossing.y;
  }
  const [u, v] = [meanU / total, meanV / total];
  [uu, uv, vv] = [uu - u * meanU, uv - u * meanV, vv - v * meanV];
  [ux, uy, vx, vy] = [ux - u * meanX, uy - u * meanY, vx - v * meanX, vy - v * meanY];
  const determinant = uu * vv - uv * uv;
  const across = times({ x: vv * ux - uv * vx, y: vv * uy - uv * vy }, 1 / determinant);
  const down = times({ x: uu * vx - uv * ux, y: uu * vy - uv * uy }, 1 / determinant);
  const mean = { x: meanX / total, y: meanY / total };
  return { origin: moved(moved(mean, across, -u), down, -v), across, down };
}

export const mapCorners = (
  [a, b, c, d]: Quad,
  change: (corner: Point, at: number) => Point,
): Quad => [change(a, 0), change(b, 1), change(c, 2), change(d, 3)];
