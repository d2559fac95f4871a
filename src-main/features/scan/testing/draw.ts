// Draws the pages that tests photograph: set in type, and written on with a wobbling pen.
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { CELLS, columnOf, rowOf } from '../../../../src-shared/classic/cells.ts';
import { EMPTY_GRID_STRING } from '../../../../src-shared/classic/grid.ts';
import type { Cell } from '../../../../src-shared/puzzle/cells.ts';
import type { GridString } from '../../../../src-shared/puzzle/grid.ts';
import { createRandom, type Random } from '../../../../src-shared/random.ts';
import type { Picture } from '../../../../src-shared/scan/picture.ts';
import { range } from '../../../../src-shared/scan/statistics.ts';
import { readBundledFile } from '../../../files/bundled-files.ts';

export interface GridDrawing {
  readonly clues: GridString;
  /** Digits in cells that have no clue are written by hand. */
  readonly answers?: GridString;
  /** Anything else on the grid, as SVG in which a cell is 1 wide. */
  readonly marks?: string;
  readonly shaded?: readonly Cell[];
  readonly lines?: 'all' | 'boxes' | 'none';
  readonly left?: number;
  readonly top?: number;
  readonly size?: number;
}

/** In a box 10 high, with a hooked 1 and a crossed 7. */
const PEN_STROKES = [
  'M0 4Q2.5 2.5 4 0L3.6 10',
  'M.6 2.2C1.5-1 6.5-.5 5 3.5Q3.5 7 .2 9.8Q3 9 6.4 9.7',
  'M.8 1C4-1.5 7.5 2.5 2.3 4.6C8 4.8 6 11.8 .2 9',
  'M2.8 0L.2 6.5L6.4 6.2M4.6 3L4.1 10',
  'M6 .1L1.6 .4L1 4.4C7.5 2.5 7 12 .3 9.2',
  'M4.8 0C-1 3-.5 10.5 3.2 10C7.2 9 5.5 3.5 .9 6.8',
  'M.2 .5L5.8 0L2.4 10M1.4 5.4L6.4 5',
  'M5 1.2C3-1.6-1.8 1.8 3 4.8C8 8 3.5 11.4 1 9.3C-1 7 4 4.4 5.4 1.6',
  'M5.3 1.4C3-2-2 3.5 1.8 4.8Q4.4 5 5.4 1.6C5.8 8 4.5 11.4 .6 9.2',
];

const wobble = (random: Random, most: number): number => (random.below(201) / 100 - 1) * most;

export function handwritten(
  digit: number,
  x: number,
  y: number,
  random: Random,
  { size = 1, ink = '#23379b' } = {},
): string {
  const place = `translate(${x + size * wobble(random, 0.06)} ${y + size * wobble(random, 0.06)})`;
  const lean = `skewX(${wobble(random, 7) - 7}) scale(${size * (0.058 + wobble(random, 0.005))})`;
  return `<path d="${PEN_STROKES[digit - 1]}" transform="${place} ${lean} translate(-3 -5)"
    fill="none" stroke="${ink}" stroke-width="${0.85 / Math.sqrt(size)}" stroke-linecap="round" stroke-linejoin="round"/>`;
}

export const typeset = (
  digit: number | string,
  x: number,
  y: number,
  size: number,
  ink: string,
): string =>
  `<text transform="translate(${x} ${y + 0.36 * size}) scale(${size / 100})" font-size="100"
    text-anchor="middle" fill="${ink}">${digit}</text>`;

/** The lines of a grid of so many cells a side, at every so many across and down. */
export function ruled(
  cells: number,
  across: number,
  down: number,
  colour: string,
  width: number,
): string {
  const path = [
    ...range(cells / across + 1).map((at) => `M${at * across} 0v${cells}`),
    ...range(cells / down + 1).map((at) => `M0 ${at * down}h${cells}`),
  ];
  return `<path d="${path.join('')}" stroke="${colour}" stroke-width="${width}"/>`;
}

export function gridSvg(drawing: GridDrawing): string {
  const {
    clues,
    answers = EMPTY_GRID_STRING,
    left = 50,
    top = 50,
    size = 450,
    lines = 'all',
  } = drawing;
  const [paper, ink, rule, shade] = ['#f4f1e8', '#1c1c1e', '#77777a', '#b9b7b0'];
  const random = createRandom(clues);
  const contentOf = (cell: Cell): string => {
    const [x, y] = [columnOf(cell) + 0.5, rowOf(cell) + 0.5];
    if (clues[cell] !== '.') return typeset(clues[cell], x, y, 0.7, ink);
    return answers[cell] === '.' ? '' : handwritten(Number(answers[cell]), x, y, random);
  };
  const shading = (drawing.shaded ?? []).map((cell) => `M${columnOf(cell)} ${rowOf(cell)}h1v1h-1z`);
  return `<g font-weight="500" transform="translate(${left} ${top}) scale(${size / 9})">
    <rect width="9" height="9" fill="${paper}"/><path d="${shading.join('')}" fill="${shade}"/>
    ${lines === 'all' ? ruled(9, 1, 1, rule, 0.025) : ''}${lines === 'none' ? '' : ruled(9, 3, 3, ink, 0.065)}
    ${CELLS.map(contentOf).join('')}${drawing.marks ?? ''}</g>`;
}

const WEIGHTS = ['300Light', '400Regular', '500Medium', '700Bold'];

let started: Promise<void> | undefined;

export async function drawPage(
  content: string,
  { width = 550, height = 550, paper = '#f4f1e8' } = {},
): Promise<Picture> {
  await (started ??= initWasm(readBundledFile('node_modules/@resvg/resvg-wasm/index_bg.wasm')));
  const fontBuffers = WEIGHTS.map((weight) =>
    readBundledFile(`node_modules/@expo-google-fonts/inter/${weight}/Inter_${weight}.ttf`),
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"
    font-family="Inter"><rect width="100%" height="100%" fill="${paper}"/>${content}</svg>`;
  const { pixels } = new Resvg(svg, { font: { fontBuffers } }).render();
  return { width, height, data: new Uint8ClampedArray(pixels) };
}
