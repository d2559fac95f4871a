import { recipeOf } from '../../../src-shared/puzzle/kinds.ts';
import type { ReadPuzzle } from '../../../src-shared/formats/reading.ts';
import {
  ALGORITHM_IDS,
  algorithmNamed,
  DEFAULT_BUDGET,
  HEURISTICS,
  type AlgorithmId,
  type Order,
} from '../../../src-shared/lab/ids.ts';
import type { Setup } from '../../../src-shared/lab/search.ts';
import { t } from '../../../src-shared/text/index.ts';
import { kindName } from '../../../src-shared/text/kinds.ts';
import { puzzlesIn } from '../input/readings.ts';
import type { Source } from '../input/sources.ts';
import { printError } from '../output/print.ts';
import { chosen, unknownChoice } from './options.ts';

/** What the commands that run the Lab's algorithms have in common. */
export interface LabOptions {
  readonly heuristics?: string;
  readonly order: Order;
  readonly seed: string;
  readonly maxNodes?: number;
}

export function algorithmOf(word: string): AlgorithmId {
  const algorithm = algorithmNamed(word);
  if (!algorithm) throw unknownChoice('algorithm', word, ALGORITHM_IDS);
  return algorithm;
}

export function setupIn({
  heuristics,
  order,
  seed,
  maxNodes,
}: LabOptions): Omit<Setup, 'puzzle' | 'algorithm'> {
  const words = heuristics
    ?.split(',')
    .map((word) => chosen('heuristic', word.trim(), [...HEURISTICS, 'none']));
  const inUse = HEURISTICS.filter((id) => words?.includes(id) ?? true);
  return { heuristics: inUse, order, seed, budget: maxNodes ?? DEFAULT_BUDGET };
}

/** Any other kind is named, as a bad line is. */
export async function* classicPuzzlesIn(
  sources: readonly Source[],
): AsyncGenerator<ReadPuzzle & { share?: number }> {
  for await (const puzzle of puzzlesIn(sources)) {
    const { rules, line } = puzzle;
    if (!rules) yield puzzle;
    else {
      const kind = t(kindName(recipeOf(rules)));
      printError(
        `These algorithms take only classic 9×9 puzzles. The one on line ${line} is ${kind}.`,
      );
    }
  }
}
