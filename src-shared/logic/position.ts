import { bitOf, candidatesOf, type Candidates } from '../grid/candidates.ts';
import type { Candidate } from '../grid/cells.ts';
import type { Grid } from '../grid/grid.ts';
import { PEERS } from '../grid/houses.ts';
import type { Step } from './step.ts';

/** A puzzle part of the way through: all that a technique may know. */
export interface Position {
  /** The givens and the digits placed since. */
  readonly grid: Grid;
  readonly candidates: Candidates;
  /** Whether the givens are proved to have one solution. Uniqueness techniques need that. */
  readonly unique: boolean;
}

interface Known {
  readonly unique: boolean;
  /** Candidates that are ruled out although no peer holds their digit. */
  readonly removed?: readonly Candidate[];
}

export function positionOf(grid: Grid, { unique, removed = [] }: Known): Position {
  const candidates = candidatesOf(grid);
  for (const { cell, digit } of removed) candidates[cell] &= ~bitOf(digit);
  return { grid, candidates, unique };
}

/** The position that a step leads to. */
export function afterStep(position: Position, step: Step): Position {
  const grid = position.grid.slice();
  const candidates = position.candidates.slice();
  for (const { cell, digit } of step.eliminations) candidates[cell] &= ~bitOf(digit);
  for (const { cell, digit } of step.placements) {
    grid[cell] = digit;
    candidates[cell] = 0;
    for (const peer of PEERS[cell]) candidates[peer] &= ~bitOf(digit);
  }
  return { grid, candidates, unique: position.unique };
}
