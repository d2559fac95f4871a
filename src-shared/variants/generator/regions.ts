import { symbolOf, type Cell } from '../../puzzle/cells.ts';
import { boxShapeOf } from '../../puzzle/layout.ts';
import { neighboursOf } from '../../puzzle/neighbours.ts';
import { pick, type Random } from '../../random.ts';

/** Boxes; or where a size has none, runs along a path that winds down and up through bands of rows. */
function startingRegions(size: number): Uint8Array {
  const { height, width } = boxShapeOf(size);
  const regions = new Uint8Array(size * size);
  if (height > 1) {
    return regions.map(
      (_, cell) => Math.floor(cell / size / height) * height + Math.floor((cell % size) / width),
    );
  }
  const bandHeight = Math.floor(Math.sqrt(size));
  let placed = 0;
  for (let top = 0, band = 0; top < size; top += bandHeight, band++) {
    const rows = Math.min(bandHeight, size - top);
    for (let across = 0; across < size; across++) {
      const column = band % 2 ? size - 1 - across : across;
      for (let down = 0; down < rows; down++) {
        const row = top + (across % 2 ? rows - 1 - down : down);
        regions[row * size + column] = Math.floor(placed++ / size);
      }
    }
  }
  return regions;
}

/** A division of the grid, changed by trading cells between neighbouring regions. */
class Division {
  readonly regions: Uint8Array;
  private readonly size: number;
  private readonly neighbours: readonly (readonly Cell[])[];
  /** Whether it looks the same upside down. Trades then keep it so. */
  private readonly symmetric: boolean;
  /** The fewest edges that a region's cells may share. A snake has one fewer than it has cells. */
  private readonly fewestJoins: number;

  constructor(size: number) {
    this.size = size;
    this.regions = startingRegions(size);
    this.neighbours = Array.from(this.regions, (_, cell) => neighboursOf(size, cell));
    // A 4×4 has too few symmetric divisions.
    this.symmetric = size > 4 && boxShapeOf(size).height > 1;
    this.fewestJoins = size - 1 + Math.max(0, Math.floor((size - 4) / 3));
  }

  /** Tries one trade, and says whether it was made. */
  trade(random: Random): boolean {
    const { regions, neighbours } = this;
    const given = random.below(regions.length);
    const from = regions[given];
    const to = regions[neighbours[given][random.below(neighbours[given].length)]];
    if (from === to) return false;
    const offers: Cell[] = [];
    for (let cell = 0; cell < regions.length; cell++) {
      if (
        regions[cell] === to &&
        neighbours[cell].some((next) => next !== given && regions[next] === from)
      )
        offers.push(cell);
    }
    if (offers.length === 0) return false;
    const taken = pick(offers, random);
    const last = regions.length - 1;
    if (this.symmetric && (given * 2 === last || taken * 2 === last)) return false;
    this.swap(given, taken);
    if (this.isShapely(from) && this.isShapely(to)) return true;
    this.swap(given, taken);
    return false;
  }

  /** How many regions are still plain rectangles. */
  rectangles(): number {
    const { regions, size } = this;
    let count = 0;
    for (let region = 0; region < size; region++) {
      const [first, last] = [regions.indexOf(region), regions.lastIndexOf(region)];
      const [left, right] = [first % size, last % size];
      const area = (Math.floor(last / size) - Math.floor(first / size) + 1) * (right - left + 1);
      const within = (held: number, cell: Cell): boolean =>
        held !== region || (cell % size >= left && cell % size <= right);
      if (area === size && regions.every(within)) count++;
    }
    return count;
  }

  private swap(a: Cell, b: Cell): void {
    const { regions } = this;
    const last = regions.length - 1;
    [regions[a], regions[b]] = [regions[b], regions[a]];
    if (!this.symmetric || a + b === last) return;
    [regions[last - a], regions[last - b]] = [regions[last - b], regions[last - a]];
  }

  /** In one piece, and with a body rather than all arms. */
  private isShapely(region: number): boolean {
    const piece = [this.regions.indexOf(region)];
    let joins = 0;
    for (const cell of piece) {
      for (const next of this.neighbours[cell]) {
        if (this.regions[next] !== region) continue;
        if (next > cell) joins++;
        if (!piece.includes(next)) piece.push(next);
      }
    }
    return piece.length === this.size && joins >= this.fewestJoins;
  }
}

/** Regions for a jigsaw, numbered in reading order, after about so many trades. They may allow no solution. */
export function randomRegions(size: number, trades: number, random: Random): string {
  const division = new Division(size);
  const allowed = size > 6 ? 0 : 1;
  for (let made = 0, tries = 0; tries < 200 * trades; tries++) {
    if (division.trade(random) && ++made >= trades && division.rectangles() <= allowed) break;
  }
  const order = [...new Set(division.regions)];
  return Array.from(division.regions, (region) => symbolOf(order.indexOf(region) + 1)).join('');
}
