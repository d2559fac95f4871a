import { bitOf } from '../../puzzle/candidates.ts';
import type { Cell } from '../../puzzle/cells.ts';
import type { Grid } from '../../puzzle/grid.ts';
import type { Layout } from '../../puzzle/layout.ts';
import { joinedPieces, neighboursOf } from '../../puzzle/neighbours.ts';
import type { Cage } from '../../puzzle/rules.ts';
import { pick, shuffled, type Random } from '../../random.ts';

/** The cells of each cage. Together they cover the grid. */
export type CageMap = readonly (readonly Cell[])[];

/** A newspaper's cages are compact: none reaches across more lines than this. */
const LONGEST_SIDE = 4;

interface Style {
  /** Sizes to draw from, each as often as it is listed. No cage grows beyond the largest. */
  readonly sizes: readonly number[];
  /** The cell that must be caged like this one, for the pattern's symmetry. */
  readonly partnerOf: (cell: Cell) => Cell;
}

/** Draws and redraws cages over a full grid. They stay joined, symmetric and free of repeats. */
export class CageMapper {
  private readonly layout: Layout;
  private readonly solution: Grid;
  private readonly style: Style;
  private readonly random: Random;
  private readonly neighbours: readonly (readonly Cell[])[];

  constructor(layout: Layout, solution: Grid, style: Style, random: Random) {
    this.layout = layout;
    this.solution = solution;
    this.style = style;
    this.random = random;
    this.neighbours = layout.cells.map((cell) => neighboursOf(layout.size, cell));
  }

  /** Undefined where too many cells are left on their own. */
  drawn(): CageMap | undefined {
    const { cells } = this.layout;
    let map: CageMap = cells.map((cell) => [cell]);
    const caged = new Set<Cell>();
    for (const start of shuffled(cells, this.random)) {
      if (caged.has(start)) continue;
      const cage = this.grown(start, this.pick(this.style.sizes), (cell) => !caged.has(cell));
      const next = cage.length > 1 && this.withCage(map, cage);
      if (!next) continue;
      map = next;
      for (const cell of cage) caged.add(cell).add(this.style.partnerOf(cell));
    }
    return this.tidied(map);
  }

  /** With a new small cage at one of these cells, which tends to make the puzzle easier there. */
  recut(map: CageMap, cells: readonly Cell[]): CageMap | undefined {
    const cage = this.grown(this.pick(cells), this.pick([2, 2, 3]), () => true);
    const next = cage.length > 1 && this.withCage(map, cage);
    return next ? this.tidied(next) : undefined;
  }

  /** With a small cage joined to a neighbour, or to one cell of it, which tends to make it harder. */
  enlarged(map: CageMap): CageMap | undefined {
    const [one, other] = [this.pick(map), this.pick(map)];
    const cage = one.length <= other.length ? one : other;
    const beside = this.beside(cage);
    if (beside.length === 0) return undefined;
    const cell = this.pick(beside);
    const taken = this.random.below(2) ? [cell] : cageHolding(map, cell);
    const next = this.withCage(map, [...cage, ...taken]);
    return next && this.tidied(next);
  }

  /** In reading order. */
  cagesOf(map: CageMap): Cage[] {
    return map
      .map((cells) => ({
        sum: cells.reduce((sum, cell) => sum + this.solution[cell], 0),
        cells: cells.toSorted((a, b) => a - b),
      }))
      .sort((a, b) => a.cells[0] - b.cells[0]);
  }

  private pick<Item>(items: readonly Item[]): Item {
    return pick(items, this.random);
  }

  private beside(cage: readonly Cell[]): Cell[] {
    return cage.flatMap((cell) => this.neighbours[cell]).filter((cell) => !cage.includes(cell));
  }

  private grown(start: Cell, size: number, isFree: (cell: Cell) => boolean): Cell[] {
    const cage = [start];
    while (cage.length < size) {
      const next = this.beside(cage).filter((cell) => isFree(cell) && this.suits([...cage, cell]));
      if (next.length === 0) break;
      cage.push(this.pick(next));
    }
    return cage;
  }

  /** Whether these cells, and their partners, could be a cage. */
  private suits(cells: readonly Cell[]): boolean {
    const { layout, solution, style } = this;
    const reach = (lineOf: (cell: Cell) => number): number =>
      Math.max(...cells.map(lineOf)) - Math.min(...cells.map(lineOf)) + 1;
    let [digits, partnerDigits] = [0, 0];
    for (const cell of cells) {
      const [bit, partnerBit] = [bitOf(solution[cell]), bitOf(solution[style.partnerOf(cell)])];
      if (digits & bit || partnerDigits & partnerBit) return false;
      [digits, partnerDigits] = [digits | bit, partnerDigits | partnerBit];
    }
    const longest = Math.max(reach(layout.rowOf), reach(layout.columnOf));
    return cells.length <= Math.max(...style.sizes) && longest <= LONGEST_SIDE;
  }

  /** The cages that lose cells to the new one, or to its partner, may fall into pieces. */
  private withCage(map: CageMap, cells: readonly Cell[]): CageMap | undefined {
    const partners = cells.map(this.style.partnerOf);
    const taken = [...new Set([...cells, ...partners])];
    const made = taken.length < 2 * cells.length ? [taken] : [cells, partners];
    if (!this.suits(made[0])) return undefined;
    const rest = map.flatMap((cage) =>
      cage.some((cell) => taken.includes(cell))
        ? joinedPieces(
            this.layout.size,
            cage.filter((cell) => !taken.includes(cell)),
          )
        : [cage],
    );
    return [...rest, ...made];
  }

  /** A one-cell cage is a clue by another name, so each joins its smallest neighbour if it can. */
  private tidied(untidy: CageMap): CageMap | undefined {
    let map = untidy;
    for (const [cell] of untidy.filter(isLone)) {
      if (!isLone(cageHolding(map, cell))) continue;
      const others = shuffled(this.neighbours[cell], this.random).map((at) => cageHolding(map, at));
      for (const other of others.sort((a, b) => a.length - b.length)) {
        const next = this.withCage(map, [...other, cell]);
        if (!next) continue;
        map = next;
        break;
      }
    }
    return map.filter(isLone).length <= mostLone(this.layout) ? map : undefined;
  }
}

const isLone = (cage: readonly Cell[]): boolean => cage.length === 1;

/** Two on a 9×9 grid. */
const mostLone = ({ cells }: Layout): number => Math.max(1, Math.round(cells.length / 40));

const cageHolding = (map: CageMap, cell: Cell): readonly Cell[] =>
  map.find((cage) => cage.includes(cell)) ?? [cell];
