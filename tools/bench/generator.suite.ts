import { generate } from '../../src-shared/classic/generator/generate.ts';
import { LEVELS } from '../../src-shared/puzzle/levels.ts';
import { counted, durationText } from '../../src-shared/text/wording.ts';
import type { Row } from '../report.ts';
import { median, millisecondsOf, percentile } from './statistics.ts';

const MINIMAL_A_ROUND = 4000;
const ROUNDS = 5;
const GRADED = 150;

export default function* generatorSuite(): Iterable<Row> {
  const rounds = Array.from({ length: ROUNDS }, (_, round) =>
    millisecondsOf(() => {
      for (let nth = 0; nth < MINIMAL_A_ROUND; nth++) {
        generate({ level: 'any', seed: `${round} ${nth}` });
      }
    }),
  );
  const rate = Math.round((1000 * MINIMAL_A_ROUND) / median(rounds));
  yield {
    name: 'Minimal ungraded puzzles, one thread',
    measured: `${counted(rate, 'puzzle')} a second`,
    target: 'at least 8,000',
    met: rate >= 8000,
  };

  for (const level of LEVELS) {
    const times = Array.from({ length: GRADED }, (_, seed) =>
      millisecondsOf(() => generate({ level, seed })),
    );
    yield {
      name: `One ${level} puzzle: median, 95th percentile`,
      measured: `${durationText(median(times))}, ${durationText(percentile(times, 0.95))}`,
      target: 'median under 50 ms',
      met: median(times) < 50,
    };
  }
}
