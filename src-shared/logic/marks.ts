import type { Candidate, Cell, Digit } from '../puzzle/cells.ts';
import type { House, Layout } from '../puzzle/layout.ts';
import type { LinkEnd, Marks, Tone } from '../puzzle/marks.ts';
import type { AlmostLocked, Chain, Forcing, Rectangle, Step } from '../puzzle/step.ts';
import { focusOf } from './focus.ts';

type Drawn = Required<Marks>;

/** Beyond this, a net's arrows hide the board instead of explaining it. */
const MOST_ARROWS = 30;
const SET_TONES: readonly Tone[] = ['on', 'off', 'extra'];

const houses = (tone: Tone, list: readonly House[]): Drawn['houses'] =>
  list.map((house) => ({ house, tone }));
const cells = (tone: Tone, list: readonly Cell[]): Drawn['cells'] =>
  list.map((cell) => ({ cell, tone }));
const toned = (tone: Tone, list: readonly Candidate[]): Drawn['candidates'] =>
  list.map(({ cell, digit }) => ({ cell, digit, tone }));
const digitIn = (tone: Tone, list: readonly Cell[], digit: Digit): Drawn['candidates'] =>
  list.map((cell) => ({ cell, digit, tone }));
const endAt = ({ cell, digit }: Candidate): LinkEnd => ({ cells: [cell], digit });

function chainMarks({ links, loop }: Chain): Marks {
  return {
    candidates: links.flatMap(({ from, to }) => [
      ...digitIn('off', from.cells, from.digit),
      ...digitIn('on', to.cells, to.digit),
    ]),
    links: links.flatMap(({ from, to }, index) => {
      const next = links.at(index + 1) ?? (loop ? links[0] : undefined);
      const strong = { from, to, strong: true };
      return next ? [strong, { from: to, to: next.from, strong: false }] : [strong];
    }),
  };
}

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

function forcingMarks({ branches, house }: Forcing): Marks {
  const inferences = branches.flat();
  const links = inferences.flatMap((fact) =>
    fact.causes.map((cause) => ({ from: endAt(cause), to: endAt(fact), strong: fact.holds })),
  );
  const small = links.length <= MOST_ARROWS;
  const shown = inferences.filter(({ holds, refutation }) => small || holds || refutation);
  const supposed = branches.map(([first]) => first);
  return {
    houses: houses('focus', house === undefined ? [] : [house]),
    cells: cells('focus', [...new Set(supposed.map(({ cell }) => cell))]),
    candidates: [
      ...toned('extra', supposed),
      ...shown.flatMap((fact) => toned(fact.holds ? 'on' : 'off', [fact])),
    ],
    links: small ? links : [],
  };
}

function evidenceMarks({ evidence, placements }: Step): Marks {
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
export function marksOf({ size }: Layout, step: Step): Marks {
  const marks = evidenceMarks(step);
  const candidates = [
    ...toned('place', step.placements),
    ...toned('remove', step.eliminations),
    ...(marks.candidates ?? []),
  ];
  return {
    ...marks,
    cells: firstOfEach(marks.cells ?? [], ({ cell }) => cell),
    candidates: firstOfEach(candidates, ({ cell, digit }) => cell * size + digit),
  };
}

/** What goes with `whereToLook`. */
export const whereMarksOf = (layout: Layout, step: Step): Marks => ({
  houses: houses('focus', focusOf(layout, step)),
});
