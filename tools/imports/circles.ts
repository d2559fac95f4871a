import type { Import } from './read-imports.ts';

/** For each file or folder, the others in its folder that it imports, and through which imports. */
type Graph = Map<string, Map<string, Import[]>>;

export interface Link {
  readonly from: string;
  readonly to: string;
  readonly imports: readonly Import[];
}

/** Where two paths part: `a/b/c.ts` and `a/d.ts` give `a/b/` and `a/d.ts`. */
function siblingsOf({ from, to }: Import): string[] {
  const paths = [from, to].map((path) => path.split(/(?<=\/)/));
  const depth = paths[0].findIndex((name, at) => name !== paths[1][at]);
  return paths.map((names) => names.slice(0, depth + 1).join(''));
}

function graphOf(imports: readonly Import[]): Graph {
  const graph: Graph = new Map();
  for (const each of imports) {
    const [from, to] = siblingsOf(each);
    const targets = graph.get(from) ?? new Map<string, Import[]>();
    graph.set(from, targets.set(to, [...(targets.get(to) ?? []), each]));
  }
  return graph;
}

function shortestCircleFrom(start: string, graph: Graph): Link[] | undefined {
  const routes = new Map<string, Link[]>([[start, []]]);
  for (const [from, route] of routes) {
    for (const [to, imports] of graph.get(from) ?? []) {
      const longer = [...route, { from, to, imports }];
      if (to === start) return longer;
      if (!routes.has(to)) routes.set(to, longer);
    }
  }
  return undefined;
}

/**
 * Circles among the files and subfolders of any one folder. A circle of files that spans folders
 * is also a circle of those folders, so it is found too.
 */
export function circlesIn(imports: readonly Import[]): Link[][] {
  const graph = graphOf(imports.filter(({ isPackage }) => !isPackage));
  const circles = new Map<string, Link[]>();
  for (const start of graph.keys()) {
    const circle = shortestCircleFrom(start, graph);
    if (circle) circles.set(String(circle.map(({ from }) => from).sort()), circle);
  }
  return [...circles.values()];
}
