import { generatorFor } from '../../src-shared/engines.ts';
import { gridOf, type Puzzle } from '../../src-shared/puzzle/grid.ts';
import { KINDS } from '../../src-shared/puzzle/kinds.ts';
import { LEVELS } from '../../src-shared/puzzle/levels.ts';
import type { Rules } from '../../src-shared/puzzle/rules.ts';
import { durationText } from '../../src-shared/text/wording.ts';
import { killersIn } from '../variant-records.ts';
import type { Row } from '../report.ts';
import { hintTimes } from './hint-times.ts';
import { median, millisecondsOf, percentile } from './statistics.ts';

type Killer = Puzzle & { readonly rules: Rules };

const GENERATED = 41;
const HINTED = 15;
/** Every so many of the published puzzles are hinted. */
const STRIDE = 5;

async function hintRow(name: string, killers: readonly Killer[]): Promise<Row> {
  const times: number[] = [];
  for (const killer of killers) times.push(...(await hintTimes(killer)));
  const ms = percentile(times, 0.99);
  return {
    name: `A hint, 99th percentile: ${killers.length} ${name}`,
    measured: `${durationText(ms)}; slowest ${durationText(percentile(times, 1))}`,
    target: 'under 200 ms',
    met: ms < 200,
  };
}

export default async function* killerLogicSuite(): AsyncIterable<Row> {
  const generator = await generatorFor(KINDS.killer);
  for (const level of LEVELS) {
    const made: Killer[] = [];
    const times = Array.from({ length: GENERATED }, (_, seed) =>
      millisecondsOf(() => made.push(generator.generate({ level, seed }))),
    );
    yield {
      name: `Generating one ${level} Killer, median of ${GENERATED}`,
      measured: `${durationText(median(times))}; slowest ${durationText(percentile(times, 1))}`,
      target: 'under 300 ms',
      met: median(times) < 300,
    };
    yield await hintRow(`${level} Killers`, made.slice(0, HINTED));
  }
  for (const name of ['killer', 'killer-books']) {
    const killers = killersIn(name)
      .filter((_, at) => at % STRIDE === 0)
      .map((killer) => ({ ...killer, solution: gridOf(killer.solution) }));
    yield await hintRow(`of ${name}.jsonl`, killers);
  }
}
