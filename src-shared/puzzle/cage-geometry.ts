import { sumCellOf } from './cages.ts';
import type { Cell } from './cells.ts';
import { outlinesOf, type Point } from './geometry.ts';
import type { Layout } from './layout.ts';
import { neighboursOf } from './neighbours.ts';
import type { Cage } from './rules.ts';

// Where a cage's dashes and sum go, for the screen and for paper alike. Lengths are in cells.

const INSET = 0.085;

/** The font size of a sum. */
export const SUM_SIZE = 0.23;
const SUM_LEFT = 0.06;
const SUM_BASELINE = 0.24;
/** The width of one of Inter's digits, as a share of the font size. */
const DIGIT_WIDTH = 0.64;
const CLEAR_OF_SUM = 0.045;

const TINTS = 6;

/** The left end of the baseline of a cage's sum. */
export function sumPlaceOf(layout: Layout, cage: Cage): Point {
  const cell = sumCellOf(cage);
  return { x: layout.columnOf(cell) + SUM_LEFT, y: layout.rowOf(cell) + SUM_BASELINE };
}

/** Runs of corners to join with dashes. The outer one leaves a gap for the sum. */
export function cageLinesOf(layout: Layout, cage: Cage): Point[][] {
  const sum = sumPlaceOf(layout, cage);
  const sumEnd = sum.x + String(cage.sum).length * DIGIT_WIDTH * SUM_SIZE;
  const isAtSum = ({ x, y }: Point): boolean => Math.hypot(x - sum.x, y - sum.y) < SUM_BASELINE;
  return outlinesOf(layout, cage.cells, INSET).map((corners) => {
    const at = corners.findIndex(isAtSum);
    if (at < 0) return [...corners, corners[0]];
    return [
      { x: sumEnd + CLEAR_OF_SUM, y: corners[at].y },
      ...corners.slice(at + 1),
      ...corners.slice(0, at),
      { x: corners[at].x, y: sum.y + CLEAR_OF_SUM },
    ];
  });
}

/** A colour for each caged cell, from 0, chosen so that cages that touch differ. */
export function cageTintsOf({ size, rules }: Layout): ReadonlyMap<Cell, number> {
  const tints = new Map<Cell, number>();
  const inOrder = (rules.cages ?? []).toSorted((a, b) => sumCellOf(a) - sumCellOf(b));
  for (const { cells } of inOrder) {
    const taken = cells.flatMap((cell) => neighboursOf(size, cell)).map((cell) => tints.get(cell));
    let tint = 0;
    while (taken.includes(tint)) tint++;
    for (const cell of cells) tints.set(cell, tint % TINTS);
  }
  return tints;
}
