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

export const ALGORITHM_NAMES: Readonly<Record<AlgorithmId, string>> = {
  backtracking: 'Backtracking',
  improved: 'Improved backtracking',
  humanised: 'Humanised',
  'forward-checking': 'Forward checking',
  heuristics: 'Heuristics',
  'dancing-links': 'Dancing links',
  annealing: 'Simulated annealing',
};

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

export const ORDERS = ['reading', 'random'] as const;
export type Order = (typeof ORDERS)[number];

/** In nodes. */
export const DEFAULT_BUDGET = 50_000_000;
