// Spoils a drawn page as a phone would, and saves it as a file.
import encodeJpeg, { init as startJpeg } from '@jsquash/jpeg/encode.js';
import encodePng, { init as startPng } from '@jsquash/png/encode.js';
import encodeWebp, { init as startWebp } from '@jsquash/webp/encode.js';
import { createRandom } from '../../../../src-shared/random.ts';
import { colourAt, isInside, type Picture } from '../../../../src-shared/scan/picture.ts';
import { readBundledFile } from '../../../files/bundled-files.ts';

export interface Shot {
  readonly width?: number;
  readonly height?: number;
  readonly degrees?: number;
  /** How much nearer the page's foot is than its head: 0.3 is steep. */
  readonly tilt?: number;
  /** How far the page bows, as a share of its size. */
  readonly curve?: number;
  /** How much light a shadow across the page takes away. */
  readonly shadow?: number;
  /** In pixels of the page. */
  readonly blur?: number;
  readonly noise?: number;
}

const TABLE = [45, 35, 30];
const LENS = [0, 1, 2, 3, 4].map((at) =>
  [Math.cos(at * 2.4), Math.sin(at * 2.4)].map((part) => part * Math.sqrt(at / 4)),
);

export function photograph(page: Picture, shot: Shot): Picture {
  const { width = 760, height = width, degrees = 0, tilt = 0, curve = 0 } = shot;
  const { shadow = 0, blur = 0.6, noise = 4 } = shot;
  const [cos, sin] = [Math.cos, Math.sin].map((part) => part((degrees * Math.PI) / 180));
  const reach =
    Math.max(page.width, page.height) * (Math.abs(cos) + Math.abs(sin) + tilt / 2 + curve);
  const random = createRandom(degrees);
  const grain = Array.from({ length: 10_007 }, () => (random.below(201) / 100 - 1) * noise);
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  const side = Math.min(width, height);
  for (let at = 0; at < width * height; at++) {
    const right = ((at % width) - width / 2) / side;
    const down = (Math.floor(at / width) - height / 2) / side;
    const depth = 1 + tilt * down;
    const u = (cos * right + sin * down) / depth;
    const v = (cos * down - sin * right) / depth + curve * Math.cos(6 * u);
    const light = 0.92 - shadow / (1 + Math.exp(40 * (0.05 - right - 0.4 * down)));
    let [red, green, blue] = [0, 0, 0];
    for (const offset of LENS) {
      const x = page.width / 2 + u * reach + offset[0] * blur;
      const y = page.height / 2 + v * reach + offset[1] * blur;
      const colour = isInside(page, { x, y }) ? colourAt(page, x, y) : TABLE;
      red += colour[0];
      green += colour[1];
      blue += colour[2];
    }
    const speck = grain[(at * at) % grain.length];
    data[4 * at] = (red * light) / LENS.length + speck;
    data[4 * at + 1] = (green * light) / LENS.length + speck;
    data[4 * at + 2] = (blue * light) / LENS.length + speck;
  }
  return { width, height, data };
}

const codec = (path: string) => readBundledFile(`node_modules/@jsquash/${path}.wasm`);
const withBinary = (path: string): object => ({ wasmBinary: codec(path) });

export async function fileOf(
  picture: Picture,
  format: 'jpeg' | 'png' | 'webp',
): Promise<Uint8Array> {
  const pixels = picture as ImageData;
  if (format === 'png') {
    await startPng(codec('png/codec/pkg/squoosh_png_bg'));
    return new Uint8Array(await encodePng(pixels));
  }
  if (format === 'webp') {
    await startWebp(withBinary('webp/codec/enc/webp_enc_simd'));
    return new Uint8Array(await encodeWebp(pixels));
  }
  await startJpeg(withBinary('jpeg/codec/enc/mozjpeg_enc'));
  // As cameras write them.
  return new Uint8Array(
    await encodeJpeg(pixels, { quality: 85, baseline: true, progressive: false }),
  );
}
