import type { Point } from './geometry.ts';

/** A decoded image: red, green, blue and alpha bytes, row by row. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray;
}

/** Brightness from 0 to 255. One of its pixels is `scale` pixels of the picture wide. */
export interface Plane {
  readonly width: number;
  readonly height: number;
  readonly scale: number;
  readonly values: Uint8Array;
}

/** A picture's brightness at halving sizes, the largest first. */
export type Pyramid = readonly Plane[];

/** A cell needs about 40 pixels, so more than this only costs time. */
const LONGEST_SIDE = 2600;
const SMALLEST_SIDE = 120;

export const brightness = (red: number, green: number, blue: number): number =>
  (77 * red + 150 * green + 29 * blue) >> 8;

/** Lays a picture with transparent parts on white paper, or on black where its ink is light. */
export function flatten({ data }: Picture): void {
  let [clear, solid, light] = [0, 0, 0];
  for (let at = 0; at < data.length; at += 4) if (data[at + 3] < 255) clear++;
  if (clear === 0) return;
  for (let at = 0; at < data.length; at += 4) {
    solid += data[at + 3];
    light += data[at + 3] * data[at + 1];
  }
  const backdrop = solid / 255 < clear / 2 && light > 160 * solid ? 0 : 255;
  for (let at = 0; at < data.length; at += 4) {
    const cover = data[at + 3] / 255;
    for (let part = at; part < at + 3; part++) {
      data[part] = data[part] * cover + backdrop * (1 - cover);
    }
    data[at + 3] = 255;
  }
}

function planeOf(picture: Picture): Plane {
  const { data } = picture;
  const scale = Math.ceil(Math.max(picture.width, picture.height) / LONGEST_SIDE);
  const width = Math.floor(picture.width / scale);
  const height = Math.floor(picture.height / scale);
  const values = new Uint8Array(width * height);
  const share = 1 / (scale * scale);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      let sum = 0;
      for (let line = y * scale; line < (y + 1) * scale; line++) {
        const start = (line * picture.width + x * scale) * 4;
        for (let at = start; at < start + scale * 4; at += 4) {
          sum += brightness(data[at], data[at + 1], data[at + 2]);
        }
      }
      values[y * width + x] = (sum * share + 0.5) | 0;
    }
  }
  return { width, height, scale, values };
}

function halved(plane: Plane): Plane {
  const [width, height] = [plane.width >> 1, plane.height >> 1];
  const from = plane.values;
  const values = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const top = 2 * (y * plane.width + x);
      const bottom = top + plane.width;
      values[y * width + x] =
        (from[top] + from[top + 1] + from[bottom] + from[bottom + 1] + 2) >> 2;
    }
  }
  return { width, height, scale: plane.scale * 2, values };
}

export function pyramidOf(picture: Picture): Pyramid {
  let plane = planeOf(picture);
  const planes = [plane];
  while (Math.min(plane.width, plane.height) >= 2 * SMALLEST_SIDE) {
    plane = halved(plane);
    planes.push(plane);
  }
  return planes;
}

export function inverted(plane: Plane): Plane {
  const values = new Uint8Array(plane.values.length);
  for (let at = 0; at < values.length; at++) values[at] = 255 - plane.values[at];
  return { ...plane, values };
}

/** The smallest plane in which a length of the picture still spans so many pixels. */
export const planeFor = (pyramid: Pyramid, length: number, pixels: number): Plane =>
  pyramid.findLast((plane) => length / plane.scale >= pixels) ?? pyramid[0];

/** The brightness at a point of the picture. Beyond the picture, its edge goes on. */
export function sample(plane: Plane, pictureX: number, pictureY: number): number {
  const { width, height, scale, values } = plane;
  const x = Math.max(0, Math.min(width - 1.001, pictureX / scale - 0.5));
  const y = Math.max(0, Math.min(height - 1.001, pictureY / scale - 0.5));
  const left = x | 0;
  const top = y | 0;
  const at = top * width + left;
  const upper = values[at] + (values[at + 1] - values[at]) * (x - left);
  const lower = values[at + width] + (values[at + width + 1] - values[at + width]) * (x - left);
  return upper + (lower - upper) * (y - top);
}

/** The red, green and blue of the pixel at a point, or of the nearest one inside the picture. */
export function colourAt(picture: Picture, x: number, y: number): [number, number, number] {
  const { width, height, data } = picture;
  const column = Math.max(0, Math.min(width - 1, Math.floor(x)));
  const at = 4 * (Math.max(0, Math.min(height - 1, Math.floor(y))) * width + column);
  return [data[at], data[at + 1], data[at + 2]];
}

export const isInside = (
  { width, height }: Pick<Picture, 'width' | 'height'>,
  { x, y }: Point,
): boolean => x >= 0 && y >= 0 && x <= width && y <= height;
