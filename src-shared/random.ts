import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

export type Seed = number | string;

export interface Random {
  /** A whole number from 0 up to, but not including, the bound. */
  below(bound: number): number;
  /** A copy that will give the same numbers from here on. */
  clone(): Random;
}

/** Spreads a seed over all 128 bits, so that seeds 1 and 2 give unrelated numbers at once. */
function stateOf(seed: Seed): number[] {
  const text = String(seed);
  return [1, 2, 3, 4].map((word) => {
    let hash = Math.imul(word, 0x9e3779b9);
    for (let index = 0; index < text.length; index++) {
      hash = Math.imul(hash ^ text.charCodeAt(index), 0x85ebca6b);
      hash = Math.imul(hash ^ (hash >>> 15), 0xc2b2ae35);
      hash ^= hash >>> 16;
    }
    return hash;
  });
}

const randomFrom = (generator: RandomGenerator): Random => ({
  below: (bound) => uniformInt(generator, 0, bound - 1),
  clone: () => randomFrom(generator.clone()),
});

/** The same seed gives the same numbers on every machine. */
export const createRandom = (seed: Seed): Random =>
  randomFrom(xoroshiro128plusFromState(stateOf(seed)));

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const chosen = random.below(last + 1);
    [result[last], result[chosen]] = [result[chosen], result[last]];
  }
  return result;
}

export const pick = <Item>(items: readonly Item[], random: Random): Item =>
  items[random.below(items.length)];
