import { boxOf, cellWords } from '../../src-shared/classic/cells.ts';
import { FIRST_BOX, houseWords } from '../../src-shared/classic/houses.ts';
import { LESSONS } from '../../src-shared/logic/lessons.ts';
import { marksOf, whereMarksOf } from '../../src-shared/logic/marks.ts';
import { reasoningOf, whereToLook } from '../../src-shared/logic/wording/text.ts';
import type { Candidate, Cell } from '../../src-shared/puzzle/cells.ts';
import type { Hint } from '../../src-shared/puzzle/hint.ts';
import { CLASSIC } from '../../src-shared/puzzle/layout.ts';
import type { Marks } from '../../src-shared/puzzle/marks.ts';
import { TECHNIQUES } from '../../src-shared/puzzle/techniques.ts';
import { needsCandidates } from './position-cells.ts';

/** What applying a hint does to the board. */
export interface HintEffect {
  readonly placements?: readonly Candidate[];
  /** To be struck from the notes, and remembered as ruled out. */
  readonly eliminations?: readonly Candidate[];
  /** A wrong digit to take out. */
  readonly erase?: Cell;
  /** A note to put back. */
  readonly note?: Candidate;
}

interface Stage {
  readonly title: string;
  readonly lines: readonly string[];
  readonly marks?: Marks;
  /** Whether the true candidates are drawn in place of the player's notes. */
  readonly showsCandidates?: boolean;
  /** The words on the button that goes on. After the last stage, it applies the hint. */
  readonly next: string;
}

export interface StagedHint {
  readonly stages: readonly Stage[];
  readonly effect: HintEffect;
}

const box = (cell: Cell): number => FIRST_BOX + boxOf(cell);
const boxMarks = (cell: Cell): Marks => ({ houses: [{ house: box(cell), tone: 'focus' }] });

function stepStages({ step, following }: Extract<Hint, { kind: 'step' }>): Stage[] {
  const { name } = TECHNIQUES[step.technique];
  const marks = whereMarksOf(CLASSIC, step);
  const showsCandidates = needsCandidates(step);
  const onward = following.length > 0 ? 'Apply and go on' : 'Apply';
  return [
    { title: 'Where to look', lines: [whereToLook(step)], marks, next: 'Name it' },
    {
      title: name,
      lines: [LESSONS[step.technique].summary],
      marks,
      showsCandidates,
      next: 'Show me',
    },
    {
      title: name,
      lines: reasoningOf(step),
      marks: marksOf(CLASSIC, step),
      showsCandidates,
      next: onward,
    },
  ];
}

const wrongDigitStages = ({ cell, digit }: Candidate): Stage[] => [
  {
    title: 'First, a wrong digit',
    lines: [`One of your digits in ${houseWords(box(cell))} is not in the solution.`],
    marks: boxMarks(cell),
    next: 'Show me',
  },
  {
    title: 'A wrong digit',
    lines: [`The ${digit} in ${cellWords(cell)} is wrong.`],
    marks: { cells: [{ cell, tone: 'remove' }] },
    next: 'Take it out',
  },
];

const missingNoteStages = ({ cell }: Candidate): Stage[] => [
  {
    title: 'First, a missing note',
    lines: [`A cell in ${houseWords(box(cell))} has notes, but its answer is not among them.`],
    marks: boxMarks(cell),
    next: 'Show me',
  },
  {
    title: 'A missing note',
    lines: [`The notes in ${cellWords(cell)} leave out a digit that is still possible there.`],
    marks: { cells: [{ cell, tone: 'focus' }] },
    next: 'Put it back',
  },
];

const revealStages = ({ cell }: Candidate): Stage[] => [
  {
    title: 'Logic runs out here',
    lines: [`No technique that Nonet knows gets further. It can reveal ${cellWords(cell)}.`],
    marks: { cells: [{ cell, tone: 'focus' }] },
    next: 'Reveal it',
  },
];

/** A hint as a few stages that each give away a little more. */
export function stagedHint(hint: Hint): StagedHint {
  if (hint.kind === 'solved') {
    const done = { title: 'Nothing left to do', lines: ['Every cell is right.'], next: 'Done' };
    return { stages: [done], effect: {} };
  }
  if (hint.kind === 'step') {
    const { placements, eliminations } = hint.step;
    return { stages: stepStages(hint), effect: { placements, eliminations } };
  }
  const candidate = { cell: hint.cell, digit: hint.digit };
  switch (hint.kind) {
    case 'wrong-digit':
      return { stages: wrongDigitStages(hint), effect: { erase: hint.cell } };
    case 'missing-note':
      return { stages: missingNoteStages(hint), effect: { note: candidate } };
    case 'reveal':
      return { stages: revealStages(hint), effect: { placements: [candidate] } };
  }
}
