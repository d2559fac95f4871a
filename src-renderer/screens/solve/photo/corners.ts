import {
  isConvex,
  perspectiveOf,
  type Point,
  type Quad,
} from '../../../../src-shared/scan/geometry.ts';
import type { Picture } from '../../../../src-shared/scan/picture.ts';

/** A square in the middle of the photo, as shares of its size. */
export function insetCorners({ width, height }: Picture): Quad {
  const half = 0.4 * Math.min(width, height);
  const corner = (right: number, down: number): Point => ({
    x: 0.5 + (right * half) / width,
    y: 0.5 + (down * half) / height,
  });
  return [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)];
}

/** From the top left, so that it does not matter which handle was put on which corner. */
export function clockwise(points: Quad): Quad {
  const middleX = points.reduce((total, { x }) => total + x / 4, 0);
  const middleY = points.reduce((total, { y }) => total + y / 4, 0);
  const bearing = ({ x, y }: Point): number => Math.atan2(y - middleY, x - middleX);
  const [a, b, c, d] = points.toSorted((one, other) => bearing(one) - bearing(other));
  return [a, b, c, d];
}

/** An SVG path of the outline and, in perspective, the lines between the boxes. */
export function guideLines(corners: Quad): string {
  const path = (...points: Point[]): string =>
    `M${points.map(({ x, y }) => `${x} ${y}`).join('L')}`;
  const outline = `${path(...corners)}Z`;
  if (!isConvex(corners)) return outline;
  const view = perspectiveOf(corners);
  const inner = [1 / 3, 2 / 3].map(
    (at) => path(view(at, 0), view(at, 1)) + path(view(0, at), view(1, at)),
  );
  return outline + inner.join('');
}
