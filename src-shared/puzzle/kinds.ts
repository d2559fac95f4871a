import { symbolOf } from './cells.ts';
import { boxShapeOf } from './layout.ts';
import { LEVELS, type Level } from './levels.ts';
import type { Rules } from './rules.ts';
import { techniqueLevel, techniqueOf, type TechniqueId } from './techniques.ts';

/** Rules without what differs from puzzle to puzzle: what a generator is asked for. */
export interface Recipe {
  readonly size: number;
  /** Each puzzle has regions of its own. */
  readonly jigsaw?: boolean;
  /** Each puzzle has cages of its own. */
  readonly killer?: boolean;
  readonly diagonals?: boolean;
  readonly windows?: boolean;
}

/** The kinds that have a name, in the order in which they are offered. The ids are stored. */
export const KINDS = {
  classic: { size: 9 },
  killer: { size: 9, killer: true },
  jigsaw: { size: 9, jigsaw: true },
  x: { size: 9, diagonals: true },
  windoku: { size: 9, windows: true },
  '4x4': { size: 4 },
  '6x6': { size: 6 },
  '12x12': { size: 12 },
  '16x16': { size: 16 },
} as const satisfies Record<string, Recipe>;

export type KindId = keyof typeof KINDS;

export const KIND_IDS = Object.keys(KINDS) as readonly KindId[];

/** Boxes that are higher than wide are written as regions, but make no jigsaw. */
function areBoxes(size: number, regions: string): boolean {
  const { height, width } = boxShapeOf(size);
  const fit = (high: number, wide: number): boolean =>
    [...regions].every((symbol, cell) => {
      const [row, column] = [Math.floor(cell / size), cell % size];
      return symbol === regions[(row - (row % high)) * size + column - (column % wide)];
    });
  return regions.includes(symbolOf(size)) && (fit(height, width) || fit(width, height));
}

export const recipeOf = ({ size, regions, diagonals, windows, cages }: Rules): Recipe => ({
  size,
  ...(cages && cages.length > 0 && { killer: true }),
  ...(regions && !areBoxes(size, regions) && { jigsaw: true }),
  ...(diagonals && { diagonals }),
  ...(windows && { windows }),
});

/** What best times go by: a `KindId` for a named kind, or else the like, such as `6x6-jigsaw-x`. */
export function kindOf(rules: Rules): string {
  const { size, killer, jigsaw, diagonals, windows } = recipeOf(rules);
  const parts = [
    size !== 9 && `${size}x${size}`,
    killer && 'killer',
    jigsaw && 'jigsaw',
    diagonals && 'x',
    windows && 'windoku',
  ];
  return parts.filter(Boolean).join('-') || 'classic';
}

/** The recipe of a kind as `kindOf` writes it. */
export function recipeOfKind(kind: string): Recipe {
  const parts = kind.split('-');
  return {
    size: parseInt(kind) || 9,
    ...(parts.includes('killer') && { killer: true }),
    ...(parts.includes('jigsaw') && { jigsaw: true }),
    ...(parts.includes('x') && { diagonals: true }),
    ...(parts.includes('windoku') && { windows: true }),
  };
}

export const isKindId = (kind: string): kind is KindId => Object.hasOwn(KINDS, kind);

/** The levels that can be generated. Small grids have no room for the harder techniques. */
export function levelsOf({ size }: Recipe): readonly Level[] {
  if (size === 4) return ['easy'];
  if (size === 5) return ['easy', 'medium'];
  return LEVELS;
}

/** Techniques that argue from there being one solution hold under classic rules alone. */
const UNIQUENESS = /^(unique-rectangle|hidden-rectangle|bug)/;

/** Whether puzzles of a kind can be made to need a technique. */
export function hasTechnique(recipe: Recipe, id: TechniqueId): boolean {
  const { size, killer = false, jigsaw, diagonals, windows } = recipe;
  const { only } = techniqueOf(id);
  const isClassic = size === 9 && !killer && !jigsaw && !diagonals && !windows;
  const applies = only ? recipe[only] === true : isClassic || !UNIQUENESS.test(id);
  return applies && levelsOf(recipe).includes(techniqueLevel(id, killer));
}
