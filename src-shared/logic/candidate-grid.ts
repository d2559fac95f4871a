import { PEERS } from '../classic/houses.ts';
import { bitOf, candidatesOf, type Candidates } from '../puzzle/candidates.ts';
import type { Candidate } from '../puzzle/cells.ts';
import type { Grid } from '../puzzle/grid.ts';
import { CLASSIC } from '../puzzle/layout.ts';
import type { Step } from '../puzzle/step.ts';

/** A puzzle part of the way through: all that a technique may know. */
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

export function candidateGridOf(grid: Grid, { unique, removed = [] }: Known): CandidateGrid {
  const candidates = candidatesOf(CLASSIC, grid);
  for (const { cell, digit } of removed) candidates[cell] &= ~bitOf(digit);
  return { grid, candidates, unique };
}

/** The position that a step leads to. */
export function afterStep(position: CandidateGrid, step: Step): CandidateGrid {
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
