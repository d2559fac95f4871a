import { columnOf, rowOf } from '../classic/cells.ts';
import type { Cell } from '../puzzle/cells.ts';
import { pointAt, type Mesh } from './mesh.ts';
import { brightness, colourAt, type Picture } from './picture.ts';
import { mean, median, range } from './statistics.ts';

/** A digit's ink against the paper around it, so that the light it was photographed in cancels. */
export interface Ink {
  /** From 0, the same as the paper, to 1. */
  readonly strength: number;
  /** How far it leans from green towards red, and towards blue. Black and grey give 0. */
  readonly red: number;
  readonly blue: number;
}

const SAMPLES = 24;
const INKIEST = 20;

export function inkOf(picture: Picture, mesh: Mesh, cell: Cell): Ink {
  const share = (step: number): number => 0.2 + (0.6 * step) / (SAMPLES - 1);
  const pixels = range(SAMPLES * SAMPLES).map((at) => {
    const across = columnOf(cell) + share(at % SAMPLES);
    const { x, y } = pointAt(mesh, across, rowOf(cell) + share(Math.floor(at / SAMPLES)));
    return colourAt(picture, x, y);
  });
  const paper = [0, 1, 2].map((part) => median(pixels.map((pixel) => pixel[part])));
  const level = brightness(paper[0], paper[1], paper[2]);
  const inkiest = pixels
    .map((pixel) => ({ pixel, depth: Math.abs(level - brightness(...pixel)) }))
    .sort((a, b) => b.depth - a.depth)
    .slice(0, INKIEST);
  const isLight = mean(inkiest.map(({ pixel }) => brightness(...pixel))) > level;
  const [red, green, blue] = paper.map((around, part) => {
    const ink = mean(inkiest.map(({ pixel }) => pixel[part]));
    return (ink - around) / ((isLight ? 255 - around : around) + 10);
  });
  return { strength: Math.abs(red + green + blue) / 3, red: red - green, blue: blue - green };
}
