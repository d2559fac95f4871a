import { CELLS } from '../classic/cells.ts';
import { HOUSES_OF, PEERS } from '../classic/houses.ts';
import {
  candidatesOf,
  countOf,
  digitsOf,
  hasDigit,
  type Candidates,
} from '../puzzle/candidates.ts';
import type { Cell, Digit } from '../puzzle/cells.ts';
import { gridOf, type Grid } from '../puzzle/grid.ts';
import { CLASSIC } from '../puzzle/layout.ts';
import { paragraph, t } from '../text/index.ts';
import { cellText, houseText } from '../text/places.ts';
import { capitalised } from '../text/wording.ts';
import { chanceToKeep } from './algorithms/annealing.ts';
import {
  digitOfConstraint,
  houseOfConstraint,
  isCellConstraint,
  optionsOf,
  type Constraint,
} from './constraints.ts';
import type { Frame } from './frame.ts';
import { heuristicsOf } from './ids.ts';
import type { Phase } from './listings.ts';
import type { Placing, Setup, Swap } from './search.ts';

export interface Narration {
  readonly phase: Phase;
  readonly sentence: string;
}

type Subject = Pick<Setup, 'puzzle' | 'algorithm' | 'heuristics'>;

/** Says what a frame's step did, and why. */
export function narrate(subject: Subject, frame: Frame): Narration {
  const step = narrateMove(subject, frame);
  const work = { count: frame.nodes, unit: subject.algorithm === 'annealing' ? 'swap' : 'node' };
  switch (frame.status) {
    case 'running':
      return step;
    case 'solved':
      return { phase: 'solved', sentence: t('narration.solved', work) };
    case 'impossible': {
      const reason =
        frame.step === 0 ? step.sentence : t('narration.allFailed', { count: frame.nodes });
      return { phase: 'impossible', sentence: paragraph([reason, t('narration.proved')]) };
    }
    case 'budget': {
      const reason = frame.step === 0 ? t('narration.nothingToSwap') : t('narration.cutOff', work);
      return { phase: step.phase, sentence: paragraph([reason, t('narration.notProved')]) };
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
      return {
        phase: 'take-back',
        sentence: t('narration.takeBack', { ...placeOf(move), others: move.untried }),
      };
    case 'swap':
      return swapping(gridOf(frame.grid), move);
  }
}

const placeOf = ({ cell, digit }: Placing): { cell: string; digit: Digit } => ({
  cell: cellText(CLASSIC, cell),
  digit,
});

const houseAndDigitOf = (constraint: Constraint): { house: string; digit: Digit } => ({
  house: houseText(CLASSIC, houseOfConstraint(constraint)),
  digit: digitOfConstraint(constraint),
});

function opening({ grid, metric }: Frame, deadEnd: Constraint | undefined): string {
  if (deadEnd !== undefined) return deadEndSentence(deadEnd, 'start');
  const blanks = grid.split('.').length - 1;
  return blanks > 0
    ? t('narration.start', { count: blanks })
    : t('narration.boxesFilled', { count: metric });
}

const deadEndSentence = (constraint: Constraint, when: 'start' | 'later'): string =>
  isCellConstraint(constraint)
    ? t('narration.noDigit', { when, cell: cellText(CLASSIC, constraint) })
    : t('narration.noPlace', { when, ...houseAndDigitOf(constraint) });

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
    ? capitalised(reasonFor(subject, grid, move, options.length))
    : t('narration.tryAnother', placeOf(move));
  if (move.deadEnd !== undefined) {
    return {
      phase: 'dead-end',
      sentence: paragraph([choice, deadEndSentence(move.deadEnd, 'later')]),
    };
  }
  const count = prunedPeers(candidates, move).length;
  const prunes = subject.algorithm === 'forward-checking' || subject.algorithm === 'heuristics';
  const effect = prunes && count > 0 ? [t('narration.pruned', { count })] : [];
  return { phase: isForced ? forced : 'guess', sentence: paragraph([choice, ...effect]) };
}

const isListedAlone = ({ puzzle }: Subject, cell: Cell): boolean =>
  countOf(candidatesOf(CLASSIC, gridOf(puzzle))[cell]) === 1;

/** Why this cell and this digit, on the first try at a constraint. */
function reasonFor(subject: Subject, grid: Grid, move: Placing, count: number): string {
  const { algorithm } = subject;
  const place = placeOf(move);
  const digits = digitsOf(candidatesOf(CLASSIC, grid)[move.cell]);
  const inHouse = isCellConstraint(move.constraint)
    ? undefined
    : { ...place, ...houseAndDigitOf(move.constraint) };

  if (algorithm === 'heuristics') return heuristicReason(subject, grid, move);
  if (algorithm === 'dancing-links') {
    return inHouse
      ? t('narration.tightestHouse', { ...inHouse, count })
      : t('narration.tightestCell', { ...place, count });
  }
  if (algorithm === 'humanised') {
    if (inHouse) return t('narration.hiddenSingle', inHouse);
    return count === 1
      ? t('narration.nakedSingle', place)
      : t('narration.guess', { ...place, digits });
  }
  if (algorithm === 'improved' && isListedAlone(subject, move.cell))
    return t('narration.listOfOne', place);
  return count === 1
    ? t('narration.nextForced', place)
    : t('narration.nextOf', { ...place, digits });
}

/** The cells that have as few candidates as this one. */
export const tiedCells = (candidates: Candidates, cell: Cell): Cell[] =>
  CELLS.filter(
    (other) => other !== cell && countOf(candidates[other]) === countOf(candidates[cell]),
  );

function heuristicReason(subject: Subject, grid: Grid, move: Placing): string {
  const uses = new Set(heuristicsOf(subject));
  const candidates = candidatesOf(CLASSIC, grid);
  const { cell, digit } = placeOf(move);
  const count = countOf(candidates[move.cell]);
  const tied = tiedCells(candidates, move.cell).length + 1;
  const peers = PEERS[move.cell].filter((peer) => !grid[peer]).length;

  function whyThisCell(): string {
    if (!uses.has('mrv')) {
      return uses.has('degree')
        ? t('narration.mostPeers', { cell, peers })
        : t('narration.next', { cell });
    }
    if (tied === 1) return t('narration.fewest', { cell, count });
    return uses.has('degree')
      ? t('narration.tieMostPeers', { tied, count, cell, peers })
      : t('narration.tieFirst', { tied, count, cell });
  }

  const action = count === 1 ? 'place' : uses.has('lcv') ? 'tryLeastConstraining' : 'try';
  return paragraph([whyThisCell(), t(`narration.${action}`, { digit })]);
}

function swapping(grid: Grid, { cells, rise, kept, temperature, reheated }: Swap): Narration {
  const [low, high] = cells.map((cell) => grid[cell]).sort();
  const swap = {
    low,
    high,
    box: houseText(CLASSIC, HOUSES_OF[cells[0]][2]),
    count: Math.abs(rise),
  };
  const chance = chanceToKeep(rise, temperature) * 100;
  const percent = chance < 1 ? 0 : Math.round(chance);
  const phase = rise <= 0 ? 'better' : kept ? 'worse' : 'undone';
  const sentence =
    phase === 'better'
      ? t('narration.better', swap)
      : t(`narration.${phase}`, { ...swap, percent });
  return reheated
    ? { phase: 'reheat', sentence: paragraph([t('narration.reheat'), sentence]) }
    : { phase, sentence };
}
