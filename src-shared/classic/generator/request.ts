import { Failure } from '../../failure.ts';
import { LEVELS } from '../../puzzle/levels.ts';
import type { Grade, PuzzleRequest, Symmetry } from '../../puzzle/puzzle-request.ts';
import { TECHNIQUES } from '../../puzzle/techniques.ts';
import { FEWEST_CLUES } from '../solver/verdict.ts';

const CLUE_RANGES: Readonly<Record<Grade, readonly [number, number]>> = {
  easy: [36, 40],
  medium: [28, 33],
  hard: [FEWEST_CLUES, 28],
  expert: [FEWEST_CLUES, 28],
  evil: [FEWEST_CLUES, 28],
  any: [FEWEST_CLUES, 80],
};

export const symmetryOf = ({ symmetry, level }: PuzzleRequest): Symmetry =>
  symmetry ?? (level === 'any' ? 'none' : 'rotational');

/** The fewest and the most clues that will do. */
export const clueRangeOf = ({ clues, level }: PuzzleRequest): readonly [number, number] =>
  clues === undefined ? CLUE_RANGES[level] : [clues, clues];

function objectionTo(request: PuzzleRequest): string | undefined {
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
export function checkRequest(request: PuzzleRequest): void {
  const objection = objectionTo(request);
  if (objection) throw new Failure('invalid', objection);
}

/** Why a request that might be met was given up, and what to ask for instead. */
export function budgetFailure(request: PuzzleRequest): Failure {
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
