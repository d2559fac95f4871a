import { engineFor, generatorFor } from '../../src-shared/engines.ts';
import { isSound } from '../../src-shared/logic/testing/soundness.ts';
import { candidateGridOf } from '../../src-shared/puzzle/candidate-grid.ts';
import { gridOf, gridStringOf } from '../../src-shared/puzzle/grid.ts';
import { KINDS } from '../../src-shared/puzzle/kinds.ts';
import { LEVELS } from '../../src-shared/puzzle/levels.ts';
import { solutionsUnder } from '../../src-shared/testing/variant-checker.ts';
import { killersIn } from '../killer-records.ts';
import type { Row, Rows } from '../report.ts';
import { allOf, noneOf, shareOf, whereDataIsPresent } from './rows.ts';

const GENERATED = 200;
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

async function* generated(): AsyncIterable<Row> {
  const generator = await generatorFor(KINDS.killer);
  for (const level of LEVELS) {
    let sound = 0;
    for (let nth = 0; nth < GENERATED; nth++) {
      const { rules, givens, solution } = generator.generate({ level, seed: `conformance ${nth}` });
      const rated = (await engineFor(rules).loadLogic()).rate(givens);
      const isOfLevel = rated.level === level && rated.rating !== null;
      const solutions = solutionsUnder(rules, givens).map(gridStringOf).join();
      if (solutions === gridStringOf(solution) && isOfLevel) sound++;
    }
    yield allOf(`Generated ${level} Killers: unique, and finished at their level`, sound, GENERATED);
  }
}

/** Each of the hardest Killers takes seconds, so only `--all` tries them. */
export default function killerLogicSuite(flags: readonly string[]): Rows {
  return whereDataIsPresent(
    () => explained('killer', 98),
    () => explained('killer-books', 98),
    levelsByBook,
    ...(flags.includes('--all') ? [() => explained('killer-hardest')] : []),
    generated,
  );
}
