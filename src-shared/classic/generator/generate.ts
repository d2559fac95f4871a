import { gridOf, type GridString, type Puzzle } from '../../puzzle/grid.ts';
import {
  symmetryOf,
  type AskedLevel,
  type PuzzleRequest,
  type Symmetry,
} from '../../puzzle/puzzle-request.ts';
import type { TechniqueId } from '../../puzzle/techniques.ts';
import { createRandom, pick, type Random } from '../../random.ts';
import { firstSolutions } from '../solver/kernel.ts';
import { transformed } from '../transform.ts';
import STARTS from './rare-starts.json' with { type: 'json' };
import { budgetFailure, checkRequest } from './request.ts';
import { searchFor } from './search.ts';
import { transformKeeping } from './symmetry.ts';

/**
 * Work is counted in attempts, so that a seed means the same on every machine. Only a number of
 * clues can put a puzzle out of reach, and that should be told within seconds; any other search ends.
 */
const budgetFor = ({ clues }: PuzzleRequest): number => (clues === undefined ? 1_000_000 : 60_000);

/** Puzzles from tools/rare-starts/build.ts, for the techniques that chance seldom turns up. */
const RARE_STARTS: Partial<Record<TechniqueId, Record<Symmetry, GridString[]>>> = STARTS;

function startFor(request: PuzzleRequest, random: Random): Puzzle | undefined {
  const symmetry = symmetryOf(request);
  const lines = request.technique && RARE_STARTS[request.technique]?.[symmetry];
  if (!lines) return undefined;
  const givens = transformed(gridOf(pick(lines, random)), transformKeeping(symmetry, random));
  return { givens, solution: firstSolutions(givens)[0] };
}

/**
 * A proper puzzle, the same for the same request. Throws an `invalid` Failure for a request that
 * cannot be met, and a `budget` one for a puzzle too rare to find.
 */
export function generate<Asked extends AskedLevel>(
  request: PuzzleRequest<Asked>,
): Puzzle & { readonly level: Asked } {
  checkRequest(request);
  const random = createRandom(`${request.level} ${request.seed}`);
  const puzzle = searchFor(request, random, budgetFor(request), startFor(request, random));
  if (!puzzle) throw budgetFailure(request);
  return { ...puzzle, level: request.level };
}
