import { bitOf, lowestDigit } from '../../puzzle/candidates.ts';
import type { Candidate, Cell } from '../../puzzle/cells.ts';
import type { House } from '../../puzzle/layout.ts';
import type { LinkEnd } from '../../puzzle/marks.ts';
import { candidatesAt, type CellSet } from '../cell-set.ts';
import type { SolvingState } from '../solving-state.ts';
import { cellLink, conjugatesOf, groupLinks, houseLink, twoDigitCells } from './links.ts';

/** Which strong links a chain may use. */
export interface LinkKinds {
  /** Between a digit's two places in a house. */
  readonly houses: boolean;
  /** Between a cell's two digits. */
  readonly cells: boolean;
  /** Between two parts of a house. */
  readonly groups: boolean;
}

/** A digit in a cell, or in one of a group of cells, that is an end of some strong link. */
export interface Node extends LinkEnd {
  readonly id: number;
  /** Its only cell, or -1 for a group. */
  readonly cell: Cell;
  readonly set: CellSet;
  /** The digit's candidates that it rules out. */
  readonly seen: CellSet;
  /** What is true if it is false, and for each the house that says so. */
  readonly strong: Node[];
  readonly houses: (House | null)[];
  /** What is false if it is true. */
  readonly weak: Node[];
}

function areSame(a: readonly Cell[], b: readonly Cell[]): boolean {
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return false;
  return true;
}

export function graphOf(state: SolvingState, kinds: LinkKinds): Node[] {
  const { layout, tables } = state;
  const places = layout.digits.map((digit) => state.cellsWith(digit));
  const nodes: Node[] = [];
  const byDigit: Node[][] = layout.digits.map(() => []);

  function nodeAt({ cells, digit }: LinkEnd): Node {
    for (const known of byDigit[digit - 1]) if (areSame(known.cells, cells)) return known;
    const node: Node = {
      id: nodes.length,
      cells,
      digit,
      cell: cells.length === 1 ? cells[0] : -1,
      set: tables.sets.of(cells),
      seen: tables.seenByAll(cells).common(places[digit - 1]),
      strong: [],
      houses: [],
      weak: [],
    };
    nodes.push(node);
    byDigit[digit - 1].push(node);
    return node;
  }

  const links = kinds.cells
    ? state
        .cached(twoDigitCells)
        .map((cell) => cellLink(state, cell, lowestDigit(state.candidates[cell])))
    : [];
  if (kinds.houses) {
    for (const pairs of state.cached(conjugatesOf)) links.push(...pairs.map(houseLink));
  }
  if (kinds.groups) links.push(...state.cached(groupLinks));
  for (const { from, to, house } of links) {
    const a = nodeAt(from);
    const b = nodeAt(to);
    if (a.strong.includes(b)) continue;
    a.strong.push(b);
    a.houses.push(house);
    b.strong.push(a);
    b.houses.push(house);
  }

  for (const alike of byDigit) joinRivals(alike);
  // Only a chain that may use both kinds of link changes digit in a cell with three or more.
  if (kinds.houses && kinds.cells) {
    const byCell: Node[][] = layout.cells.map(() => []);
    for (const node of nodes) if (node.cell >= 0) byCell[node.cell].push(node);
    for (const together of byCell) joinRivals(together);
  }
  return nodes;
}

function joinRivals(nodes: readonly Node[]): void {
  for (let first = 1; first < nodes.length; first++) {
    for (let second = 0; second < first; second++) {
      if (!exclude(nodes[first], nodes[second])) continue;
      nodes[first].weak.push(nodes[second]);
      nodes[second].weak.push(nodes[first]);
    }
  }
}

/** Whether two different nodes cannot both be true. */
export const exclude = (a: Node, b: Node): boolean =>
  a.digit === b.digit ? a.set.isWithin(b.seen) : a.cell >= 0 && a.cell === b.cell;

/** Whether the victims of two nodes would be more than none. */
export function haveVictims(state: SolvingState, a: Node, b: Node): boolean {
  if (a.digit === b.digit) return a.seen.overlaps(b.seen);
  if (a.cell >= 0 && a.cell === b.cell) {
    return state.candidates[a.cell] !== (bitOf(a.digit) | bitOf(b.digit));
  }
  return (a.cell >= 0 && a.set.overlaps(b.seen)) || (b.cell >= 0 && b.set.overlaps(a.seen));
}

/** The candidates that each of two nodes rules out, and so are false if either is true. */
export function victimsOf(state: SolvingState, a: Node, b: Node): Candidate[] {
  if (a.digit === b.digit) return candidatesAt(a.seen.common(b.seen), a.digit);
  if (a.cell >= 0 && a.cell === b.cell) {
    return state.candidatesIn(a.cells, ~bitOf(a.digit) & ~bitOf(b.digit));
  }
  const inCell = (own: Node, other: Node): Candidate[] =>
    own.cell >= 0 ? candidatesAt(own.set.common(other.seen), other.digit) : [];
  return [...inCell(a, b), ...inCell(b, a)];
}
