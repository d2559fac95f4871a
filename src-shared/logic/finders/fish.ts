import { bitOf, countOf } from '../../puzzle/candidates.ts';
import type { Cell, Digit } from '../../puzzle/cells.ts';
import type { House, Layout } from '../../puzzle/layout.ts';
import { removal, type Fish, type Step } from '../../puzzle/step.ts';
import { indicesOf, lowestIndex, selections } from '../bits.ts';
import type { SolvingState } from '../solving-state.ts';
import { perLayout } from '../tables.ts';
import type { Size } from './subsets.ts';

const NAMES = { 2: 'x-wing', 3: 'swordfish', 4: 'jellyfish' } as const;
const RATINGS = { 2: 3.2, 3: 3.8, 4: 5.2 };
const FINNED_RATINGS = { 2: 4.3, 3: 5.5, 4: 5.9 };

/** Fins lie in no more lines across than this. */
const MOST_FIN_LINES = 2;

/** The grid read along its rows, or along its columns. A set of lines is a bit for each. */
interface Direction {
  readonly firstLine: House;
  readonly firstAcross: House;
  readonly lines: Layout['houses'];
  /** For each cell, the lines, and those across, in which it has peers off its row and column. */
  readonly nearLines: readonly number[];
  readonly nearAcross: readonly number[];
  /** By their number less one, the sets of lines across that fins can lie in. */
  readonly strays: readonly (readonly number[])[];
}

const directionsOf = perLayout(({ size, houses, peers, rowOf, columnOf }): Direction[] => {
  const nearRows = peers.map(() => 0);
  const nearColumns = peers.map(() => 0);
  peers.forEach((some, cell) => {
    const [row, column] = [rowOf(cell), columnOf(cell)];
    for (const peer of some) {
      if (rowOf(peer) === row || columnOf(peer) === column) continue;
      nearRows[cell] |= 1 << rowOf(peer);
      nearColumns[cell] |= 1 << columnOf(peer);
    }
  });
  const direction = (firstLine: House, nearLines: number[], nearAcross: number[]): Direction => {
    const lines = houses.slice(firstLine, firstLine + size);
    const pairs = lines.flatMap((cells) =>
      cells.flatMap((cell, one) =>
        indicesOf(nearAcross[cell]).map((other) => (1 << one) | (1 << other)),
      ),
    );
    const strays = [lines.map((_, one) => 1 << one), [...new Set(pairs)].sort((a, b) => a - b)];
    return { firstLine, firstAcross: size - firstLine, lines, nearLines, nearAcross, strays };
  };
  return [direction(0, nearRows, nearColumns), direction(size, nearColumns, nearRows)];
});

/** One digit's places in each line. */
interface View {
  readonly digit: Digit;
  readonly direction: Direction;
  readonly places: readonly number[];
}

function viewsOf(state: SolvingState): View[] {
  const { size, digits } = state.layout;
  const directions = directionsOf(state.layout);
  const views: View[] = [];
  for (const digit of digits) {
    for (const direction of directions) {
      const places: number[] = [];
      for (let line = 0; line < size; line++)
        places.push(state.places(direction.firstLine + line, digit));
      // The smallest fish takes two lines, and rules out a candidate in a third.
      if (countOf(places.reduce((all, some) => all | some)) > 2)
        views.push({ digit, direction, places });
    }
  }
  return views;
}

const cellsWhere = ({ direction, places }: View, lines: number, across: number): Cell[] =>
  indicesOf(lines).flatMap((line) =>
    indicesOf(places[line] & across).map((slot) => direction.lines[line][slot]),
  );

/** Those of these lines in which the digit has a place in any of those across. */
function linesReaching(view: View, lines: number, across: number): number {
  let reaching = 0;
  for (let rest = lines; rest; rest &= rest - 1) {
    if (view.places[lowestIndex(rest)] & across) reaching |= rest & -rest;
  }
  return reaching;
}

const evidenceOf = (view: View, bases: number, covers: number): Fish => ({
  kind: 'fish',
  digit: view.digit,
  bases: indicesOf(bases).map((line) => view.direction.firstLine + line),
  covers: indicesOf(covers).map((line) => view.direction.firstAcross + line),
  cells: cellsWhere(view, bases, covers),
  fins: cellsWhere(view, bases, ~covers),
});

export function* fish(state: SolvingState, size: Size): Iterable<Step<Fish>> {
  for (const view of state.cached(viewsOf)) {
    for (const { chosen, union } of selections(view.places, size)) {
      const others = linesReaching(view, state.layout.allDigits & ~chosen, union);
      if (!others || countOf(union) < size) continue;
      const eliminations = state.candidatesIn(cellsWhere(view, others, union), bitOf(view.digit));
      yield removal(NAMES[size], RATINGS[size], eliminations, evidenceOf(view, chosen, union));
    }
  }
}

/** The digit's places in the covers, outside the bases, that see every fin. */
function finVictims(layout: Layout, view: View, bases: number, covers: number): Cell[] | undefined {
  const { lines, nearLines, nearAcross } = view.direction;
  // Narrowing by whole lines first turns most patterns away before any cell is listed.
  let others = ~bases;
  let across = covers;
  for (let rest = bases; rest; rest &= rest - 1) {
    const line = lowestIndex(rest);
    if (!(view.places[line] & covers)) return undefined;
    for (let fins = view.places[line] & ~covers; fins; fins &= fins - 1) {
      const fin = lines[line][lowestIndex(fins)];
      others &= nearLines[fin];
      across &= nearAcross[fin];
      if (!others || !across) return undefined;
    }
  }
  if (!linesReaching(view, others, across)) return undefined;
  const fins = cellsWhere(view, bases, ~covers);
  // The hint says that a fin rules the digit out in its box, so a cage does not count here.
  const sees = layout.rules.cages
    ? (cell: Cell, fin: Cell) => layout.regionOf(cell) === layout.regionOf(fin)
    : layout.sees;
  return cellsWhere(view, others, across).filter((cell) => fins.every((fin) => sees(cell, fin)));
}

/** Fish with stray places, the fins, all seen by one cell. Sashimi ones need the fins to be fish. */
function finnedFishOf(state: SolvingState, size: Size): Step<Fish>[] {
  const steps: Step<Fish>[] = [];
  for (const view of state.cached(viewsOf)) {
    for (const { chosen: bases, union } of selections(view.places, size, size + MOST_FIN_LINES)) {
      if (countOf(union) <= size) continue;
      for (const strays of view.direction.strays[countOf(union) - size - 1]) {
        if (strays & ~union) continue;
        const covers = union & ~strays;
        const victims = finVictims(state.layout, view, bases, covers);
        if (!victims?.length) continue;
        const thin = indicesOf(bases).some((line) => countOf(view.places[line] & covers) === 1);
        steps.push(
          removal(
            `${thin ? 'sashimi' : 'finned'}-${NAMES[size]}`,
            FINNED_RATINGS[size],
            state.candidatesIn(victims, bitOf(view.digit)),
            evidenceOf(view, bases, covers),
          ),
        );
      }
    }
  }
  return steps;
}

/** One search for each size finds both kinds. */
const FINNED_SEARCHES = {
  2: (state: SolvingState) => finnedFishOf(state, 2),
  3: (state: SolvingState) => finnedFishOf(state, 3),
  4: (state: SolvingState) => finnedFishOf(state, 4),
};

export const finnedFish = (
  state: SolvingState,
  size: Size,
  kind: 'finned' | 'sashimi',
): Step<Fish>[] =>
  state.cached(FINNED_SEARCHES[size]).filter(({ technique }) => technique.startsWith(kind));
