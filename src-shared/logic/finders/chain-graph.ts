import { ALL_DIGITS, CELLS, DIGITS } from '../../classic/cells.ts';
import { bitOf, lowestDigit } from '../../puzzle/candidates.ts';
import type { Candidate, Cell } from '../../puzzle/cells.ts';
import type { House } from '../../puzzle/layout.ts';
import type { LinkEnd } from '../../puzzle/marks.ts';
import {
  candidatesAt,
  common,
  overlap,
  seenByAll,
  setOf,
  within,
  type CellSet,
} from '../cell-set.ts';
import type { Sheet } from '../sheet.ts';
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

export function graphOf(sheet: Sheet, kinds: LinkKinds): Node[] {
  const places = DIGITS.map((digit) => sheet.cellsWith(digit));
  const nodes: Node[] = [];
  const byDigit: Node[][] = DIGITS.map(() => []);
  const byKey = new Map<number, Node>();

  function nodeAt({ cells, digit }: LinkEnd): Node {
    let key = digit;
    for (const cell of cells) key = key * 81 + cell;
    const known = byKey.get(key);
    if (known) return known;
    const node: Node = {
      id: nodes.length,
      cells,
      digit,
      cell: cells.length === 1 ? cells[0] : -1,
      set: setOf(cells),
      seen: common(seenByAll(cells), places[digit - 1]),
      strong: [],
      houses: [],
      weak: [],
    };
    nodes.push(node);
    byDigit[digit - 1].push(node);
    byKey.set(key, node);
    return node;
  }

  const links = kinds.cells
    ? sheet
        .surveyed(twoDigitCells)
        .map((cell) => cellLink(sheet, cell, lowestDigit(sheet.candidates[cell])))
    : [];
  if (kinds.houses) {
    for (const pairs of sheet.surveyed(conjugatesOf)) links.push(...pairs.map(houseLink));
  }
  if (kinds.groups) links.push(...sheet.surveyed(groupLinks));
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
    const byCell: Node[][] = CELLS.map(() => []);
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
  a.digit === b.digit ? within(a.set, b.seen) : a.cell >= 0 && a.cell === b.cell;

/** Whether the victims of two nodes would be more than none. */
export function haveVictims(sheet: Sheet, a: Node, b: Node): boolean {
  if (a.digit === b.digit) return overlap(a.seen, b.seen);
  if (a.cell >= 0 && a.cell === b.cell) {
    return sheet.candidates[a.cell] !== (bitOf(a.digit) | bitOf(b.digit));
  }
  return (a.cell >= 0 && overlap(a.set, b.seen)) || (b.cell >= 0 && overlap(b.set, a.seen));
}

/** The candidates that each of two nodes rules out, and so are false if either is true. */
export function victimsOf(sheet: Sheet, a: Node, b: Node): Candidate[] {
  if (a.digit === b.digit) return candidatesAt(common(a.seen, b.seen), a.digit);
  if (a.cell >= 0 && a.cell === b.cell) {
    return sheet.candidatesIn(a.cells, ALL_DIGITS & ~bitOf(a.digit) & ~bitOf(b.digit));
  }
  const inCell = (own: Node, other: Node): Candidate[] =>
    own.cell >= 0 ? candidatesAt(common(own.set, other.seen), other.digit) : [];
  return [...inCell(a, b), ...inCell(b, a)];
}
