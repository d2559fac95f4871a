import type { Exercise } from '../../../../src-shared/course/exercise.ts';
import type { Skill } from '../../../../src-shared/course/lessons.ts';
import { marksOf, whereMarksOf } from '../../../../src-shared/logic/marks.ts';
import { symbolOf } from '../../../../src-shared/puzzle/cells.ts';
import { layoutOf } from '../../../../src-shared/puzzle/layout.ts';
import type { Marks } from '../../../../src-shared/puzzle/marks.ts';
import type { Step } from '../../../../src-shared/puzzle/step.ts';
import { sentencesOf } from '../../../../src-shared/text/hints/reasoning.ts';
import { whereToLook } from '../../../../src-shared/text/hints/where-to-look.ts';
import { t } from '../../../../src-shared/text/index.ts';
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

/** The idea on one board; then, on another, how to spot the pattern and what it shows. */
export function techniqueSlides(skill: Skill, shown: Exercise, hunted: Exercise): Slide[] {
  const boardOf = ({
    rules,
    givens,
    position,
    step,
  }: Exercise): Pick<Slide, 'layout' | 'cells'> => {
    const layout = layoutOf(rules);
    const cells = candidateGridCells(layout, givens, position, needsCandidates(step));
    return { layout, cells };
  };
  const [first, second] = [boardOf(shown), boardOf(hunted)];
  const slidesOf = (texts: readonly string[], look: Omit<Slide, 'text'>): Slide[] =>
    texts.map((text) => ({ ...look, text }));

  const idea = { ...first, title: t('learn.idea'), keyTo: shown.step };
  const whole = marksOf(first.layout, shown.step);
  const how = sentencesIn(t(`lesson.${skill}.how`));

  const { step } = hunted;
  const highlight = highlightFor(step);
  const spotting = { ...second, title: t('learn.howToSpot') };
  const highlightWords =
    highlight === 'bivalue'
      ? t('learn.spot.bivalue')
      : t(needsCandidates(step) ? 'learn.spot.places' : 'learn.spot.digits', {
          digit: symbolOf(digitIn(highlight)),
        });

  const found = marksOf(second.layout, step);
  const reasoning = sentencesOf(second.layout, step);
  const isResult = (text: string): boolean => text === reasoning.at(-1)?.text;
  return [
    ...slidesOf([t(`lesson.${skill}.summary`), ...how.slice(0, -1)], {
      ...idea,
      marks: withoutResult(whole),
    }),
    ...slidesOf(how.slice(-1), { ...idea, marks: whole }),
    ...slidesOf(sentencesIn(t(`lesson.${skill}.spot`)), spotting),
    ...slidesOf(highlight ? [highlightWords] : [], { ...spotting, highlight }),
    ...slidesOf([whereToLook(second.layout, step)], {
      ...spotting,
      highlight,
      marks: whereMarksOf(second.layout, step),
    }),
    ...reasoning.map(({ text, marks }) => ({
      ...second,
      title: t('learn.onThisBoard'),
      text,
      keyTo: step,
      marks: marks ?? (isResult(text) ? found : withoutResult(found)),
    })),
  ];
}
