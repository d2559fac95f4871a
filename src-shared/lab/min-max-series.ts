/** A figure over a whole run: its lowest and highest value in each stretch of `span` steps. */
export interface MinMaxData {
  readonly span: number;
  /** Bytes, because they go to the window every frame, and an array is copied number by number. */
  readonly lows: Uint8Array;
  readonly highs: Uint8Array;
}

const MOST_STRETCHES = 320;

/** Keeps the shape of any number of values in constant space, by merging neighbours when full. */
export class MinMaxSeries {
  private span = 1;
  private lows: number[] = [];
  private highs: number[] = [];
  private room = 0;

  get data(): MinMaxData {
    return {
      span: this.span,
      lows: Uint8Array.from(this.lows),
      highs: Uint8Array.from(this.highs),
    };
  }

  /** From 0 to 255. A depth is at most 81, and annealing's repeats 162. */
  add(value: number): void {
    if (this.room === 0) this.startStretch(value);
    const last = this.lows.length - 1;
    if (value < this.lows[last]) this.lows[last] = value;
    if (value > this.highs[last]) this.highs[last] = value;
    this.room--;
  }

  private startStretch(value: number): void {
    if (this.lows.length === MOST_STRETCHES) {
      this.lows = inPairs(this.lows, Math.min);
      this.highs = inPairs(this.highs, Math.max);
      this.span *= 2;
    }
    this.lows.push(value);
    this.highs.push(value);
    this.room = this.span;
  }
}

const inPairs = (values: number[], merge: (a: number, b: number) => number): number[] =>
  Array.from({ length: values.length / 2 }, (_, at) => merge(values[2 * at], values[2 * at + 1]));
