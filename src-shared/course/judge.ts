import { marksOf } from '../logic/marks.ts';
import { cells as cellMarks, digitIn, houses as houseMarks } from '../logic/toned.ts';
import { countOf, digitsOf, hasDigit } from '../puzzle/candidates.ts';
import { symbolOf, type Candidate, type Cell } from '../puzzle/cells.ts';
import type { Grid } from '../puzzle/grid.ts';
import { layoutOf, type Layout } from '../puzzle/layout.ts';
import type { Marks } from '../puzzle/marks.ts';
import type { Step } from '../puzzle/step.ts';
import { digitsText } from '../text/hints/values.ts';
import { t } from '../text/index.ts';
import { cellText, housesText, houseText } from '../text/places.ts';
import { isPlacing, type Exercise } from './exercise.ts';

/** Why an answer is not right, in words and on the board. */
export interface Objection {
  readonly text: string;
  readonly marks?: Marks;
}

/** A slip, such as typing in a filled cell, tells the learner nothing new and so costs nothing. */
export type Judgement = { readonly found: Step } | (Objection & { readonly isSlip: boolean });

/** The digit on the board that keeps this one out, if there is one. */
export function blockerOf(
  layout: Layout,
  grid: Grid,
  { cell, digit }: Candidate,
): Objection | undefined {
  const from = layout.peers[cell].find((peer) => grid[peer] === digit);
  if (from === undefined) return undefined;
  const house = layout.housesOf[cell].find((one) => layout.housesOf[from].includes(one));
  const values = { digit: symbolOf(digit), cell: cellText(layout, from) };
  return {
    text:
      house === undefined
        ? t('answer.blockedInCage', values)
        : t('answer.blocked', { digit: values.digit, house: houseText(layout, house) }),
    marks: {
      houses: houseMarks('focus', house === undefined ? [] : [house]),
      cells: cellMarks('on', [from]),
      hatching: [{ from, to: cell }],
    },
  };
}

/**
 * What the technique would need at the learner's cell, and what stands there instead. It looks at
 * neither the solution nor the pattern that was meant, so it gives away neither.
 */
function shortfallOf(layout: Layout, exercise: Exercise, answer: Candidate): Objection {
  const { grid, candidates } = exercise.position;
  const { technique, evidence } = exercise.step;
  const { cell } = answer;
  const digit = symbolOf(answer.digit);
  const houses = layout.housesOf[cell];
  const [row, column, box] = houses;
  const inHouse = (house: number) => (other: Cell) => layout.housesOf[other].includes(house);
  const isPlace = (other: Cell): boolean => hasDigit(candidates[other], answer.digit);
  const rivals = layout.peers[cell].filter(isPlace);
  const showing = (places: readonly Cell[]): Marks => ({
    candidates: digitIn('off', places, answer.digit),
  });
  const ownHouses: Marks = { houses: houseMarks('focus', houses) };

  if (technique === 'full-house') {
    const blanks = layout.peers[cell].filter((peer) => !grid[peer]);
    return {
      text: t('answer.notLastBlank'),
      marks: { ...ownHouses, cells: cellMarks('off', blanks) },
    };
  }
  if (technique === 'hidden-single') {
    return {
      text: t('answer.otherPlaces', { digit }),
      marks: { ...ownHouses, ...showing(rivals) },
    };
  }
  if (technique === 'naked-single') {
    const digits = digitsOf(candidates[cell]);
    return {
      text: t('answer.otherDigits', { digits: digitsText(digits) }),
      marks: { ...ownHouses, candidates: digits.flatMap((one) => digitIn('off', [cell], one)) },
    };
  }
  if (technique === 'pointing' || technique === 'claiming') {
    // The houses that could keep the digit from this cell, and the places by which they do not.
    const covers = technique === 'pointing' ? [row, column] : [box];
    const escapes = covers.flatMap((cover) =>
      rivals
        .filter(inHouse(cover))
        .flatMap((rival) =>
          layout.housesOf[rival].slice(cover === box ? 0 : 2, cover === box ? 2 : 3),
        )
        .filter((base) => !houses.includes(base))
        .flatMap((base) =>
          layout.houses[base].filter((one) => isPlace(one) && !inHouse(cover)(one)),
        ),
    );
    return {
      text: t(`answer.no.${technique}`, { digit }),
      marks: { houses: houseMarks('focus', covers), ...showing([...new Set(escapes)]) },
    };
  }
  const cage = layout.rules.cages?.find(({ cells }) => cells.includes(cell));
  if (cage) {
    const id = isPlacing(exercise) ? 'answer.sumsDoNotPlace' : 'answer.sumsDoNotRemove';
    return {
      text: t(id, { digit, sum: cage.sum }),
      marks: { cells: cellMarks('focus', cage.cells) },
    };
  }
  if (evidence.kind === 'naked-subset' || evidence.kind === 'hidden-subset') {
    const count = evidence.cells.length;
    const small = rivals.filter((rival) => countOf(candidates[rival]) <= count);
    return evidence.kind === 'naked-subset'
      ? {
          text: t('answer.noNakedSet', { digit, count }),
          marks: { ...ownHouses, ...showing(small) },
        }
      : { text: t('answer.noHiddenSet', { digit, count }), marks: ownHouses };
  }
  if (evidence.kind === 'bug')
    return { text: t('answer.noBug', { digit }), marks: showing(rivals) };
  const id = evidence.kind === 'rectangle' ? 'answer.noRectangle' : 'answer.outOfReach';
  return { text: t(id, { digit }), marks: showing(rivals) };
}

