import { engineFor, generatorFor } from '../../src-shared/engines.ts';
import { gridStringOf } from '../../src-shared/puzzle/grid.ts';
import { KINDS } from '../../src-shared/puzzle/kinds.ts';
import { LEVELS } from '../../src-shared/puzzle/levels.ts';
import { solutionsUnder } from '../../src-shared/testing/variant-checker.ts';
import type { Row } from '../report.ts';
import { allOf } from './rows.ts';

/** Two hundred of each level take minutes, so only `--all` makes that many. */
export default async function* killerGeneratorSuite(flags: readonly string[]): AsyncIterable<Row> {
  const count = flags.includes('--all') ? 200 : 20;
  const generator = await generatorFor(KINDS.killer);
  for (const level of LEVELS) {
    let sound = 0;
    for (let nth = 0; nth < count; nth++) {
      const { rules, givens, solution } = generator.generate({ level, seed: `conformance ${nth}` });
      const rated = (await engineFor(rules).loadLogic()).rate(givens);
      const isOfLevel = rated.level === level && rated.rating !== null;
      const solutions = solutionsUnder(rules, givens).map(gridStringOf).join();
      if (solutions === gridStringOf(solution) && isOfLevel) sound++;
    }
    yield allOf(`Generated ${level} Killers: unique, and finished at their level`, sound, count);
  }
}
