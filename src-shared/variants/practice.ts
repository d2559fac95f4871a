import { stepsBeyondSingles } from '../logic/beyond-singles.ts';
import { explain } from '../logic/explain.ts';
import { afterStep, candidateGridOf } from '../puzzle/candidate-grid.ts';
import type { Practice } from '../puzzle/engine.ts';
import { KINDS } from '../puzzle/kinds.ts';
import { layoutOf } from '../puzzle/layout.ts';
import type { Step } from '../puzzle/step.ts';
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

/** Killers to look through for a plain case. Otherwise the plainest in them has to do. */
const KILLERS_TRIED = 3;

/** How far a step is from the form that a lesson describes: small sums, from one or two houses. */
function complicationOf({ evidence }: Step): number {
  if (evidence.kind === 'forcing') {
    const [branch] = evidence.branches;
    return branch.some(({ sum }) => sum) ? Math.max(0, branch.length - 12) : branch.length + 12;
  }
  if (!('sum' in evidence)) return 0;
  const { cells, cage, rule } = evidence.sum;
  if (cage?.cells.length === 1) return 1;
  const extraCells = cells.length - (rule ? 2 : 3);
  return Math.max(0, extraCells) + Math.max(0, (rule?.houses.length ?? 1) - 2);
}

/** Each point in a fresh Killer of a technique's level where that is the next step. */
function* pointsFor(technique: TechniqueId, seed: Seed): Iterable<Practice> {
  const level = techniqueLevel(technique, true);
  const { rules, givens } = generatorOf(KINDS.killer).generate({ level, seed, technique });
  const layout = layoutOf(rules);
  let position = candidateGridOf(layout, givens, { unique: true });
  for (const step of explain(layout, position, level).steps) {
    if (step.technique === technique) yield { rules, givens, position, step };
    position = afterStep(layout, position, step);
  }
}

export function killerPractice(technique: TechniqueId, seed: Seed): Practice {
  const points: Practice[] = [];
  for (let nth = 0; nth < KILLERS_TRIED; nth++) {
    points.push(...pointsFor(technique, `${technique} ${seed} ${nth}`));
    points.sort((a, b) => complicationOf(a.step) - complicationOf(b.step));
    if (complicationOf(points[0].step) === 0) break;
  }
  return points[0];
}
