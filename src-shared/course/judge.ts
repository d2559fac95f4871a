import { marksOf } from '../logic/marks.ts';
import { cells as cellMarks, houses as houseMarks } from '../logic/toned.ts';
import { hasDigit } from '../puzzle/candidates.ts';
import { symbolOf, type Candidate, type Cell } from '../puzzle/cells.ts';
import type { Grid } from '../puzzle/grid.ts';
import { layoutOf, type Layout } from '../puzzle/layout.ts';
import type { Step } from '../puzzle/step.ts';
import { t } from '../text/index.ts';
import { cellText, housesText, houseText } from '../text/places.ts';
import { isPlacing, type Exercise } from './exercise.ts';
import type { Objection } from './objection.ts';
import { shortfallOf } from './shortfall.ts';

/** A slip, such as typing in a filled cell, tells the learner nothing new and so costs nothing. */
type Judgement = { readonly found: Step } | (Objection & { readonly isSlip: boolean });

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
