import { HEURISTICS, heuristicsOf } from '../../../src-shared/lab/ids.ts';
import type { Setup } from '../../../src-shared/lab/search.ts';
import { t } from '../../../src-shared/text/index.ts';

/** An algorithm's name, which says so if some of the heuristics are off. */
export function algorithmName(setup: Pick<Setup, 'algorithm' | 'heuristics'>): string {
  const count = heuristicsOf(setup).length;
  return setup.algorithm === 'heuristics' && count < HEURISTICS.length
    ? t('algorithm.someHeuristics', { count })
    : t(`algorithm.${setup.algorithm}`);
}
