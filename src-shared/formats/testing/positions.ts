import fc from 'fast-check';
import { candidatesOf } from '../../grid/candidates.ts';
import { gridOf } from '../../grid/grid.ts';
import { inGuise, randomGuise } from '../../grid/guise.ts';
import { createRandom, type Random } from '../../random.ts';
import { SAMPLES } from '../../testing/samples.ts';
import { withProgress } from '../position.ts';
import type { Position } from '../reading.ts';

/** Part of a solved grid, from empty to full, with some digits placed and some notes made. */
export function randomPosition(random: Random): Position {
  const solution = inGuise(gridOf(SAMPLES.hard.solution), randomGuise(random));
  const some = (share: number) => solution.map((digit) => (random.below(10) < share ? digit : 0));
  const givens = some(random.below(11));
  const digits = random.below(2) ? some(3) : undefined;
  const notes = random.below(2)
    ? candidatesOf(givens).map((mask) => mask & random.below(512))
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

export const positions: fc.Arbitrary<Position> = fc
  .tuple(
    fc.nat(),
    fc.option(fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom(...HOSTILE_NAMES)), {
      nil: undefined,
    }),
  )
  .map(([seed, name]) => ({ ...randomPosition(createRandom(seed)), name }));
