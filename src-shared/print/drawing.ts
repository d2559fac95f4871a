/** Lengths are in points (1/72 inch), from the top left. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A straight line with square ends. */
export interface Stroke {
  readonly kind: 'stroke';
  readonly from: readonly [x: number, y: number];
  readonly to: readonly [x: number, y: number];
  readonly width: number;
  readonly colour: string;
}

/** One line of text in Inter. `y` is its baseline. */
export interface Label {
  readonly kind: 'label';
  readonly text: string;
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly anchor: 'start' | 'middle' | 'end';
  readonly weight: 400 | 600;
  readonly colour: string;
}

export type Shape = Stroke | Label;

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
