import { expect, test } from 'vitest';
import { createRandom } from '../random.ts';
import { quantile, range } from './statistics.ts';

test('a quantile is what sorting gives, with repeats too', () => {
  const random = createRandom('quantile');
  for (const count of range(60)) {
    const values = range(count + 1).map(() => random.below(1 + (count % 12)));
    const sorted = values.toSorted((a, b) => a - b);
    for (const share of [0, 0.2, 0.5, 0.98, 1]) {
      expect(quantile(values, share)).toBe(sorted[Math.round(share * count)]);
    }
  }
});
