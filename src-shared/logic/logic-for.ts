import type { Logic } from '../puzzle/engine.ts';
import type { Layout } from '../puzzle/layout.ts';
import { explain, usesOf } from './explain.ts';
import { hardestIn } from './hardest.ts';
import { nextHint } from './hint.ts';
import { levelOf } from './level.ts';

/** The part of an engine's logic that the ladder gives under any rules. Ratings are its own. */
export const logicFor = (layout: Layout): Omit<Logic, 'rate'> => ({
  levelOf: (givens) => levelOf(layout, givens),
  hardestIn: (givens, ceiling) => hardestIn(layout, givens, ceiling),
  explain: (position, ceiling) => explain(layout, position, ceiling),
  usesOf: (position, technique) => usesOf(layout, position, technique),
  nextHint: (request) => nextHint(layout, request),
});
