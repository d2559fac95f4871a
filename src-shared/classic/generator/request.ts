import { Failure } from '../../failure.ts';
import { LEVELS, type Level } from '../../puzzle/levels.ts';
import { TECHNIQUES, type TechniqueId } from '../../puzzle/techniques.ts';
import type { Seed } from '../../random.ts';
import { FEWEST_CLUES } from '../solver/verdict.ts';
import type { Symmetry } from './symmetry.ts';

/** `any` asks for a minimal puzzle, ungraded. */
export type Grade = Level | 'any';

export interface Request<Asked extends Grade = Grade> {
  readonly level: Asked;
  readonly seed: Seed;
  /** Rotational unless the level is `any`. */
  readonly symmetry?: Symmetry;
  /** An exact number of clues, in place of the level's range. */
  readonly clues?: number;
  /** A technique that the puzzle's explanation must use. */
  readonly technique?: TechniqueId;
}

const CLUE_RANGES: Readonly<Record<Grade, readonly [number, number]>> = {
  easy: [36, 40],
  medium: [28, 33],
  hard: [FEWEST_CLUES, 28],
  expert: [FEWEST_CLUES, 28],
  evil: [FEWEST_CLUES, 28],
  any: [FEWEST_CLUES, 80],
};

export const symmetryOf = ({ symmetry, level }: Request): Symmetry =>
  symmetry ?? (level === 'any' ? 'none' : 'rotational');

/** The fewest and the most clues that will do. */
export const clueRangeOf = ({ clues, level }: Request): readonly [number, number] =>
  clues === undefined ? CLUE_RANGES[level] : [clues, clues];

function objectionTo(request: Request): string | undefined {
  const { level, clues, technique } = request;
  if (clues !== undefined) {
    if (!Number.isInteger(clues)) return 'The number of clues must be a whole number.';
    if (clues < FEWEST_CLUES) return 'No puzzle with fewer than 17 clues has just one solution.';
    if (clues > 80) return 'A puzzle needs a blank cell, so it has at most 80 clues.';
    if (clues === FEWEST_CLUES && symmetryOf(request) !== 'none') {
      return `No puzzle with 17 clues and ${symmetryOf(request)} symmetry is known. Ask for more clues, or for no symmetry.`;
    }
  }
  if (technique && level !== 'any') {
    const { name, level: needed } = TECHNIQUES[technique];
    if (LEVELS.indexOf(needed) > LEVELS.indexOf(level)) {
      return `No ${level} puzzle uses ${name}: that technique belongs to the ${needed} level.`;
    }
  }
  return undefined;
}

/** Refuses, before any work, a request that cannot be met. */
export function checkRequest(request: Request): void {
  const objection = objectionTo(request);
  if (objection) throw new Failure('invalid', objection);
}

/** Why a request that might be met was given up, and what to ask for instead. */
export function budgetFailure(request: Request): Failure {
  const { level, clues, technique } = request;
  const symmetry = symmetryOf(request);
  const wanted = [
    level === 'any' ? 'puzzle' : `${level} puzzle`,
    clues !== undefined && `of ${clues} clues`,
    symmetry !== 'none' && `with ${symmetry} symmetry`,
    technique && `that uses ${TECHNIQUES[technique].name}`,
  ];
  const remedy = clues === undefined ? 'another seed' : clues > 28 ? 'fewer clues' : 'more clues';
  return new Failure(
    'budget',
    `No ${wanted.filter(Boolean).join(' ')} turned up within the work budget: such puzzles are too rare. Try ${remedy}.`,
  );
}
