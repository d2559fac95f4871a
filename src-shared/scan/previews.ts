import type { Point } from './geometry.ts';
import { pointAt, type Mesh } from './mesh.ts';
import type { Picture } from './picture.ts';
import { PREVIEW_MARGIN } from './scan.ts';

const PIXELS_A_CELL = 72;
const LONGEST_SIDE = 1100;

function addColour({ width, height, data }: Picture, point: Point, total: Float32Array): void {
  const x = Math.max(0, Math.min(width - 1.001, point.x - 0.5));
  const y = Math.max(0, Math.min(height - 1.001, point.y - 0.5));
  const [right, down] = [x % 1, y % 1];
  const top = 4 * ((y | 0) * width + (x | 0));
  const bottom = top + 4 * width;
  for (let part = 0; part < 3; part++) {
    const upper = data[top + part] * (1 - right) + data[top + 4 + part] * right;
    const lower = data[bottom + part] * (1 - right) + data[bottom + 4 + part] * right;
    total[part] += upper * (1 - down) + lower * down;
  }
}

/** A new picture, each of whose pixels is the mean of two samples from where `source` says. */
function resampled(
  picture: Picture,
  width: number,
  height: number,
  source: (x: number, y: number) => Point,
): Picture {
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  const total = new Float32Array(3);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      total[0] = total[1] = total[2] = 0;
      addColour(picture, source(x + 0.25, y + 0.25), total);
      addColour(picture, source(x + 0.75, y + 0.75), total);
      for (let part = 0; part < 3; part++) data[4 * (y * width + x) + part] = total[part] / 2;
    }
  }
  return { width, height, data };
}

export function straightened(picture: Picture, mesh: Mesh): Picture {
  const side = (9 + 2 * PREVIEW_MARGIN) * PIXELS_A_CELL;
  return resampled(picture, side, side, (x, y) =>
    pointAt(mesh, x / PIXELS_A_CELL - PREVIEW_MARGIN, y / PIXELS_A_CELL - PREVIEW_MARGIN),
  );
}

/** No larger than a window has use for. */
export function shrunk(picture: Picture): Picture {
  const scale = Math.max(picture.width, picture.height) / LONGEST_SIDE;
  if (scale <= 1) return picture;
  const [width, height] = [Math.ceil(picture.width / scale), Math.ceil(picture.height / scale)];
  return resampled(picture, width, height, (x, y) => ({ x: x * scale, y: y * scale }));
}
