import { bitOf, candidatesOf, type Candidates } from './candidates.ts';
import type { Candidate } from './cells.ts';
import type { Grid } from './grid.ts';
import type { Layout } from './layout.ts';
import type { Step } from './step.ts';

/** A puzzle part of the way through: plain data, to go with the layout of its rules. */
export interface CandidateGrid {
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

export function candidateGridOf(
  layout: Layout,
  grid: Grid,
  { unique, removed = [] }: Known,
): CandidateGrid {
  const candidates = candidatesOf(layout, grid);
  for (const { cell, digit } of removed) candidates[cell] &= ~bitOf(digit);
  return { grid, candidates, unique };
}

/** The position that a step leads to. */
export function afterStep({ peers }: Layout, position: CandidateGrid, step: Step): CandidateGrid {
  const grid = position.grid.slice();
  const candidates = position.candidates.slice();
  for (const { cell, digit } of step.eliminations) candidates[cell] &= ~bitOf(digit);
  for (const { cell, digit } of step.placements) {
    grid[cell] = digit;
    candidates[cell] = 0;
    for (const peer of peers[cell]) candidates[peer] &= ~bitOf(digit);
  }
  return { grid, candidates, unique: position.unique };
}
