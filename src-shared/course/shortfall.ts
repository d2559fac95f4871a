import { cells as cellMarks, digitIn, houses as houseMarks } from '../logic/toned.ts';
import { countOf, digitsOf, hasDigit } from '../puzzle/candidates.ts';
import { symbolOf, type Candidate, type Cell } from '../puzzle/cells.ts';
import type { House, Layout } from '../puzzle/layout.ts';
import type { Marks } from '../puzzle/marks.ts';
import { KILLER_TECHNIQUE_IDS } from '../puzzle/techniques.ts';
import { digitsText } from '../text/hints/values.ts';
import { t } from '../text/index.ts';
import { chainShortfall } from './chain-shortfall.ts';
import type { Exercise } from './exercise.ts';
import type { Objection } from './objection.ts';
import { setShortfall } from './set-shortfall.ts';
import { sumShortfall } from './sum-shortfall.ts';

/** The places that keep the other houses crossing these ones from locking the digit into them. */
function escapesFrom(
  layout: Layout,
  covers: readonly House[],
  cell: Cell,
  places: readonly Cell[],
): Cell[] {
  const isIn = (house: House) => (one: Cell) => layout.housesOf[one].includes(house);
  const escapes = covers.flatMap((cover) =>
    places
      .filter(isIn(cover))
      .flatMap((place) =>
        cover === layout.regionOf(cell)
          ? layout.housesOf[place].slice(0, 2)
          : layout.regionOf(place),
      )
      .filter((base) => !isIn(base)(cell))
      .flatMap((base) => places.filter((one) => isIn(base)(one) && !isIn(cover)(one))),
  );
  return [...new Set(escapes)];
}

/**
 * What the technique would need at the learner's cell, and what stands there instead. It looks at
 * neither the solution nor the place of the pattern that was meant, so it gives away neither.
 */
export function shortfallOf(layout: Layout, exercise: Exercise, answer: Candidate): Objection {
  const { grid, candidates } = exercise.position;
  const { technique, evidence } = exercise.step;
  const { cell } = answer;
  const digit = symbolOf(answer.digit);
  const houses = layout.housesOf[cell];
  const places = layout.cells.filter((one) => hasDigit(candidates[one], answer.digit));
  const rivals = places.filter((one) => layout.sees(one, cell));
  const showing = (cells: readonly Cell[], outlined: readonly House[] = []): Marks => ({
    houses: houseMarks('focus', outlined),
    candidates: digitIn('off', cells, answer.digit),
  });

  if (KILLER_TECHNIQUE_IDS.includes(technique) && evidence.kind !== 'forcing') {
    return sumShortfall(layout, exercise, answer);
  }
  switch (evidence.kind) {
    case 'last-place': {
      if (technique !== 'full-house') {
        return { text: t('answer.otherPlaces', { digit }), marks: showing(rivals, houses) };
      }
      const blanks = layout.peers[cell].filter((peer) => !grid[peer]);
      const marks = { ...showing([], houses), cells: cellMarks('off', blanks) };
      return { text: t('answer.notLastBlank'), marks };
    }
    case 'last-digit': {
      const digits = digitsOf(candidates[cell]);
      const fitting = digits.flatMap((one) => digitIn('off', [cell], one));
      const marks = { ...showing([], houses), candidates: fitting };
      return { text: t('answer.otherDigits', { digits: digitsText(digits) }), marks };
    }
    case 'intersection': {
      const isPointing = technique === 'pointing';
      const covers = isPointing ? houses.slice(0, 2) : [layout.regionOf(cell)];
      return {
        text: t(isPointing ? 'answer.noPointing' : 'answer.noClaiming', { digit }),
        marks: showing(escapesFrom(layout, covers, cell, places), covers),
      };
    }
    case 'naked-subset': {
      const count = evidence.cells.length;
      const small = rivals.filter((rival) => countOf(candidates[rival]) <= count);
      return { text: t('answer.noNakedSet', { digit, count }), marks: showing(small, houses) };
    }
    case 'hidden-subset': {
      const count = evidence.cells.length;
      return { text: t('answer.noHiddenSet', { digit, count }), marks: showing([], houses) };
    }
    case 'fish':
      return {
        text: t('answer.noFish', { digit, count: evidence.bases.length }),
        marks: showing(places, houses.slice(0, 2)),
      };
    case 'bug':
      return { text: t('answer.noBug', { digit }), marks: showing(rivals) };
    case 'rectangle':
      return { text: t('answer.noRectangle', { digit }), marks: showing(rivals) };
    case 'almost-locked':
      return setShortfall(layout, exercise, answer);
    case 'wing':
    case 'chain':
    case 'colouring':
    case 'forcing':
      return chainShortfall(layout, exercise, answer, places);
    default:
      return { text: t('answer.outOfReach', { digit }), marks: showing(rivals) };
  }
}
