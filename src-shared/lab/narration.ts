import { CELLS } from '../classic/cells.ts';
import { HOUSES_OF, PEERS } from '../classic/houses.ts';
import {
  candidatesOf,
  countOf,
  digitsOf,
  hasDigit,
  type Candidates,
} from '../puzzle/candidates.ts';
import type { Cell } from '../puzzle/cells.ts';
import { gridOf, type Grid } from '../puzzle/grid.ts';
import { CLASSIC } from '../puzzle/layout.ts';
import { listed } from '../text/index.ts';
import { cellText, houseText } from '../text/places.ts';
import { capitalised, counted } from '../text/wording.ts';
import { chanceToKeep } from './algorithms/annealing.ts';
import {
  digitOfConstraint,
  houseOfConstraint,
  isCellConstraint,
  optionsOf,
  type Constraint,
} from './constraints.ts';
import type { Phase } from './descriptions.ts';
import type { Frame } from './frame.ts';
import type { Placing, Setup, Swap } from './search.ts';

export interface Narration {
  readonly phase: Phase;
  readonly sentence: string;
}

type Subject = Pick<Setup, 'puzzle' | 'algorithm'>;

/** Says what a frame's step did, and why. */
export function narrate(subject: Subject, frame: Frame): Narration {
  const step = narrateMove(subject, frame);
  const nodes = counted(frame.nodes, subject.algorithm === 'annealing' ? 'swap' : 'node');
  switch (frame.status) {
    case 'running':
      return step;
    case 'solved':
      return {
        phase: 'solved',
        sentence: `Solved after ${nodes}: every cell is filled, and no digit repeats.`,
      };
    case 'impossible': {
      const reason = frame.step === 0 ? step.sentence : `Every way failed, after ${nodes}.`;
      return { phase: 'impossible', sentence: `${reason} That proves there is no solution.` };
    }
    case 'budget': {
      const reason = frame.step === 0 ? 'No box has two digits to swap' : `Cut off after ${nodes}`;
      const sentence = `${reason}. That does not show whether there is a solution.`;
      return { phase: step.phase, sentence };
    }
  }
}

function narrateMove(subject: Subject, frame: Frame): Narration {
  const { move } = frame;
  switch (move.kind) {
    case 'start':
      return { phase: 'start', sentence: opening(frame, move.deadEnd) };
    case 'place':
      return placing(subject, gridBefore(frame, move), move);
    case 'take-back':
      return { phase: 'take-back', sentence: takingBack(move) };
    case 'swap':
      return swapping(gridOf(frame.grid), move);
  }
}

function opening({ grid, metric }: Frame, deadEnd: Constraint | undefined): string {
  if (deadEnd !== undefined) return `${capitalised(deadEndWords(deadEnd))}.`;
  const blanks = grid.split('.').length - 1;
  return blanks > 0
    ? `Only the clues are on the board, with ${counted(blanks, 'cell')} to fill.`
    : `Each box is filled at random, which makes ${counted(metric, 'repeat')} in rows and columns.`;
}

const deadEndWords = (constraint: Constraint): string =>
  isCellConstraint(constraint)
    ? `no digit fits in ${cellText(CLASSIC, constraint)}`
    : `${digitOfConstraint(constraint)} has no place in ${houseText(CLASSIC, houseOfConstraint(constraint))}`;

/** The grid that a digit was placed into. */
export const gridBefore = ({ grid }: Frame, { cell }: Placing): Grid => gridOf(grid).with(cell, 0);

/** The empty peers that a placed digit is crossed off. */
export const prunedPeers = (before: Candidates, { cell, digit }: Placing): Cell[] =>
  PEERS[cell].filter((peer) => hasDigit(before[peer], digit));

function placing(subject: Subject, grid: Grid, move: Placing): Narration {
  const candidates = candidatesOf(CLASSIC, grid);
  const options = optionsOf(move.constraint).filter(({ cell, digit }) =>
    hasDigit(candidates[cell], digit),
  );
  const isFirstTry = move.untried === options.length - 1;
  const forced = isCellConstraint(move.constraint) ? 'single' : 'hidden-single';
  const isForced =
    subject.algorithm === 'improved' ? isListedAlone(subject, move.cell) : options.length === 1;

  const choice = isFirstTry
    ? reasonFor(subject, grid, move, options.length)
    : `Now try ${move.digit} in ${cellText(CLASSIC, move.cell)} instead.`;
  if (move.deadEnd !== undefined) {
    return { phase: 'dead-end', sentence: `${choice} But then ${deadEndWords(move.deadEnd)}.` };
  }
  const pruned = prunedPeers(candidates, move).length;
  const prunes = subject.algorithm === 'forward-checking' || subject.algorithm === 'heuristics';
  const effect = prunes && pruned > 0 ? ` That crosses it off ${counted(pruned, 'peer')}.` : '';
  return { phase: isForced ? forced : 'guess', sentence: choice + effect };
}

