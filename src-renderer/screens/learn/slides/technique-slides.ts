import type { Exercise } from '../../../../src-shared/course/exercise.ts';
import type { Skill } from '../../../../src-shared/course/lessons.ts';
import { focusOf } from '../../../../src-shared/logic/focus.ts';
import { marksOf, whereMarksOf } from '../../../../src-shared/logic/marks.ts';
import { symbolOf } from '../../../../src-shared/puzzle/cells.ts';
import { layoutOf } from '../../../../src-shared/puzzle/layout.ts';
import type { Marks } from '../../../../src-shared/puzzle/marks.ts';
import type { Step } from '../../../../src-shared/puzzle/step.ts';
import { sentencesOf } from '../../../../src-shared/text/hints/reasoning.ts';
import { whereToLook } from '../../../../src-shared/text/hints/where-to-look.ts';
import { t } from '../../../../src-shared/text/index.ts';
import { housesText } from '../../../../src-shared/text/places.ts';
import { candidateGridCells, needsCandidates } from '../../../assist/candidate-cells.ts';
import { digitIn, type Highlight } from '../highlight.ts';
import type { Slide } from './slide.ts';

const sentencesIn = (text: string): string[] =>
  Array.from(new Intl.Segmenter(undefined, { granularity: 'sentence' }).segment(text), (piece) =>
    piece.segment.trim(),
  ).filter(Boolean);

/** What somebody hunting for this pattern would pick out on the board. */
function highlightFor({ technique, evidence, placements }: Step): Highlight {
  switch (evidence.kind) {
    case 'last-place':
      return technique === 'full-house' ? 0 : placements[0].digit;
    case 'intersection':
    case 'fish':
    case 'colouring':
      return evidence.digit;
    case 'chain': {
      const [{ from }] = evidence.links;
      const digits = evidence.links.flatMap((link) => [link.from.digit, link.to.digit]);
      return digits.every((digit) => digit === from.digit) ? from.digit : 'bivalue';
    }
    case 'naked-subset':
      return evidence.cells.length === 2 ? 'bivalue' : 0;
    case 'wing':
    case 'rectangle':
    case 'bug':
      return 'bivalue';
    default:
      return 0;
  }
}

/** The pattern alone. What follows from it is drawn when the words get there. */
const withoutResult = (marks: Marks): Marks => ({
  ...marks,
  cells: marks.cells?.map((mark) => (mark.tone === 'place' ? { ...mark, tone: 'focus' } : mark)),
  candidates: marks.candidates?.filter(({ tone }) => tone !== 'place' && tone !== 'remove'),
});

function boardOf({ rules, givens, position, step }: Exercise): Pick<Slide, 'layout' | 'cells'> {
  const layout = layoutOf(rules);
  return { layout, cells: candidateGridCells(layout, givens, position, needsCandidates(step)) };
}

/** The result is drawn from the last paragraph on, or with the last sentence if there is only one. */
function ideaSlides(skill: Skill, example: Exercise): Slide[] {
  const board = boardOf(example);
  const whole = marksOf(board.layout, example.step);
  const paragraphs = t(`lesson.${skill}.how`).split('\n').map(sentencesIn);
  const texts = [t(`lesson.${skill}.summary`), ...paragraphs.flat()];
  const resultFrom = texts.length - (paragraphs.slice(1).at(-1)?.length ?? 1);
  return texts.map((text, at) => ({
    ...board,
    title: t('learn.idea'),
    text,
    keyTo: example.step,
    marks: at < resultFrom ? withoutResult(whole) : whole,
  }));
}

function spottingSlides(skill: Skill, exercise: Exercise): Slide[] {
  const { step } = exercise;
  const highlight = highlightFor(step);
  const look = { ...boardOf(exercise), title: t('learn.howToSpot'), highlight };
  const digit = symbolOf(digitIn(highlight));
  const picked = needsCandidates(step) ? 'learn.spot.places' : 'learn.spot.digits';
  const note = highlight === 'bivalue' ? t('learn.spot.bivalue') : t(picked, { digit });
  // A hint keeps the digit to itself at this stage, but here it has been named already.
  const where =
    digitIn(highlight) && ['last-place', 'intersection'].includes(step.evidence.kind)
      ? t('learn.spot.where', {
          digit,
          houses: housesText(look.layout, focusOf(look.layout, step)),
        })
      : whereToLook(look.layout, step);
  return [
    ...sentencesIn(t(`lesson.${skill}.spot`)).map((text) => ({
      ...look,
      text,
      note: highlight ? note : undefined,
    })),
    { ...look, text: where, marks: whereMarksOf(look.layout, step) },
  ];
}

function reasoningSlides(exercise: Exercise): Slide[] {
  const { step } = exercise;
  const board = boardOf(exercise);
  const whole = marksOf(board.layout, step);
  const all = sentencesOf(board.layout, step);
  // A hint opens a chain with its result, which a lesson keeps for the end.
  const isChain = all.some(({ marks }) => marks);
  const sentences = isChain ? all.slice(2) : all;
  return sentences.map(({ text, marks }, at) => ({
    ...board,
    title: t('learn.onThisBoard'),
    text,
    note: isChain && at === 0 ? t('learn.notation') : undefined,
    keyTo: step,
    marks: marks ?? (at === sentences.length - 1 ? whole : withoutResult(whole)),
  }));
}

/** The idea on one board; then, on another, how to spot the pattern and what it shows. */
export const techniqueSlides = (skill: Skill, example: Exercise, hunted: Exercise): Slide[] => [
  ...ideaSlides(skill, example),
  ...spottingSlides(skill, hunted),
  ...reasoningSlides(hunted),
];
