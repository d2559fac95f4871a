import { engineFor } from '../../src-shared/engines.ts';
import { isSound } from '../../src-shared/logic/testing/soundness.ts';
import { candidateGridOf } from '../../src-shared/puzzle/candidate-grid.ts';
import { gridOf } from '../../src-shared/puzzle/grid.ts';
import { LEVELS } from '../../src-shared/puzzle/levels.ts';
import { killersIn } from '../variant-records.ts';
import type { Row, Rows } from '../report.ts';
import { noneOf, shareOf, whereDataIsPresent } from './rows.ts';

const BOOKS_IN_A_ROW = 20;

async function* explained(name: string, target?: number): AsyncIterable<Row> {
  const killers = killersIn(name);
  const count = { finished: 0, steps: 0, wrong: 0 };
  for (const { rules, givens, solution } of killers) {
    const engine = engineFor(rules);
    const position = candidateGridOf(engine.layout, givens, { unique: true });
    const { steps, solved } = (await engine.loadLogic()).explain(position);
    if (solved) count.finished++;
    count.steps += steps.length;
    count.wrong += steps.filter((step) => !isSound(step, gridOf(solution))).length;
  }
  const set = `${name}.jsonl`;
  yield shareOf(`${set}: finished by logic`, count.finished, killers.length, 'higher', target);
  yield noneOf(`${set}: steps that are wrong`, count.wrong, count.steps);
}

/** The publisher says that the books rise in difficulty. */
async function* levelsByBook(): AsyncIterable<Row> {
  const killers = killersIn('killer-books');
  for (let first = 1; first <= 100; first += BOOKS_IN_A_ROW) {
    const last = first + BOOKS_IN_A_ROW - 1;
    const counts = LEVELS.map(() => 0);
    let ratings = 0;
    const some = killers.filter(({ book = 0 }) => book >= first && book <= last);
    for (const { rules, givens } of some) {
      const { level, rating } = (await engineFor(rules).loadLogic()).rate(givens);
      counts[LEVELS.indexOf(level)]++;
      ratings += rating ?? NaN;
    }
    yield {
      name: `Books ${first} to ${last}: ${LEVELS.join(', ')}; mean rating`,
      measured: `${counts.join(', ')}; ${(ratings / some.length).toFixed(2)}`,
    };
  }
}

/** Each of the hardest Killers takes seconds, so only `--all` tries them. */
export default function killerLogicSuite(flags: readonly string[]): Rows {
  return whereDataIsPresent(
    () => explained('killer', 98),
    () => explained('killer-books', 98),
    levelsByBook,
    ...(flags.includes('--all') ? [() => explained('killer-hardest')] : []),
  );
}
