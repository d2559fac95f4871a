import type { Digit } from '../puzzle/cells.ts';
import type { Layout } from '../puzzle/layout.ts';
import type { LinkEnd, Marks, Tone } from '../puzzle/marks.ts';
import type { AlmostLocked, LastPlace, Rectangle, Step } from '../puzzle/step.ts';
import { chainMarks, forcingMarks } from './chain-marks.ts';
import { focusOf } from './focus.ts';
import { sumMarks } from './sum-marks.ts';
import { cells, digitIn, endAt, houses, toned } from './toned.ts';

const SET_TONES: readonly Tone[] = ['on', 'off', 'extra'];

function rectangleMarks({ corners, pair, candidates, subset, confined }: Rectangle): Marks {
  return {
    houses: houses('focus', confined?.houses ?? []),
    cells: [...cells('focus', corners), ...cells('extra', subset?.cells ?? [])],
    candidates: [
      ...toned(
        'on',
        candidates.filter(({ digit }) => pair.includes(digit)),
      ),
      ...toned('extra', confined ? [] : [...candidates, ...(subset?.candidates ?? [])]),
    ],
  };
}

function almostLockedMarks({ sets, joints }: AlmostLocked): Marks {
  const endIn = (index: number, digit: Digit): LinkEnd => ({
    cells: sets[index].candidates.filter((one) => one.digit === digit).map(({ cell }) => cell),
    digit,
  });
  return {
    cells: sets.flatMap((set, index) => cells(SET_TONES[index], set.cells)),
    candidates: sets.flatMap((set, index) => toned(SET_TONES[index], set.candidates)),
    links: joints.map((digit, index) => {
      const first = Math.min(index, sets.length - 2);
      return { from: endIn(first, digit), to: endIn(first + 1, digit), strong: false };
    }),
  };
}

/** A line that slants, through a box, is drawn only where no row or column does the job. */
function hatchingOf(layout: Layout, { house, blockers }: LastPlace): Marks['hatching'] {
  const { rowOf, columnOf } = layout;
  return layout.houses[house].flatMap((to) => {
    const seeing = blockers.filter((from) => layout.sees(from, to));
    const inLine = seeing.filter(
      (from) => rowOf(from) === rowOf(to) || columnOf(from) === columnOf(to),
    );
    return (inLine.length > 0 ? inLine : seeing).map((from) => ({ from, to }));
  });
}

function evidenceMarks(layout: Layout, { evidence, placements }: Step): Marks {
  const placed = placements.map(({ cell }) => cell);
  switch (evidence.kind) {
    case 'last-place':
      return {
        houses: houses('focus', [evidence.house]),
        cells: [
          ...cells('place', placed),
          ...cells('on', evidence.blockers),
          ...cells('off', evidence.ruledOut),
        ],
        hatching: hatchingOf(layout, evidence),
      };
    case 'last-digit': {
      const blockers = evidence.blockers.map(({ cell }) => cell);
      return { cells: [...cells('place', placed), ...cells('on', blockers)] };
    }
    case 'intersection':
      return {
        houses: [...houses('on', [evidence.base]), ...houses('off', [evidence.cover])],
        candidates: digitIn('on', evidence.cells, evidence.digit),
      };
    case 'naked-subset':
    case 'hidden-subset':
      return {
        houses: houses('focus', [evidence.house]),
        cells: cells('on', evidence.cells),
        candidates: toned('on', evidence.candidates),
      };
    case 'leftovers':
      // Outlines round the lines would hide the regions' own.
      return { cells: [...cells('on', evidence.innies), ...cells('off', evidence.outies)] };
    case 'sum-rest':
    case 'combinations':
    case 'must-hold':
      return sumMarks(layout, evidence);
    case 'fish':
      return {
        houses: [...houses('on', evidence.bases), ...houses('off', evidence.covers)],
        candidates: [
          ...digitIn('on', evidence.cells, evidence.digit),
          ...digitIn('extra', evidence.fins, evidence.digit),
        ],
      };
    case 'chain':
      return chainMarks(evidence);
    case 'colouring':
      return {
        candidates: evidence.colours.flatMap((team, index) =>
          digitIn(SET_TONES[index], team, evidence.digit),
        ),
        links: evidence.links.map(({ from, to }) => ({ from, to, strong: true })),
      };
    case 'wing': {
      const { pivot, pincers, digit } = evidence;
      const tips = pincers.map(({ cell }) => cell);
      const inPivot = pincers.map((pincer) => ({ ...pincer, cell: pivot }));
      return {
        cells: [...cells('focus', [pivot]), ...cells('on', tips)],
        candidates: [
          ...digitIn('on', tips, digit),
          ...toned('off', pincers),
          ...toned('extra', inPivot),
        ],
        links: pincers.map((pincer, index) => ({
          from: endAt(inPivot[index]),
          to: endAt(pincer),
          strong: false,
        })),
      };
    }
    case 'rectangle':
      return rectangleMarks(evidence);
    case 'bug':
      return { cells: cells('place', placed) };
    case 'almost-locked':
      return almostLockedMarks(evidence);
    case 'sue-de-coq': {
      const groups = [evidence.line, evidence.box, evidence.crossing];
      return {
        cells: groups.flatMap((group, index) => cells(SET_TONES[index], group.cells)),
        candidates: groups.flatMap((group, index) => toned(SET_TONES[index], group.candidates)),
      };
    }
    case 'forcing':
      return forcingMarks(evidence);
  }
}

function firstOfEach<Item>(items: readonly Item[], keyOf: (item: Item) => number): Item[] {
  const keys = items.map(keyOf);
  return items.filter((_, index) => keys.indexOf(keys[index]) === index);
}

/** A step's reasoning, drawn. A cell or candidate gets one tone, and the result's comes first. */
export function marksOf(layout: Layout, step: Step): Marks {
  const marks = evidenceMarks(layout, step);
  const candidates = [
    ...toned('place', step.placements),
    ...toned('remove', step.eliminations),
    ...(marks.candidates ?? []),
  ];
  return {
    ...marks,
    cells: firstOfEach(marks.cells ?? [], ({ cell }) => cell),
    candidates: firstOfEach(candidates, ({ cell, digit }) => cell * layout.size + digit),
  };
}

/** What goes with `whereToLook`. */
export const whereMarksOf = (layout: Layout, step: Step): Marks => ({
  houses: houses('focus', focusOf(layout, step)),
});
