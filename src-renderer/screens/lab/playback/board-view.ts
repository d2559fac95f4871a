import {
  houseOfConstraint,
  isCellConstraint,
  type Constraint,
} from '../../../../src-shared/lab/constraints.ts';
import type { Frame } from '../../../../src-shared/lab/frame.ts';
import { heuristicsOf } from '../../../../src-shared/lab/ids.ts';
import { gridBefore, prunedPeers, tiedCells } from '../../../../src-shared/lab/narration.ts';
import type { Placing, Setup } from '../../../../src-shared/lab/search.ts';
import { candidatesOf } from '../../../../src-shared/puzzle/candidates.ts';
import { gridOf, repeatedCells, type GridString } from '../../../../src-shared/puzzle/grid.ts';
import { CLASSIC } from '../../../../src-shared/puzzle/layout.ts';
import type { Marks } from '../../../../src-shared/puzzle/marks.ts';
import { t } from '../../../../src-shared/text/index.ts';
import type { CellView } from '../../../board/cell-view.ts';
import { compact } from '../figures.ts';

/** What the board shows of a frame. */
export interface BoardView {
  readonly cells: readonly CellView[];
  readonly marks?: Marks;
}

export interface Detail {
  /** What the last step did. */
  readonly move: boolean;
  readonly candidates: boolean;
  readonly heat: boolean;
}

/** At the least. Otherwise a run that never takes a digit back would look the hottest of all. */
const TRIES_FOR_FULL_HEAT = 8;

/** The candidates as the algorithm knows them, if it keeps any. */
function knownCandidates(
  { algorithm, puzzle }: Setup,
  frame: Frame,
): ArrayLike<number> | undefined {
  if (algorithm === 'backtracking' || algorithm === 'annealing') return undefined;
  return candidatesOf(CLASSIC, gridOf(algorithm === 'improved' ? puzzle : frame.grid));
}

export function boardViewOf(setup: Setup, frame: Frame, detail: Detail): BoardView {
  const { move, tries } = frame;
  const grid = gridOf(frame.grid);
  const candidates = detail.candidates && !detail.heat ? knownCandidates(setup, frame) : undefined;
  const repeats = setup.algorithm === 'annealing' ? repeatedCells(CLASSIC, grid) : [];
  const mostTries = Math.max(TRIES_FOR_FULL_HEAT, ...tries);

  const cells = Array.from(grid, (digit, cell): CellView => {
    if (setup.puzzle[cell] !== '.') return { digit, style: 'given' };
    const isStruck = detail.move && move.kind === 'take-back' && move.cell === cell;
    return {
      digit: isStruck ? move.digit : digit,
      style: isStruck ? 'struck' : 'pen',
      candidates: digit ? undefined : candidates?.[cell],
      repeated: repeats.includes(cell),
      ...(detail.heat && tries[cell] > 0 && heatOf(tries[cell], mostTries)),
    };
  });
  const isMarked = detail.move && frame.status !== 'solved';
  return { cells, marks: isMarked ? marksOf(setup, frame, candidates !== undefined) : undefined };
}

/** In 16 shades, which spares the board a repaint of every cell in every frame. */
const heatOf = (tries: number, mostTries: number): Partial<CellView> => ({
  heat: Math.ceil((tries / mostTries) * 16) / 16,
  badge: compact(tries),
  remark:
    tries < 100 ? t('lab.tried', { count: tries }) : t('lab.triedAbout', { count: compact(tries) }),
});

function marksOf(setup: Setup, frame: Frame, showsCandidates: boolean): Marks {
  const { move } = frame;
  if (move.kind === 'take-back') return {};
  if (move.kind === 'start') return constraintMarks(move.deadEnd, 'remove');
  if (move.kind === 'swap') {
    return { cells: move.cells.map((cell) => ({ cell, tone: move.kept ? 'place' : 'focus' })) };
  }
  const parts = [
    showsCandidates ? candidateMarks(setup, frame, move) : {},
    constraintMarks(isCellConstraint(move.constraint) ? undefined : move.constraint, 'focus'),
    constraintMarks(move.cell, 'focus'),
    constraintMarks(move.deadEnd, 'remove'),
  ];
  return {
    houses: parts.flatMap((part) => part.houses ?? []),
    cells: parts.flatMap((part) => part.cells ?? []),
    candidates: parts.flatMap((part) => part.candidates ?? []),
  };
}

function constraintMarks(constraint: Constraint | undefined, tone: 'focus' | 'remove'): Marks {
  if (constraint === undefined) return {};
  return isCellConstraint(constraint)
    ? { cells: [{ cell: constraint, tone }] }
    : { houses: [{ house: houseOfConstraint(constraint), tone }] };
}

/** The candidates that a digit crosses off, and for the heuristics the cells that it was picked over. */
function candidateMarks(setup: Setup, frame: Frame, move: Placing): Marks {
  const { algorithm } = setup;
  if (algorithm === 'improved') return {};
  const before = candidatesOf(CLASSIC, gridBefore(frame, move));
  const ties =
    algorithm === 'heuristics' && heuristicsOf(setup).includes('mrv')
      ? tiedCells(before, move.cell)
      : [];
  return {
    cells: ties.filter((cell) => cell !== move.deadEnd).map((cell) => ({ cell, tone: 'on' })),
    candidates: prunedPeers(before, move).map((cell) => ({
      cell,
      digit: move.digit,
      tone: 'remove',
    })),
  };
}

/** The fast solver's answer, set apart from digits that the algorithm placed. */
export const answerView = (puzzle: GridString, answer: GridString): BoardView => ({
  cells: Array.from(gridOf(answer), (digit, cell) => ({
    digit,
    style: puzzle[cell] === '.' ? 'solved' : 'given',
  })),
});
