import { levelsOf, recipeOfKind, type Recipe } from '../../../src-shared/puzzle/kinds.ts';
import type { Level } from '../../../src-shared/puzzle/levels.ts';

type Houses = 'x' | 'windoku' | 'jigsaw';

export interface RecipeOptions {
  /** A kind's id, without its size. */
  readonly variant?: 'classic' | Houses | 'killer' | `killer-${Houses}`;
  readonly size?: number;
}

export const recipeIn = ({ variant = 'classic', size = 9 }: RecipeOptions): Recipe => ({
  ...recipeOfKind(variant),
  size,
});

export const usualLevelOf = (recipe: Recipe): Level =>
  levelsOf(recipe).includes('medium') ? 'medium' : 'easy';
