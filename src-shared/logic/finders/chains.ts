import type { Candidate } from '../../puzzle/cells.ts';
import type { Layout } from '../../puzzle/layout.ts';
import { removal, type Chain, type Step, type StrongLink } from '../../puzzle/step.ts';
import type { TechniqueId } from '../../puzzle/techniques.ts';
import { withLength } from '../scale.ts';
import type { SolvingState } from '../solving-state.ts';
import {
  exclude,
  graphOf,
  haveVictims,
  victimsOf,
  type LinkKinds,
  type Node,
} from './chain-graph.ts';

/** Nodes that are false and true by turns, starting with a false one. */
type Path = readonly Node[];

export interface ChainKind extends LinkKinds {
  readonly technique: TechniqueId;
  readonly mostLinks: number;
  readonly rate: (path: Path, loop: boolean, layout: Layout) => number;
}

/** Sudoku Explainer counts an open chain's victim twice, as supposed true and as found false. */
const byLength = (base: number, path: Path, loop: boolean): number =>
  withLength(base, path.length + (loop ? 0 : 2));

export const X_CHAIN: ChainKind = {
  technique: 'x-chain',
  houses: true,
  cells: false,
  groups: false,
  mostLinks: Infinity,
  rate(path, loop, { kindOf }) {
    if (path.length === 4) return 4.2;
    if (path.length > 6) return byLength(loop ? 6.5 : 6.6, path, loop);
    const kinds = new Set(linksOf(path).map(({ house }) => house !== null && kindOf(house)));
    if ([...kinds].some((kind) => kind !== 'row' && kind !== 'column')) return 5.5;
    return kinds.size === 1 ? 5.4 : 5.6;
  },
};

export const XY_CHAIN: ChainKind = {
  technique: 'xy-chain',
  houses: false,
  cells: true,
  groups: false,
  mostLinks: Infinity,
  rate: (path, loop) => byLength(loop ? 6.5 : 7, path, loop),
};

export const ALTERNATING_CHAIN: ChainKind = {
  ...XY_CHAIN,
  technique: 'aic',
  houses: true,
  rate: (path, loop) => byLength(7, path, loop),
};

/** Sudoku Explainer knows groups only in short chains of one digit. */
export const groupedChainOf = (mostLinks: 2 | 3): ChainKind => ({
  ...X_CHAIN,
  technique: 'grouped-aic',
  groups: true,
  mostLinks,
  rate: (path) => (path.length === 4 ? 4.3 : 5.7),
});

export const GROUPED_CHAIN: ChainKind = {
  ...ALTERNATING_CHAIN,
  technique: 'grouped-aic',
  groups: true,
  rate: (path, loop) => byLength(7.3, path, loop),
};

/** The shortest chain between each two nodes that proves something, the easiest first. */
export function* chains(state: SolvingState, kind: ChainKind): Iterable<Step<Chain>> {
  const found = usefulPaths(state, kind)
    .filter(({ path }) => !kind.groups || path.some((node) => node.cell < 0))
    .map(({ path, loop }) => ({ path, loop, rating: kind.rate(path, loop, state.layout) }))
    .sort((a, b) => a.rating - b.rating || a.path.length - b.path.length);
  for (const { path, loop, rating } of found) {
    const gaps = loop ? gapsOf(path) : [[path[0], path[path.length - 1]]];
    const eliminations = distinct(gaps.flatMap(([a, b]) => victimsOf(state, a, b)));
    yield removal(kind.technique, rating, eliminations, {
      kind: 'chain',
      links: linksOf(path),
      loop,
    });
  }
}

/** A breadth-first search from each node, supposing it false. */
function usefulPaths(state: SolvingState, kind: ChainKind): { path: Path; loop: boolean }[] {
  const nodes = graphOf(state, kind);
  const found: { path: Path; loop: boolean }[] = [];
  // For each node, the last start from which it was found true or false, and the node that showed it.
  const trueFrom = nodes.map(() => -1);
  const falseFrom = nodes.map(() => -1);
  const madeTrueBy = [...nodes];
  const madeFalseBy = [...nodes];
  const queue = [...nodes];

  function pathTo(end: Node, start: Node): Path {
    const path = [end, madeTrueBy[end.id]];
    for (let last = path[1]; last !== start; last = path[path.length - 1]) {
      const before = madeFalseBy[last.id];
      path.push(before, madeTrueBy[before.id]);
    }
    return path.reverse();
  }

  function consider(start: Node, end: Node): void {
    const closes = exclude(start, end);
    const direct = haveVictims(state, start, end);
    if (!closes && !direct) return;
    const path = pathTo(end, start);
    if (direct) found.push({ path, loop: closes });
    else if (gapsOf(path).some(([a, b]) => haveVictims(state, a, b))) {
      found.push({ path, loop: true });
    }
  }

  for (const start of nodes) {
    falseFrom[start.id] = start.id;
    queue[0] = start;
    let head = 0;
    let tail = 1;
    for (let links = 1; head < tail && links <= kind.mostLinks; links++) {
      for (const last = tail; head < last; head++) {
        for (const end of queue[head].strong) {
          if (trueFrom[end.id] === start.id) continue;
          trueFrom[end.id] = start.id;
          madeTrueBy[end.id] = queue[head];
          if (links > 1 && end.id > start.id) consider(start, end);
          for (const next of end.weak) {
            if (falseFrom[next.id] === start.id) continue;
            falseFrom[next.id] = start.id;
            madeFalseBy[next.id] = end;
            queue[tail++] = next;
          }
        }
      }
    }
  }
  return found;
}

/** The weak links of a loop. Going round the other way shows that one end of each is true. */
function gapsOf(path: Path): [Node, Node][] {
  const gaps: [Node, Node][] = [];
  for (let at = 1; at < path.length; at += 2) gaps.push([path[at], path[(at + 1) % path.length]]);
  return gaps;
}

function linksOf(path: Path): StrongLink[] {
  const links: StrongLink[] = [];
  for (let at = 0; at < path.length; at += 2) {
    const [from, to] = [path[at], path[at + 1]];
    links.push({
      from: { cells: from.cells, digit: from.digit },
      to: { cells: to.cells, digit: to.digit },
      house: from.houses[from.strong.indexOf(to)],
    });
  }
  return links;
}

const distinct = (candidates: readonly Candidate[]): Candidate[] =>
  candidates.filter(
    (a, index) => candidates.findIndex((b) => a.cell === b.cell && a.digit === b.digit) === index,
  );
