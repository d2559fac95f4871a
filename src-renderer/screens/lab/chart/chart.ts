/** Lengths are shares of the axis, from 0 to 1. */
export interface Bar {
  readonly name: string;
  readonly length: number;
  readonly text: string;
  /** `open`: the true bar is longer than this. */
  readonly style?: 'open' | 'winner';
  /** A low end that is `offScale` lies beyond the start of the axis. */
  readonly whisker?: { readonly low: number; readonly high: number; readonly offScale: boolean };
}

export interface Chart {
  /** For a screen reader. */
  readonly label: string;
  readonly axis: string;
  readonly ticks: readonly { readonly at: number; readonly text: string }[];
  readonly bars: readonly Bar[];
}