/** The answer places the digit or strikes it out, whichever the exercise's technique does. */
export function judge(exercise: Exercise, answer: Candidate, seesCandidates: boolean): Judgement {
  const { cell, digit } = answer;
  const found = exercise.uses.find((step) =>
    (isPlacing(exercise) ? step.placements : step.eliminations).some(
      (result) => result.cell === cell && result.digit === digit,
    ),
  );
  if (found) return { found };

  const layout = layoutOf(exercise.rules);
  const { grid, candidates } = exercise.position;
  if (grid[cell]) return { text: t('answer.filled'), isSlip: true };
  if (hasDigit(candidates[cell], digit)) {
    const { text, marks = {} } = shortfallOf(layout, exercise, answer);
    const others = (marks.cells ?? []).filter((mark) => mark.cell !== cell);
    const cells = [...others, ...cellMarks('extra', [cell])];
    return { text, marks: { ...marks, cells }, isSlip: false };
  }
  const gone = { text: t('answer.gone', { digit: symbolOf(digit), cell: cellText(layout, cell) }) };
  return { ...(blockerOf(layout, grid, answer) ?? gone), isSlip: seesCandidates };
}

/** Once the pattern is on show: why it leaves the learner's candidate alone. */
export function whyUnreached(layout: Layout, step: Step, answer: Candidate): string | undefined {
  const { evidence, eliminations } = step;
  if (eliminations.length === 0) return undefined;
  const values = { digit: symbolOf(answer.digit), cell: cellText(layout, answer.cell) };
  const pattern = (marksOf(layout, step).candidates ?? []).filter(({ tone }) => tone !== 'remove');
  const holders = pattern.filter(({ digit }) => digit === answer.digit).map(({ cell }) => cell);
  if (holders.includes(answer.cell)) return t('answer.missed.inPattern', values);
  if (evidence.kind === 'hidden-subset') return t('answer.missed.outside', values);
  if (holders.length === 0 && !eliminations.some(({ digit }) => digit === answer.digit)) {
    return t('answer.missed.otherDigit', values);
  }
  const unseenAmong = (cells: readonly Cell[]): string | undefined => {
    const unseen = cells.find((cell) => !layout.sees(cell, answer.cell));
    if (unseen === undefined) return undefined;
    return t('answer.missed.unseen', { ...values, unseen: cellText(layout, unseen) });
  };
  const outside = t('answer.missed.outside', values);
  switch (evidence.kind) {
    case 'fish':
      return evidence.covers.some((house) => layout.housesOf[answer.cell].includes(house))
        ? (unseenAmong(evidence.fins) ?? outside)
        : t('answer.missed.offLines', {
            ...values,
            houses: housesText(layout, evidence.covers, 'or'),
          });
    case 'chain': {
      const ends = [evidence.links[0].from, evidence.links[evidence.links.length - 1].to];
      const isPlain = !evidence.loop && ends.every(({ digit }) => digit === answer.digit);
      return (isPlain && unseenAmong(ends.flatMap(({ cells }) => cells))) || outside;
    }
    case 'intersection':
    case 'naked-subset':
    case 'wing':
      return unseenAmong(holders) ?? outside;
    default:
      return outside;
  }
}
