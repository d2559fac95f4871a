import { KINDS, levelsOf, type Recipe } from '../../../src-shared/puzzle/kinds.ts';
import type { Level } from '../../../src-shared/puzzle/levels.ts';

export interface RecipeOptions {
  readonly variant?: 'classic' | 'x' | 'windoku' | 'jigsaw' | 'killer';
  readonly size?: number;
}

export const recipeIn = ({ variant = 'classic', size = 9 }: RecipeOptions): Recipe => ({
  ...KINDS[variant],
  size,
});

export const usualLevelOf = (recipe: Recipe): Level =>
  levelsOf(recipe).includes('medium') ? 'medium' : 'easy';
