import { almostLockedSetsOf } from '../logic/finders/almost-locked-sets.ts';
import { SolvingState } from '../logic/solving-state.ts';
import { digitIn } from '../logic/toned.ts';
import { hasDigit } from '../puzzle/candidates.ts';
import { symbolOf, type Candidate, type Cell } from '../puzzle/cells.ts';
import type { Layout } from '../puzzle/layout.ts';
import { t } from '../text/index.ts';
import type { Exercise } from './exercise.ts';
import type { Objection } from './objection.ts';

/** The two smallest almost locked sets that would rule out the learner's note, if they were linked. */
export function setShortfall(
  layout: Layout,
  { position, step }: Exercise,
  { cell, digit }: Candidate,
): Objection {
  const state = new SolvingState(layout, position);
  const placesIn = (cells: Cell[]): Cell[] => cells.filter((one) => state.has(one, digit));
  const [smallest, ...others] = almostLockedSetsOf(state)
    .filter(({ digits }) => hasDigit(digits, digit))
    .map(({ house, slots }) => state.tables.cellsAt(house, slots))
    .filter((cells) => !cells.includes(cell))
    .filter((cells) => placesIn(cells).every((place) => layout.sees(place, cell)))
    .sort((a, b) => a.length - b.length);
  const apart = others.find((cells) => cells.every((one) => !smallest.includes(one)));
  const sets = [smallest, apart ?? others.at(0)].filter((cells) => cells !== undefined);
  return {
    text: t(step.technique === 'als-xz' ? 'answer.setsApart' : 'answer.noMiddleSet', {
      digit: symbolOf(digit),
    }),
    marks: {
      groups: sets.map((cells, index) => ({ cells, tone: index === 0 ? 'on' : 'off' })),
      candidates: digitIn('off', placesIn(sets.flat()), digit),
    },
  };
}
