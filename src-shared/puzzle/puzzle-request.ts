import type { Seed } from '../random.ts';
import type { Level } from './levels.ts';
import type { TechniqueId } from './techniques.ts';

export const SYMMETRIES = ['none', 'rotational', 'mirror'] as const;
export type Symmetry = (typeof SYMMETRIES)[number];

/** `any` asks for a minimal puzzle, ungraded. */
export type AskedLevel = Level | 'any';

export interface PuzzleRequest<Asked extends AskedLevel = AskedLevel> {
  readonly level: Asked;
  readonly seed: Seed;
  /** Rotational unless the level is `any`. */
  readonly symmetry?: Symmetry;
  /** An exact number of clues, in place of the level's range. */
  readonly clues?: number;
  /** A technique that the puzzle's explanation must use. */
  readonly technique?: TechniqueId;
}

export const symmetryOf = ({ symmetry, level }: PuzzleRequest): Symmetry =>
  symmetry ?? (level === 'any' ? 'none' : 'rotational');
