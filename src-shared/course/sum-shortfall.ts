import { SolvingState } from '../logic/solving-state.ts';
import { sourceGroups, sumGroups } from '../logic/sum-marks.ts';
import { sumsFor } from '../logic/sum-strategies.ts';
import { cells as cellMarks, digitIn, houses as houseMarks, toned } from '../logic/toned.ts';
import { cageAt, combinationsOf } from '../puzzle/cages.ts';
import { bitOf, digitsOf, hasDigit, type Mask } from '../puzzle/candidates.ts';
import { symbolOf, type Candidate, type Cell } from '../puzzle/cells.ts';
import type { Layout } from '../puzzle/layout.ts';
import type { Cage } from '../puzzle/rules.ts';
import { digitsText } from '../text/hints/values.ts';
import { t } from '../text/index.ts';
import { isPlacing, type Exercise } from './exercise.ts';
import type { Objection } from './objection.ts';

/** One way to give each cell a different one of these digits, from its notes. */
function arrangementOf(
  cells: readonly Cell[],
  digits: Mask,
  notes: ArrayLike<Mask>,
): Candidate[] | undefined {
  if (cells.length === 0) return [];
  const [cell, ...others] = cells;
  for (const digit of digitsOf(digits & notes[cell])) {
    const rest = arrangementOf(others, digits & ~bitOf(digit), notes);
    if (rest) return [{ cell, digit }, ...rest];
  }
  return undefined;
}

/** Shows how the cage could still be filled with the learner's digit, which need not be its solution. */
function cageShortfall(
  layout: Layout,
  exercise: Exercise,
  answer: Candidate,
  cage: Cage,
): Objection {
  const { grid, candidates } = exercise.position;
  const { technique } = exercise.step;
  const values = { digit: symbolOf(answer.digit), sum: cage.sum };
  const blanks = cage.cells.filter((cell) => !grid[cell]);
  const filled = cage.cells.reduce((sum, cell) => sum + grid[cell], 0);
  const cells = cellMarks('focus', cage.cells);
  const total = filled + answer.digit;
  if (isPlacing(exercise) && blanks.length === 1 && total !== cage.sum) {
    return { text: t('answer.wrongSum', { ...values, total }), marks: { cells } };
  }
  if (technique === 'cage-last-cell') {
    return { text: t('answer.moreBlanks', { count: blanks.length }), marks: { cells } };
  }
  const others = blanks.filter((cell) => cell !== answer.cell);
  const combinations = combinationsOf(layout.size, blanks.length, cage.sum - filled);
  if (isPlacing(exercise)) {
    const notes = candidates.with(answer.cell, candidates[answer.cell] & ~bitOf(answer.digit));
    const [without] = combinations
      .map((digits) => arrangementOf(blanks, digits, notes))
      .filter((way) => way !== undefined);
    return without
      ? {
          text: t('answer.cageWithout', values),
          marks: { cells, candidates: toned('on', without) },
        }
      : { text: t('answer.sumsDoNotPlace', values), marks: { cells } };
  }
  if (technique === 'cage-must-hold') {
    const seen = layout.peers[answer.cell].filter(
      (peer) => !grid[peer] && hasDigit(candidates[peer], answer.digit),
    );
    return {
      text: t('answer.noCageHolds', values),
      marks: { candidates: digitIn('off', seen, answer.digit) },
    };
  }
  const holding = combinations.filter((digits) => hasDigit(digits, answer.digit));
  const [way] = holding
    .map((digits) => arrangementOf(others, digits & ~bitOf(answer.digit), candidates))
    .filter((one) => one !== undefined);
  if (way) {
    const digits = digitsText([answer, ...way].map(({ digit }) => digit).sort((a, b) => a - b));
    const key =
      technique === 'cage-clash'
        ? 'answer.noClash'
        : technique === 'cage-locked-digit'
          ? 'answer.noLockedDigit'
          : 'answer.combinationLeft';
    return {
      text: t(key, { ...values, digits }),
      marks: { cells, candidates: toned('on', [answer, ...way]) },
    };
  }
  return { text: t('answer.sumsDoNotRemove', values), marks: { cells } };
}

/** What the sums that a Killer technique works on have to say about the learner's cell. */
export function sumShortfall(layout: Layout, exercise: Exercise, answer: Candidate): Objection {
  const { technique, evidence } = exercise.step;
  const cage = cageAt(layout.rules, answer.cell);
  const isOfCage = 'sum' in evidence && !evidence.sum.rule;
  if (cage && isOfCage) return cageShortfall(layout, exercise, answer, cage);

  const digit = symbolOf(answer.digit);
  const sum = sumsFor(new SolvingState(layout, exercise.position), technique)
    .filter(({ cells }) => cells.includes(answer.cell))
    .sort((a, b) => a.cells.length - b.cells.length)
    .at(0);
  if (!sum) {
    return {
      text: t(evidence.kind === 'sum-rest' ? 'answer.notLeftOver' : 'answer.inNoSum'),
      marks: {
        houses: houseMarks('focus', layout.housesOf[answer.cell]),
        cells: cellMarks('on', cage?.cells ?? []),
      },
    };
  }
  const marks = { groups: [...sourceGroups(layout, sum), ...sumGroups(sum)] };
  if (evidence.kind === 'sum-rest') return { text: t('answer.addUpAgain', { digit }), marks };
  const key = isPlacing(exercise) ? 'answer.sumDoesNotSettle' : 'answer.sumAllows';
  return { text: t(key, { digit }), marks };
}
