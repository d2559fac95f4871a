import type { Cell } from '../puzzle/cells.ts';
import { placeOfCell, pointAt, type Mesh } from './mesh.ts';
import { brightness, colourAt, type Picture } from './picture.ts';
import { mean, median, range } from './statistics.ts';

/** Red, green and blue, from 0 to 255. */
export type Colour = readonly number[];

/** A digit's ink against the paper around it, so that the light it was photographed in cancels. */
export interface Ink {
  /** From 0, the same as the paper, to 1. */
  readonly strength: number;
  /** How far it leans from green towards red, and towards blue. Black and grey give 0. */
  readonly red: number;
  readonly blue: number;
  /** As the picture has them, for a screenshot: the middle of the strokes, and the paper. */
  readonly colour: Colour;
  readonly paper: Colour;
}

const SAMPLES = 24;
const INKIEST = 20;
const STROKE_MIDDLE = 8;
/** A stroke thinner than a pixel or two shows only part of its colour. */
const DEEPENINGS = [1, 1.08, 1.16, 1.25];

export function inkOf(picture: Picture, mesh: Mesh, cell: Cell): Ink {
  const [column, row] = placeOfCell(mesh, cell);
  const share = (step: number): number => 0.2 + (0.6 * step) / (SAMPLES - 1);
  const pixels = range(SAMPLES * SAMPLES).map((at) => {
    const across = column + share(at % SAMPLES);
    const { x, y } = pointAt(mesh, across, row + share(Math.floor(at / SAMPLES)));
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
  const middle = inkiest.slice(0, STROKE_MIDDLE);
  return {
    strength: mean(inkiest.map(({ depth }) => depth)) / ((isLight ? 255 - level : level) + 10),
    red: red - green,
    blue: blue - green,
    colour: paper.map((_, part) => mean(middle.map(({ pixel }) => pixel[part]))),
    paper,
  };
}

export const chromaOf = (colour: Colour): number => Math.max(...colour) - Math.min(...colour);

/** Plainly so, unlike the navy that many apps print their clues in. */
export const isColoured = ({ colour, red, blue }: Ink): boolean =>
  chromaOf(colour) > 70 && Math.hypot(red, blue) > 0.2;

export const colourGap = (a: Colour, b: Colour): number =>
  Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);

const deepened = ({ colour, paper }: Ink, by: number): Colour =>
  paper.map((around, part) => Math.max(0, Math.min(255, around + (colour[part] - around) * by)));

/** How near two digits on a screen come to being of one colour, whatever lies behind each. */
export const gapBetweenInks = (a: Ink, b: Ink): number =>
  Math.min(
    ...DEEPENINGS.flatMap((by) => [
      colourGap(deepened(a, by), b.colour),
      colourGap(a.colour, deepened(b, by)),
      colourGap(deepened(a, by), deepened(b, by)),
    ]),
  );
