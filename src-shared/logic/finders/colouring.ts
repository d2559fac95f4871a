import { bitOf } from '../../puzzle/candidates.ts';
import type { Cell, Digit } from '../../puzzle/cells.ts';
import type { Layout } from '../../puzzle/layout.ts';
import { removal, type Colouring, type Step, type StrongLink } from '../../puzzle/step.ts';
import type { SolvingState } from '../solving-state.ts';
import { conjugatesBothWays, houseLink, type Conjugates } from './links.ts';

const RATING = 4.9;

interface Cluster {
  readonly digit: Digit;
  readonly colours: [Cell[], Cell[]];
  /** The pair by which each cell after the first was reached. */
  readonly links: StrongLink[];
}

function* clustersOf(pairs: readonly Conjugates[]): Iterable<Cluster> {
  const colourOf = new Map<Cell, number>();
  for (const { first: start, digit } of pairs) {
    if (colourOf.has(start)) continue;
    colourOf.set(start, 0);
    const cluster: Cluster = { digit, colours: [[start], []], links: [] };
    const reached = [start];
    for (const cell of reached) {
      const opposite = colourOf.get(cell) === 0 ? 1 : 0;
      for (const pair of pairs) {
        if (pair.first !== cell || colourOf.has(pair.second)) continue;
        colourOf.set(pair.second, opposite);
        cluster.colours[opposite].push(pair.second);
        cluster.links.push(houseLink(pair));
        reached.push(pair.second);
      }
    }
    if (reached.length > 2) yield cluster;
  }
}

function clashIn({ sees }: Layout, cells: readonly Cell[]): [Cell, Cell] | null {
  for (const a of cells) for (const b of cells) if (sees(a, b)) return [a, b];
  return null;
}

export function* simpleColouring(state: SolvingState): Iterable<Step<Colouring>> {
  for (const pairs of state.cached(conjugatesBothWays)) {
    for (const { digit, colours, links } of clustersOf(pairs)) {
      const step = (
        victims: Cell[],
        shown: Pick<Colouring, 'colours' | 'clash'>,
      ): Step<Colouring> =>
        removal('simple-colouring', RATING, state.candidatesIn(victims, bitOf(digit)), {
          kind: 'colouring',
          digit,
          links,
          ...shown,
        });

      for (const [kept, lost] of [colours, colours.toReversed()]) {
        const clash = clashIn(state.layout, lost);
        if (clash) yield step(lost, { colours: [kept, lost], clash });
      }
      const sets = colours.map((cells) => state.tables.sets.of(cells));
      const trapped = state
        .cellsWith(digit)
        .cells()
        .filter(
          (cell) =>
            sets.every((set) => set.overlaps(state.tables.peerSets[cell])) &&
            !colours.some((cells) => cells.includes(cell)),
        );
      if (trapped.length > 0) yield step(trapped, { colours, clash: null });
    }
  }
}