const isListedAlone = ({ puzzle }: Subject, cell: Cell): boolean =>
  countOf(candidatesOf(CLASSIC, gridOf(puzzle))[cell]) === 1;

/** Why this cell and this digit, on the first try at a constraint. */
function reasonFor(subject: Subject, grid: Grid, move: Placing, options: number): string {
  const { cell, digit, constraint } = move;
  const place = cellText(CLASSIC, cell);
  const Place = capitalised(place);
  const digits = listed(digitsOf(candidatesOf(CLASSIC, grid)[cell]));
  const house = isCellConstraint(constraint)
    ? undefined
    : houseText(CLASSIC, houseOfConstraint(constraint));

  if (subject.algorithm === 'heuristics') return heuristicReason(grid, move);
  if (subject.algorithm === 'dancing-links') {
    const wanted = house ? `a place for ${digit} in ${house}` : `a digit for ${place}`;
    const action = `${options === 1 ? 'Place' : 'Try'} ${digit}${house ? ` in ${place}` : ''}.`;
    return `The tightest need is ${wanted}, with ${counted(options, 'way')} left. ${action}`;
  }
  if (subject.algorithm === 'humanised') {
    if (house) return `The ${digit} of ${house} can go only in ${place}: a hidden single.`;
    if (options === 1) return `Only ${digit} fits in ${place}: a naked single.`;
    return `No single is left. ${Place} has the fewest candidates, ${digits}: guess ${digit}.`;
  }
  if (subject.algorithm === 'improved' && isListedAlone(subject, cell)) {
    return `The list for ${place} has only ${digit}, so it is filled first.`;
  }
  return options === 1
    ? `${Place} is next in order, and only ${digit} fits.`
    : `${Place} is next in order. ${digits} fit: try ${digit}.`;
}

/** The cells that have as few candidates as this one. */
export const tiedCells = (candidates: Candidates, cell: Cell): Cell[] =>
  CELLS.filter(
    (other) => other !== cell && countOf(candidates[other]) === countOf(candidates[cell]),
  );

function heuristicReason(grid: Grid, { cell, digit }: Placing): string {
  const candidates = candidatesOf(CLASSIC, grid);
  const count = countOf(candidates[cell]);
  const ties = tiedCells(candidates, cell).length;
  const place = capitalised(cellText(CLASSIC, cell));
  const peers = PEERS[cell].filter((peer) => !grid[peer]).length;
  const why =
    ties === 0
      ? `${place} has the fewest candidates (${count}).`
      : `${ties + 1} cells have just ${counted(count, 'candidate')}; none has more empty peers than ${cellText(CLASSIC, cell)} (${peers}).`;
  return `${why} ${count === 1 ? `Place ${digit}.` : `Try ${digit}, the least constraining.`}`;
}

function takingBack({ cell, digit, untried }: Placing): string {
  const next =
    untried > 0
      ? `There ${untried === 1 ? 'is' : 'are'} ${counted(untried, 'other choice')} to try.`
      : 'There is no other choice here, so go back further.';
  return `The ${digit} in ${cellText(CLASSIC, cell)} led nowhere: take it back. ${next}`;
}

function swapping(grid: Grid, { cells, rise, kept, temperature, reheated }: Swap): Narration {
  const [low, high] = cells.map((cell) => grid[cell]).sort();
  const swap = `Swapping ${low} and ${high} in ${houseText(CLASSIC, HOUSES_OF[cells[0]][2])}`;
  const change = `${rise > 0 ? 'adds' : 'removes'} ${counted(Math.abs(rise), 'repeat')}`;
  const chance = chanceToKeep(rise, temperature) * 100;
  const odds = chance < 1 ? 'under 1%' : `${Math.round(chance)}%`;
  const [phase, sentence]: [Phase, string] =
    rise <= 0
      ? ['better', `${swap} ${rise === 0 ? 'leaves as many repeats' : change}: keep it.`]
      : kept
        ? ['worse', `${swap} ${change}, but is kept by luck: the chance was ${odds}.`]
        : ['undone', `${swap} ${change}. The chance to keep it was ${odds}: swap back.`];
  return reheated
    ? { phase: 'reheat', sentence: `Cold and still unsolved, so reheat. ${sentence}` }
    : { phase, sentence };
}
