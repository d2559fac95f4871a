import { CLASSIC_ENGINE } from './classic/engine.ts';
import type { Engine, PuzzleGenerator } from './puzzle/engine.ts';
import type { Recipe } from './puzzle/kinds.ts';
import { isClassic, type Rules } from './puzzle/rules.ts';
import { variantEngine } from './variants/engine.ts';

/**
 * The one place that knows which engine serves which rules. Throws an `invalid` Failure for rules
 * that describe no grid.
 */
export const engineFor = (rules: Rules): Engine =>
  isClassic(rules) ? CLASSIC_ENGINE : variantEngine(rules);

/** The generator of a kind. Each jigsaw that it makes has regions of its own, and each Killer cages. */
export async function generatorFor(recipe: Recipe): Promise<PuzzleGenerator> {
  const { jigsaw, killer, ...rules } = recipe;
  if (!jigsaw && !killer) return engineFor(rules).loadGenerator();
  const { generatorOf } = await import('./variants/generator/generate.ts');
  return generatorOf(recipe);
}
