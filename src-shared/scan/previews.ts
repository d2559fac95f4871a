import type { Point } from './geometry.ts';
import { pointAt, sizeOf, type Mesh } from './mesh.ts';
import type { Picture } from './picture.ts';
import { PREVIEW_MARGIN } from './scan.ts';

const PIXELS_A_CELL = 96;
/** For grids of more than nine cells a side. */
const FEWER_PIXELS_A_CELL = 64;
const LONGEST_SIDE = 1280;

/** A new picture, each of whose pixels comes from the point that `source` names. */
function resampled(
  picture: Picture,
  width: number,
  height: number,
  source: (x: number, y: number) => Point,
): Picture {
  const from = picture.data;
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  for (let row = 0, at = 0; row < height; row++) {
    for (let column = 0; column < width; column++, at += 4) {
      const point = source(column + 0.5, row + 0.5);
      const x = Math.max(0, Math.min(picture.width - 1.001, point.x - 0.5));
      const y = Math.max(0, Math.min(picture.height - 1.001, point.y - 0.5));
      const right = x - (x | 0);
      const down = y - (y | 0);
      const top = 4 * ((y | 0) * picture.width + (x | 0));
      const bottom = top + 4 * picture.width;
      for (let part = 0; part < 3; part++) {
        const upper = from[top + part] * (1 - right) + from[top + 4 + part] * right;
        const lower = from[bottom + part] * (1 - right) + from[bottom + 4 + part] * right;
        data[at + part] = upper * (1 - down) + lower * down;
      }
    }
  }
  return { width, height, data };
}

export function straightened(picture: Picture, mesh: Mesh): Picture {
  const pixels = sizeOf(mesh) > 9 ? FEWER_PIXELS_A_CELL : PIXELS_A_CELL;
  const side = (sizeOf(mesh) + 2 * PREVIEW_MARGIN) * pixels;
  return resampled(picture, side, side, (x, y) =>
    pointAt(mesh, x / pixels - PREVIEW_MARGIN, y / pixels - PREVIEW_MARGIN),
  );
}

/** No larger than a window has use for. */
export function shrunk(picture: Picture): Picture {
  const scale = Math.max(picture.width, picture.height) / LONGEST_SIDE;
  if (scale <= 1) return picture;
  const [width, height] = [Math.ceil(picture.width / scale), Math.ceil(picture.height / scale)];
  return resampled(picture, width, height, (x, y) => ({ x: x * scale, y: y * scale }));
}
