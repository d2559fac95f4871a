import { combinationsOf } from '../../puzzle/cages.ts';
import { lowestDigit, type Mask } from '../../puzzle/candidates.ts';
import type { Layout } from '../../puzzle/layout.ts';
import type { KnownSum } from '../../puzzle/sum-evidence.ts';
import { MOST_DIGITS } from '../tables.ts';

// Which digits can make a sum. `options` are the candidates of its cells, in their order.

export function unionOf(masks: readonly Mask[]): Mask {
  let union = 0;
  for (let at = 0; at < masks.length; at++) union |= masks[at];
  return union;
}

/** Those with no digit that the cells all lack, and with some digit for each cell. */
export function combinationsLeft(
  { size }: Layout,
  { total, distinct }: KnownSum,
  options: readonly Mask[],
): Mask[] {
  const left: Mask[] = [];
  if (!distinct) return left;
  const lacking = ~unionOf(options);
  for (const digits of combinationsOf(size, options.length, total)) {
    let fits = (digits & lacking) === 0;
    for (let at = 0; fits && at < options.length; at++) fits = (options[at] & digits) !== 0;
    if (fits) left.push(digits);
  }
  return left;
}

/** Tries every way to fill a sum's cells. One object serves all, since a net asks thousands of times. */
class Arrangements {
  supported: Mask[] = [];
  private options: readonly Mask[] = [];
  private among: readonly Mask[] | undefined;
  private distinct = true;
  private added = 0;
  /** A bit for each cell that has a candidate which is not yet known to fit. */
  private inDoubt = 0;
  /** By cell: the least and most that it and those after it can add. */
  private readonly least = new Int16Array(MOST_DIGITS + 1);
  private readonly most = new Int16Array(MOST_DIGITS + 1);
  /** By cell: a bit for each earlier cell that it sees, and the digit that it is being tried with. */
  private readonly rivals = new Uint16Array(MOST_DIGITS);
  private readonly tried = new Uint16Array(MOST_DIGITS);
  /** By the digits used, on which alone the rest of a distinct sum depends: ± the search's number. */
  private readonly outcomes = new Int32Array(2 ** MOST_DIGITS);
  private searches = 0;

  search(layout: Layout, sum: KnownSum, options: readonly Mask[], among?: readonly Mask[]): void {
    const { least, most, rivals } = this;
    const count = options.length;
    [this.options, this.among, this.distinct] = [options, among, sum.distinct];
    this.added = count - sum.subtracted;
    this.supported = options.map(() => 0);
    this.inDoubt = 2 ** count - 1;
    this.searches = (this.searches % 2 ** 30) + 1;
    if (this.searches === 1) this.outcomes.fill(0);
    least[count] = most[count] = 0;
    for (let at = count - 1; at >= 0; at--) {
      const low = lowestDigit(options[at]);
      const high = 32 - Math.clz32(options[at]);
      least[at] = least[at + 1] + (at < this.added ? low : -high);
      most[at] = most[at + 1] + (at < this.added ? high : -low);
      rivals[at] = 0;
      for (let earlier = 0; !sum.distinct && earlier < at; earlier++)
        if (layout.sees(sum.cells[at], sum.cells[earlier])) rivals[at] |= 1 << earlier;
    }
    this.extend(0, 0, sum.total);
  }

  private extend(at: number, used: Mask, left: number): boolean {
    const { options, outcomes, searches, distinct } = this;
    if (left < this.least[at] || left > this.most[at]) return false;
    if (distinct && Math.abs(outcomes[used]) === searches) return outcomes[used] > 0;
    let open = options[at];
    if (distinct) open &= ~used;
    for (let rest = this.rivals[at]; rest; rest &= rest - 1)
      open &= ~this.tried[lowestDigit(rest) - 1];
    let fitting = 0;
    if (at === options.length - 1) {
      fitting = open & (1 << (Math.abs(left) - 1));
      if (this.among?.includes(used | fitting) === false) fitting = 0;
    } else {
      const sign = at < this.added ? 1 : -1;
      for (; open; open &= open - 1) {
        const bit = (this.tried[at] = open & -open);
        // One way is enough where a second could show nothing new.
        if (fitting && bit & this.supported[at] && this.inDoubt >> (at + 1) === 0) continue;
        if (this.extend(at + 1, used | bit, left - sign * lowestDigit(bit))) fitting |= bit;
      }
    }
    if ((this.supported[at] |= fitting) === options[at]) this.inDoubt &= ~(1 << at);
    if (distinct) outcomes[used] = fitting ? searches : -searches;
    return fitting !== 0;
  }
}

let arrangements: Arrangements | undefined;

/** Each cell's candidates that are in some way of making the sum, by these combinations if given. */
export function fittingOptions(
  layout: Layout,
  sum: KnownSum,
  options: readonly Mask[],
  among?: readonly Mask[],
): Mask[] {
  (arrangements ??= new Arrangements()).search(layout, sum, options, among);
  return arrangements.supported;
}
