import { lowestIndex } from '../../logic/bits.ts';
import { crossingsOf } from '../../logic/crossings.ts';
import { perLayout } from '../../logic/tables.ts';
import type { Candidates } from '../../puzzle/candidates.ts';
import type { Cell } from '../../puzzle/cells.ts';
import type { Grid } from '../../puzzle/grid.ts';
import type { House, Layout } from '../../puzzle/layout.ts';

/** How far to reason. Each takes in those before it; `singles` adds naked ones to easy's hidden ones. */
export type Reach = 'easy' | 'singles' | 'medium' | 'hard';

/** Where two houses cross: the cells that they share, and the rest of each. */
const crossingPartsOf = perLayout((layout) =>
  crossingsOf(layout).map(({ line, box, cells }) => {
    const restOf = (house: House): Cell[] =>
      layout.houses[house].filter((cell) => !cells.includes(cell));
    return { shared: cells, line: restOf(line), box: restOf(box) };
  }),
);

/**
 * Tells how far the gentler levels' techniques get in a puzzle whose solution is known. It finds no
 * steps and describes none, which makes it many times quicker than the ladder.
 */
export class Deducer {
  /** A filled cell's is 0. */
  readonly candidates: Candidates;
  private readonly layout: Layout;
  /** Each cell's digit in the solution, as a mask. */
  private readonly truth: Uint16Array;
  private readonly scratch: Uint16Array;

  constructor(layout: Layout, solution: Grid) {
    this.layout = layout;
    this.candidates = new Uint16Array(solution.length);
    this.truth = new Uint16Array(solution.length);
    for (let cell = 0; cell < solution.length; cell++) this.truth[cell] = 1 << (solution[cell] - 1);
    this.scratch = new Uint16Array(layout.houses.length);
  }

  load(clues: Grid): this {
    const { candidates, truth, scratch: lacking } = this;
    const { housesOf, allDigits } = this.layout;
    lacking.fill(0);
    for (let cell = 0; cell < clues.length; cell++) {
      if (clues[cell]) continue;
      for (let at = 0, own = housesOf[cell]; at < own.length; at++) lacking[own[at]] |= truth[cell];
    }
    for (let cell = 0; cell < clues.length; cell++) {
      let mask = clues[cell] ? 0 : allDigits;
      for (let at = 0, own = housesOf[cell]; mask && at < own.length; at++)
        mask &= lacking[own[at]];
      candidates[cell] = mask;
    }
    return this;
  }

  /** Goes back to a position, with some more clues. */
  resume(position: Candidates, added: readonly Cell[]): this {
    this.candidates.set(position);
    for (const cell of added) this.place(cell);
    return this;
  }

  /** Reasons until these cells are filled, or nothing more follows. Says which it was. */
  fills(cells: readonly Cell[], reach: Reach): boolean {
    const { houses, housesOf } = this.layout;
    const naked = reach !== 'easy';
    // A clue that was just taken out mostly comes straight back.
    if (cells.length <= 2)
      for (const cell of cells)
        for (const house of housesOf[cell]) this.singlesIn(houses[house], naked);
    for (let progress = true; progress;) {
      if (this.unionOf(cells) === 0) return true;
      progress = false;
      for (let house = 0; house < houses.length; house++)
        if (this.singlesIn(houses[house], naked)) progress = true;
      if (reach === 'medium' || reach === 'hard') progress ||= this.intersections();
      if (reach === 'hard') progress ||= this.subsets();
    }
    return false;
  }

  private singlesIn(cells: readonly Cell[], naked: boolean): boolean {
    const { candidates, truth } = this;
    let once = 0;
    let twice = 0;
    let alone = 0;
    for (let slot = 0; slot < cells.length; slot++) {
      const mask = candidates[cells[slot]];
      twice |= once & mask;
      once |= mask;
      if ((mask & (mask - 1)) === 0) alone |= mask;
    }
    const found = (once & ~twice) | (naked ? alone : 0);
    if (!found) return false;
    for (let slot = 0; slot < cells.length; slot++)
      if (found & truth[cells[slot]]) this.place(cells[slot]);
    return true;
  }

  private intersections(): boolean {
    let progress = false;
    for (const { shared, line, box } of crossingPartsOf(this.layout)) {
      const inShared = this.unionOf(shared);
      const confined = inShared && inShared & (this.unionOf(line) ^ this.unionOf(box));
      if (!confined) continue;
      this.remove(line, confined);
      this.remove(box, confined);
      progress = true;
    }
    return progress;
  }

  /**
   * Subsets of every size at once. Each blank's true digit leads to its other candidates, and one
   * that cannot lead back to it belongs to a subset without that blank.
   */
  private subsets(): boolean {
    const { candidates, truth, scratch: leadsTo } = this;
    let progress = false;
    for (const cells of this.layout.houses) {
      const digits = this.unionOf(cells);
      for (const cell of cells) leadsTo[lowestIndex(truth[cell])] = candidates[cell];
      for (let via = digits; via; via &= via - 1) {
        for (let from = digits; from; from &= from - 1) {
          if (leadsTo[lowestIndex(from)] & via & -via)
            leadsTo[lowestIndex(from)] |= leadsTo[lowestIndex(via)];
        }
      }
      for (const cell of cells) {
        for (let rest = candidates[cell]; rest; rest &= rest - 1) {
          if (leadsTo[lowestIndex(rest)] & truth[cell]) continue;
          candidates[cell] ^= rest & -rest;
          progress = true;
        }
      }
    }
    return progress;
  }

  private place(cell: Cell): void {
    this.candidates[cell] = 0;
    this.remove(this.layout.peers[cell], this.truth[cell]);
  }

  private remove(cells: readonly Cell[], digits: number): void {
    const { candidates } = this;
    for (let at = 0; at < cells.length; at++) candidates[cells[at]] &= ~digits;
  }

  private unionOf(cells: readonly Cell[]): number {
    const { candidates } = this;
    let digits = 0;
    for (let at = 0; at < cells.length; at++) digits |= candidates[cells[at]];
    return digits;
  }
}
