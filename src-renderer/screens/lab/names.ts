import { HEURISTICS, heuristicsOf } from '../../../src-shared/lab/ids.ts';
import type { Setup } from '../../../src-shared/lab/search.ts';
import { t } from '../../../src-shared/text/index.ts';

type Named = Pick<Setup, 'algorithm' | 'heuristics'>;

const hasSomeOff = (setup: Named): boolean =>
  setup.algorithm === 'heuristics' && heuristicsOf(setup).length < HEURISTICS.length;

/** An algorithm's name, which says so if some of the heuristics are off. */
export const algorithmName = (setup: Named): string =>
  hasSomeOff(setup)
    ? t('algorithm.someHeuristics', { count: heuristicsOf(setup).length })
    : t(`algorithm.${setup.algorithm}`);

/** A sentence on which heuristics were on, if any run had some of them off. */
export function heuristicsNote(setups: readonly Named[]): string[] {
  const reduced = setups.find(hasSomeOff);
  if (!reduced) return [];
  const names = heuristicsOf(reduced).map((id) => t(`algorithm.heuristic.${id}`));
  return [t('lab.heuristicsUsed', { count: names.length, names })];
}
