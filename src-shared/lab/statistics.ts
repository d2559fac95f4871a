/** A mean and its sample standard deviation, which is 0 for a single value. */
export interface Spread {
  readonly mean: number;
  readonly sd: number;
}

/** Welford's running sums, which hold any number of values in constant space. */
export class Moments {
  count = 0;
  private mean = 0;
  private squares = 0;

  add(value: number): void {
    const gap = value - this.mean;
    this.mean += gap / ++this.count;
    this.squares += gap * (value - this.mean);
  }

  /** Takes in a whole group of values that is known only by its spread. */
  addGroup(count: number, { mean, sd }: Spread): void {
    const gap = mean - this.mean;
    const total = this.count + count;
    this.squares += sd * sd * (count - 1) + (gap * gap * this.count * count) / total;
    this.mean += (gap * count) / total;
    this.count = total;
  }

  get spread(): Spread {
    return { mean: this.mean, sd: this.count > 1 ? Math.sqrt(this.squares / (this.count - 1)) : 0 };
  }
}
