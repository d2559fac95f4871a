import type { AlgorithmId } from './ids.ts';

/** What a step amounts to. It decides which line of the pseudocode is lit. */
export type Phase =
  | 'start'
  | 'single'
  | 'hidden-single'
  | 'guess'
  | 'dead-end'
  | 'take-back'
  | 'better'
  | 'worse'
  | 'undone'
  | 'reheat'
  | 'solved'
  | 'impossible';

/** A line of pseudocode, and the phases that light it. */
export type CodeLine = readonly [text: string, ...phases: Phase[]];

export interface Description {
  readonly code: readonly CodeLine[];
  readonly how: string;
  /** Why it is correct, or that it is incomplete. */
  readonly guarantee: string;
  readonly time: string;
  readonly space: string;
}

export const DESCRIPTIONS: Readonly<Record<AlgorithmId, Description>> = {
  backtracking: {
    code: [
      ['search:', 'start'],
      ['  if no cell is empty: solved', 'solved'],
      ['  take the next empty cell'],
      ['  for each digit that fits there:'],
      ['    place it, and search again', 'single', 'guess'],
      ['    if that fails, take it back', 'take-back'],
      ['  no digit is left: fail', 'dead-end', 'impossible'],
    ],
    how: 'It goes through the empty cells in a fixed order and gives each the first digit that repeats nothing. At a cell where no digit fits, it returns to the cell before and tries the next digit there.',
    guarantee:
      'Complete. It never places a repeat, so a full grid is a solution; and it gives up on a digit only after trying everything that could follow it, so if it runs out there is none.',
    time: 'Up to 9ⁿ nodes for n empty cells. Each node is very cheap, but a wrong early digit can go unnoticed for millions of them.',
    space: 'One entry for each digit placed: O(n).',
  },
  improved: {
    code: [
      ['list each cell’s candidates, once', 'start'],
      ['fill the cells that have just one', 'single'],
      ['search: if no cell is empty: solved', 'solved'],
      ['  for each fitting digit on the next list:'],
      ['    place it, and search again', 'guess'],
      ['    if that fails, take it back', 'take-back'],
      ['  no digit is left: fail', 'dead-end', 'impossible'],
    ],
    how: 'It first lists the digits that the clues allow in each cell, and fills the cells whose list has only one. Then it backtracks over the other lists. The lists are never brought up to date.',
    guarantee:
      'Complete. A digit that is missing from a list would repeat a clue, so no solution is lost by skipping it. The rest is backtracking.',
    time: 'At most the product of the lists’ lengths, which is still exponential. It gains on backtracking only where some lists have one digit.',
    space: 'A list for each empty cell: O(n).',
  },
  humanised: {
    code: [
      ['until no cell is empty:', 'start', 'solved'],
      ['  a cell has one candidate: fill it', 'single'],
      ['  a digit has one place: fill it', 'hidden-single'],
      ['  stuck: guess where there are fewest', 'guess'],
      ['  a cell or digit has none: dead end', 'dead-end', 'impossible'],
      ['    take back all since the last guess', 'take-back'],
      ['    and try its next digit'],
    ],
    how: 'It fills every cell that has one candidate (a naked single) and every digit that has one place in a row, column or box (a hidden single). Only when stuck does it guess, and then it looks for singles again.',
    guarantee:
      'Complete. A single is forced by the digits already there, so it loses no solution, and every digit of every guess is tried in the end.',
    time: 'Exponential in the number of guesses, which is usually none or a few. Each node costs a look at the whole grid.',
    space: 'One entry for each digit placed: O(n).',
  },
  'forward-checking': {
    code: [
      ['search:', 'start'],
      ['  if no cell is empty: solved', 'solved'],
      ['  for each candidate of the next cell:'],
      ['    place it, cross it off its peers', 'single', 'guess'],
      ['    if a peer has none left: fail', 'dead-end', 'impossible'],
      ['    otherwise search again'],
      ['    take it back, restore the peers', 'take-back'],
    ],
    how: 'It is backtracking that keeps every cell’s candidates up to date. Each digit placed is crossed off its row, column and box, and it is taken back at once if that leaves any cell with none.',
    guarantee:
      'Complete. It cuts off only grids in which some cell has no candidate, and those have no solution. In the same order it never makes more nodes than backtracking.',
    time: 'Up to 9ⁿ nodes for n empty cells, in practice far fewer than backtracking. Each node looks at 20 peers.',
    space: 'The candidates, and what each digit crossed off: O(n).',
  },
  heuristics: {
    code: [
      ['search: if no cell is empty: solved', 'start', 'solved'],
      ['  take the cell with fewest candidates'],
      ['    (of those, with most empty peers)'],
      ['  for each, least constraining first:'],
      ['    place it, prune, and search again', 'single', 'guess'],
      ['    if a peer has none left: fail', 'dead-end', 'impossible'],
      ['    take it back, restore the peers', 'take-back'],
    ],
    how: 'It is forward checking that chooses. It takes the most constrained cell, so that a mistake shows early; among equals, the one that constrains most others; and first the digit that takes least from its peers.',
    guarantee:
      'Complete. The heuristics change only the order in which cells and digits are tried, and every candidate is still tried in the end.',
    time: 'Still exponential at worst, but most puzzles take a few hundred nodes. Each node costs a look at every empty cell.',
    space: 'The candidates, and what each digit crossed off: O(n).',
  },
  'dancing-links': {
    code: [
      ['search:', 'start'],
      ['  if no need is left: solved', 'solved'],
      ['  take the need with the fewest ways'],
      ['  if it has none: fail', 'dead-end', 'impossible'],
      ['  for each of its ways:'],
      ['    unlink what clashes, search again', 'single', 'hidden-single', 'guess'],
      ['    link it all back in', 'take-back'],
    ],
    how: 'Knuth’s Algorithm X sees 324 needs: each cell needs a digit, and each row, column and box needs each digit. These are the columns of a matrix whose 729 rows are the ways to place a digit. It meets the need with the fewest ways left, and unlinks all that clashes.',
    guarantee:
      'Complete. A solution is exactly a set of ways that meets each need once. Any solution uses one of the chosen need’s ways, and all of them are tried.',
    time: 'Exponential at worst, as exact cover is NP-complete, but naked and hidden singles come free. Each node moves a few dozen links.',
    space:
      'A fixed matrix of 2,916 linked nodes. Taking back needs no copy: an unlinked node remembers its neighbours.',
  },
  annealing: {
    code: [
      ['fill each box with its missing digits', 'start'],
      ['until no row or column has a repeat:', 'solved'],
      ['  swap two digits within a box'],
      ['  no more repeats than before: keep it', 'better'],
      ['  more: keep it by chance, if warm', 'worse'],
      ['    or else swap them back', 'undone'],
      ['  cool a little; when cold, reheat', 'reheat'],
    ],
    how: 'It fills each box at random, then swaps digits within boxes to lower the repeats in rows and columns. A swap that adds r repeats is kept with the chance exp(−r / temperature), which lets it climb out of a rut. The temperature falls slowly, and is raised again if it gets stuck.',
    guarantee:
      'Incomplete. A grid with no repeats is a solution, but it may never find one, and it cannot prove that there is none: it goes on until its budget is spent.',
    time: 'No bound. Each swap takes constant time; an easy puzzle takes thousands of them, and a hard one millions.',
    space: 'One grid and its counts: O(1).',
  },
};
