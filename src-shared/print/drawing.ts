import type { Point } from '../puzzle/geometry.ts';

/** Lengths are in points (1/72 inch), from the top left. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Runs of corners, joined by straight lines with square ends. */
export interface Path {
  readonly kind: 'path';
  readonly lines: readonly (readonly Point[])[];
  readonly colour: string;
  /** With none, each run is filled. */
  readonly width?: number;
  /** The length of a dash, and of the gap after it. Dashes have flat ends. */
  readonly dash?: number;
}

export type Weight = 400 | 600;

/** One line of text, in Inter where that has its letters. `y` is its baseline. */
export interface Label {
  readonly kind: 'label';
  readonly text: string;
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly anchor: 'start' | 'middle' | 'end';
  readonly weight: Weight;
  readonly colour: string;
}

export type Shape = Path | Label;

/** A white page or picture. The preview, SVG, PNG and PDF all draw exactly these shapes. */
export interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly shapes: readonly Shape[];
}

/** Each is dark enough to survive a photocopier, and the last two light enough to read a digit on. */
export const INK = {
  black: '#000000',
  soft: '#55585f',
  rule: '#7d8087',
  pen: '#1f56c4',
  diagonal: '#a4a7ad',
  shade: '#d9dadd',
} as const;

export const HEADING = { weight: 600, colour: INK.black } as const;

export const label = (
  text: string,
  x: number,
  y: number,
  size: number,
  rest?: Partial<Label>,
): Label => ({
  kind: 'label',
  text,
  x,
  y,
  size,
  anchor: 'start',
  weight: 400,
  colour: INK.soft,
  ...rest,
});

export const rule = (left: number, right: number, y: number): Path => ({
  kind: 'path',
  lines: [
    [
      { x: left, y },
      { x: right, y },
    ],
  ],
  width: 0.5,
  colour: INK.rule,
});
