import { stepsBeyondSingles } from '../logic/beyond-singles.ts';
import { explain } from '../logic/explain.ts';
import { afterStep, candidateGridOf } from '../puzzle/candidate-grid.ts';
import type { Practice } from '../puzzle/engine.ts';
import { KINDS } from '../puzzle/kinds.ts';
import { layoutOf } from '../puzzle/layout.ts';
import { techniqueLevel, type TechniqueId } from '../puzzle/techniques.ts';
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

/** A fresh Killer of a technique's level, at the first of the points where that is the next step. */
export function killerPractice(technique: TechniqueId, seed: Seed): Practice {
  const level = techniqueLevel(technique, true);
  const request = { level, seed: `${technique} ${seed}`, technique };
  const { rules, givens } = generatorOf(KINDS.killer).generate(request);
  const layout = layoutOf(rules);
  let position = candidateGridOf(layout, givens, { unique: true });
  for (const step of explain(layout, position, level).steps) {
    if (step.technique === technique) return { rules, givens, position, step };
    position = afterStep(layout, position, step);
  }
  throw new Error(`The Killer of seed ${seed} does not use ${technique}.`);
}
