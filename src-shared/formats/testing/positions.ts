import fc from 'fast-check';
import { randomTransform, transformed } from '../../classic/transform.ts';
import { candidatesOf } from '../../puzzle/candidates.ts';
import { gridOf } from '../../puzzle/grid.ts';
import { CLASSIC } from '../../puzzle/layout.ts';
import { createRandom, type Random } from '../../random.ts';
import { SAMPLES } from '../../testing/samples.ts';
import { withProgress } from '../position.ts';
import type { ParsedPuzzle } from '../reading.ts';

/** Part of a solved grid, from empty to full, with some digits placed and some notes made. */
export function randomPosition(random: Random): ParsedPuzzle {
  const solution = transformed(gridOf(SAMPLES.hard.solution), randomTransform(random));
  const some = (share: number) => solution.map((digit) => (random.below(10) < share ? digit : 0));
  const givens = some(random.below(11));
  const digits = random.below(2) ? some(3) : undefined;
  const notes = random.below(2)
    ? candidatesOf(CLASSIC, givens).map((mask) => mask & random.below(512))
    : undefined;
  return withProgress(givens, digits, notes);
}

const HOSTILE_NAMES = [
  '=1+1',
  '<b>"&amp;',
  '[State]',
  '1 2 3 4 5 6 7 8 9',
  'a\nb',
  'Solution',
  SAMPLES.easy.givens,
];

export const positions: fc.Arbitrary<ParsedPuzzle> = fc
  .tuple(
    fc.nat(),
    fc.option(fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom(...HOSTILE_NAMES)), {
      nil: undefined,
    }),
  )
  .map(([seed, name]) => ({ ...randomPosition(createRandom(seed)), name }));
