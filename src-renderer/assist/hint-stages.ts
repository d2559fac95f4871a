import type { MissingCombination } from '../../src-shared/editing/combinations.ts';
import { marksOf, whereMarksOf } from '../../src-shared/logic/marks.ts';
import { symbolOf, type Candidate, type Cell } from '../../src-shared/puzzle/cells.ts';
import type { Deduction, Hint } from '../../src-shared/puzzle/hint.ts';
import type { Layout } from '../../src-shared/puzzle/layout.ts';
import type { Marks } from '../../src-shared/puzzle/marks.ts';
import { cageText } from '../../src-shared/text/hints/known-sum.ts';
import { sentencesOf } from '../../src-shared/text/hints/reasoning.ts';
import type { Sentence } from '../../src-shared/text/hints/sentence.ts';
import { whereToLook } from '../../src-shared/text/hints/where-to-look.ts';
import { t } from '../../src-shared/text/index.ts';
import { cellText, houseText } from '../../src-shared/text/places.ts';
import { needsCandidates } from './candidate-cells.ts';

interface Stage {
  readonly title: string;
  readonly sentences: readonly Sentence[];
  readonly marks?: Marks;
  /** Whether the true candidates are drawn in place of the player's notes. */
  readonly showsCandidates?: boolean;
  /** The words on the button that goes on. After the last stage, it applies the hint. */
  readonly next: string;
}

const regionMarks = (layout: Layout, cell: Cell): Marks => ({
  houses: [{ house: layout.regionOf(cell), tone: 'focus' }],
});

function stepStages(layout: Layout, { step, following }: Deduction): Stage[] {
  const name = t(`technique.${step.technique}`);
  const marks = whereMarksOf(layout, step);
  const showsCandidates = needsCandidates(step);
  return [
    {
      title: t('hint.look.title'),
      sentences: [{ text: whereToLook(layout, step) }],
      marks,
      next: t('hint.next.name'),
    },
    {
      title: name,
      sentences: [{ text: t(`lesson.${step.technique}.summary`) }],
      marks,
      showsCandidates,
      next: t('hint.next.show'),
    },
    {
      title: name,
      sentences: sentencesOf(layout, step),
      marks: marksOf(layout, step),
      showsCandidates,
      next: t(following.length > 0 ? 'hint.next.applyAndGoOn' : 'hint.next.apply'),
    },
  ];
}

const wrongDigitStages = (layout: Layout, { cell, digit }: Candidate): Stage[] => [
  {
    title: t('hint.wrongDigit.whereTitle'),
    sentences: [
      { text: t('hint.wrongDigit.where', { house: houseText(layout, layout.regionOf(cell)) }) },
    ],
    marks: regionMarks(layout, cell),
    next: t('hint.next.show'),
  },
  {
    title: t('hint.wrongDigit.title'),
    sentences: [
      { text: t('hint.wrongDigit.text', { digit: symbolOf(digit), cell: cellText(layout, cell) }) },
    ],
    marks: { cells: [{ cell, tone: 'remove' }] },
    next: t('hint.next.erase'),
  },
];

const missingNoteStages = (layout: Layout, { cell }: Candidate): Stage[] => [
  {
    title: t('hint.missingNote.whereTitle'),
    sentences: [
      { text: t('hint.missingNote.where', { house: houseText(layout, layout.regionOf(cell)) }) },
    ],
    marks: regionMarks(layout, cell),
    next: t('hint.next.show'),
  },
  {
    title: t('hint.missingNote.title'),
    sentences: [{ text: t('hint.missingNote.text', { cell: cellText(layout, cell) }) }],
    marks: { cells: [{ cell, tone: 'focus' }] },
    next: t('hint.next.restoreNote'),
  },
];

const missingCombinationStages = (layout: Layout, { cage }: MissingCombination): Stage[] => [
  {
    title: t('hint.missingCombination.title'),
    sentences: [
      { text: t('hint.missingCombination.text', { cage: cageText(layout, cage, cellText) }) },
    ],
    marks: { groups: [{ cells: cage.cells, tone: 'focus' }] },
    next: t('hint.next.restoreNote'),
  },
];

const revealStages = (layout: Layout, { cell }: Candidate): Stage[] => [
  {
    title: t('hint.reveal.title'),
    sentences: [{ text: t('hint.reveal.text', { cell: cellText(layout, cell) }) }],
    marks: { cells: [{ cell, tone: 'focus' }] },
    next: t('hint.next.reveal'),
  },
];

const solvedStages = (): Stage[] => [
  {
    title: t('hint.solved.title'),
    sentences: [{ text: t('hint.solved.text') }],
    next: t('hint.next.done'),
  },
];

/** A hint as a few stages that each give away a little more. */
export function stagesOf(layout: Layout, hint: Hint | MissingCombination): Stage[] {
  switch (hint.kind) {
    case 'step':
      return stepStages(layout, hint);
    case 'wrong-digit':
      return wrongDigitStages(layout, hint);
    case 'missing-note':
      return missingNoteStages(layout, hint);
    case 'missing-combination':
      return missingCombinationStages(layout, hint);
    case 'reveal':
      return revealStages(layout, hint);
    case 'solved':
      return solvedStages();
  }
}
