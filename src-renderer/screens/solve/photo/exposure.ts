import type { Picture } from '../../../../src-shared/scan/picture.ts';

const PAPER_WHITE = 232;
/** The brightness that this share of the pixels stay under is taken for the paper's. */
const PAPER_SHARE = 0.95;
/** More would show noise, or spoil a grid that is light on dark. */
const MOST_GAIN = 2;

/** Cameras expose white paper as grey, on which pencil and red circles are hard to see. */
export function brightened(picture: Picture): Picture {
  const data = picture.data.slice();
  const counts = new Uint32Array(256);
  for (let at = 0; at < data.length; at += 4)
    counts[Math.max(data[at], data[at + 1], data[at + 2])]++;

  let remaining = PAPER_SHARE * picture.width * picture.height;
  const paper = counts.findIndex((count) => (remaining -= count) <= 0);
  const gain = Math.min(MOST_GAIN, Math.max(1, PAPER_WHITE / paper));
  for (let at = 0; at < data.length; at++) if (at % 4 !== 3) data[at] *= gain;
  return { ...picture, data };
}
