export const ALGORITHM_IDS = [
  'backtracking',
  'improved',
  'humanised',
  'forward-checking',
  'heuristics',
  'dancing-links',
  'annealing',
] as const;
export type AlgorithmId = (typeof ALGORITHM_IDS)[number];

/** The short names that courses on constraint satisfaction use. */
export const ALGORITHM_ALIASES: ReadonlyMap<string, AlgorithmId> = new Map([
  ['b', 'backtracking'],
  ['btfc', 'forward-checking'],
  ['btfch', 'heuristics'],
]);

/** The algorithm that an id or an alias stands for, in any case. */
export function algorithmNamed(name: string): AlgorithmId | undefined {
  const word = name.trim().toLowerCase();
  return ALGORITHM_ALIASES.get(word) ?? ALGORITHM_IDS.find((id) => id === word);
}

/** Fewest candidates (minimum remaining values), most empty peers, and least constraining value. */
export const HEURISTICS = ['mrv', 'degree', 'lcv'] as const;
export type Heuristic = (typeof HEURISTICS)[number];

export const heuristicsOf = (setup: { heuristics?: readonly Heuristic[] }): readonly Heuristic[] =>
  setup.heuristics ?? HEURISTICS;

export const ORDERS = ['reading', 'random'] as const;
export type Order = (typeof ORDERS)[number];

/** In nodes. */
export const DEFAULT_BUDGET = 50_000_000;
