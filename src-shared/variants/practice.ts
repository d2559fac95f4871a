import { stepsBeyondSingles } from '../logic/beyond-singles.ts';
import type { Practice } from '../puzzle/engine.ts';
import { KINDS } from '../puzzle/kinds.ts';
import { layoutOf } from '../puzzle/layout.ts';
import type { Seed } from '../random.ts';
import { generatorOf } from './generator/generate.ts';

/** A fresh jigsaw, at a point where the law of leftovers is the next step. */
export function leftoversPractice(seed: Seed): Practice {
  const technique = 'law-of-leftovers';
  const { rules, givens } = generatorOf(KINDS.jigsaw).generate({ level: 'hard', seed, technique });
  for (const { position, step } of stepsBeyondSingles(layoutOf(rules), givens)) {
    const { grid, candidates, unique } = position;
    if (step.technique === technique)
      return { rules, givens, position: { grid, candidates, unique }, step };
  }
  throw new Error(`The jigsaw of seed ${seed} does not use the law of leftovers.`);
}
