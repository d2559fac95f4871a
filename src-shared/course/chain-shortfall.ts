import { digitIn, endAt } from '../logic/toned.ts';
import { countOf } from '../puzzle/candidates.ts';
import { symbolOf, type Candidate, type Cell } from '../puzzle/cells.ts';
import type { Layout } from '../puzzle/layout.ts';
import type { Marks } from '../puzzle/marks.ts';
import { t } from '../text/index.ts';
import type { Exercise } from './exercise.ts';
import type { Objection } from './objection.ts';
import { suppositionShortfall } from './supposition-shortfall.ts';

/** The two places of each house that has only two. */
const linkedPairs = (layout: Layout, places: readonly Cell[]): Cell[][] =>
  layout.houses
    .map((house) => places.filter((place) => house.includes(place)))
    .filter((pair) => pair.length === 2);

/** Where a wing or a chain would have to end, to reach the learner's note. `places` are its digit's. */
export function chainShortfall(
  layout: Layout,
  exercise: Exercise,
  answer: Candidate,
  places: readonly Cell[],
): Objection {
  const { candidates } = exercise.position;
  const { technique, evidence } = exercise.step;
  const digit = symbolOf(answer.digit);
  const isSeen = (cell: Cell): boolean => layout.sees(cell, answer.cell);
  const seen = places.filter(isSeen);
  const bivalue = seen.filter((cell) => countOf(candidates[cell]) === 2);
  const arrows = (pairs: readonly Cell[][]): Marks => ({
    candidates: digitIn('off', [...new Set(pairs.flat())], answer.digit),
    links: pairs.map(([from, to]) => ({
      from: endAt({ ...answer, cell: from }),
      to: endAt({ ...answer, cell: to }),
      strong: true,
    })),
  });

  switch (technique) {
    case 'xy-wing':
    case 'xyz-wing':
    case 'w-wing':
    case 'remote-pair':
    case 'xy-chain': {
      const marks = {
        candidates: digitIn('off', bivalue.length > 0 ? bivalue : seen, answer.digit),
      };
      if (bivalue.length < 2)
        return { text: t('answer.fewEnds', { digit, count: bivalue.length }), marks };
      return {
        text: t(evidence.kind === 'wing' ? 'answer.noPivot' : 'answer.endsApart', { digit }),
        marks,
      };
    }
    case 'simple-colouring':
      return { text: t('answer.noColours', { digit }), marks: arrows(linkedPairs(layout, places)) };
    case 'skyscraper':
    case 'two-string-kite':
    case 'turbot-fish':
    case 'x-chain': {
      const pairs = linkedPairs(layout, places)
        .filter((pair) => !pair.includes(answer.cell) && pair.some(isSeen))
        .map((pair) => (isSeen(pair[0]) ? pair : pair.toReversed()));
      return pairs.length > 0
        ? { text: t('answer.linksApart', { digit }), marks: arrows(pairs) }
        : {
            text: t('answer.noLinks', { digit }),
            marks: { candidates: digitIn('off', seen, answer.digit) },
          };
    }
    case 'empty-rectangle':
      return {
        text: t('answer.noEmptyRectangle', { digit }),
        marks: arrows(linkedPairs(layout, places)),
      };
    default:
      return suppositionShortfall(layout, exercise, answer);
  }
}
