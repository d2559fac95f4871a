import { engineFor, generatorFor } from '../../src-shared/engines.ts';
import { isSound } from '../../src-shared/logic/testing/soundness.ts';
import { candidateGridOf } from '../../src-shared/puzzle/candidate-grid.ts';
import { gridOf, gridStringOf, type Grid } from '../../src-shared/puzzle/grid.ts';
import { KIND_IDS, KINDS, levelsOf } from '../../src-shared/puzzle/kinds.ts';
import { layoutOf } from '../../src-shared/puzzle/layout.ts';
import type { Rules } from '../../src-shared/puzzle/rules.ts';
import { createRandom } from '../../src-shared/random.ts';
import { solutionsUnder } from '../../src-shared/testing/variant-checker.ts';
import { durationText } from '../../src-shared/text/wording.ts';
import { randomRegions } from '../../src-shared/variants/generator/regions.ts';
import { looksLike } from '../../src-shared/variants/looks-like.ts';
import {
  crowdedBox,
  partOfSolution,
  scatteredClues,
} from '../../src-shared/variants/testing/hostile-grids.ts';
import { millisecondsOf } from '../bench/statistics.ts';
import { linesOf } from '../reference-data.ts';
import type { Row, Rows } from '../report.ts';
import { allOf, noneOf, shareOf, whereDataIsPresent } from './rows.ts';

const GENERATED = 200;
const VERDICT_LIMIT_MS = 2000;

interface Published {
  readonly puzzle: string;
  readonly rules: Rules;
  readonly solution: string;
}

async function* published(file: string): AsyncIterable<Row> {
  const records = linesOf(`variants/${file}`).map((line) => JSON.parse(line) as Published);
  const count = { solved: 0, finished: 0, steps: 0, wrong: 0 };
  for (const { puzzle, rules, solution } of records) {
    const engine = engineFor(rules);
    const verdict = engine.verdictOf(gridOf(puzzle));
    if (verdict.status === 'unique' && gridStringOf(verdict.solution) === solution) count.solved++;
    const position = candidateGridOf(engine.layout, gridOf(puzzle), { unique: true });
    const { steps, solved } = (await engine.loadLogic()).explain(position);
    if (solved) count.finished++;
    count.steps += steps.length;
    count.wrong += steps.filter((step) => !isSound(step, gridOf(solution))).length;
  }
  yield allOf(`${file}: given their one solution`, count.solved, records.length);
  yield shareOf(`${file}: finished by logic`, count.finished, records.length, 'higher', 99);
  yield noneOf(`${file}: steps that are wrong`, count.wrong, count.steps);

  const xs = records.filter(({ rules }) => rules.size === 9 && rules.diagonals && !rules.regions);
  const improper = xs
    .map(({ puzzle }) => gridOf(puzzle))
    .filter((grid) => solutionsUnder({ size: 9 }, grid).length > 1);
  const recognised = improper.filter((grid) => looksLike(grid).includes('x')).length;
  if (xs.length > 0)
    yield allOf(`${file}: X recognised from its clues`, recognised, improper.length);
}

/** The levels take turns. Killers have a suite of their own. */
async function* generated(): AsyncIterable<Row> {
  for (const kind of KIND_IDS.filter((id) => id !== 'classic' && id !== 'killer')) {
    const generator = await generatorFor(KINDS[kind]);
    const levels = levelsOf(KINDS[kind]);
    let sound = 0;
    for (let nth = 0; nth < GENERATED; nth++) {
      const level = levels[nth % levels.length];
      const { rules, givens, solution } = generator.generate({ level, seed: `conformance ${nth}` });
      const logic = await engineFor(rules).loadLogic();
      const solutions = solutionsUnder(rules, givens).map(gridStringOf).join();
      if (solutions === gridStringOf(solution) && logic.levelOf(givens) === level) sound++;
    }
    yield allOf(`Generated ${kind}: unique, and of their level`, sound, GENERATED);
  }
}

function slowest(name: string, count: number, make: (nth: number) => [Rules, Grid]): Row {
  const times = Array.from({ length: count }, (_, nth) => {
    const [rules, grid] = make(nth);
    return millisecondsOf(() => engineFor(rules).verdictOf(grid));
  });
  const ms = Math.max(...times);
  return {
    name: `Slowest verdict: ${count} ${name}`,
    measured: durationText(ms),
    target: 'under 2 s',
    met: ms < VERDICT_LIMIT_MS,
  };
}

function* hostile(): Iterable<Row> {
  const random = createRandom('hostile');
  const scattered = (rules: Rules, clues: number): [Rules, Grid] => [
    rules,
    scatteredClues(layoutOf(rules), clues, random),
  ];
  const jigsaw = (size: number): Rules => ({
    size,
    regions: randomRegions(size, 3 * size, random),
  });
  const plain = KINDS['16x16'];
  yield slowest('16×16 with a crowded box', 8, (nth) => [plain, crowdedBox(5 + nth)]);
  yield slowest('16×16 of scattered clues', 600, (nth) => scattered(plain, nth % 120));
  yield slowest('sparse 16×16, half of them mistyped', 600, (nth) => [
    plain,
    partOfSolution(layoutOf(plain), 60 + (nth >> 3), nth % 2 === 0, random),
  ]);
  yield slowest('16×16 X of scattered clues', 100, (nth) =>
    scattered({ ...plain, diagonals: true }, nth),
  );
  yield slowest('sparse 9×9 jigsaws', 400, (nth) => scattered(jigsaw(9), nth % 16));
  yield slowest('sparse 12×12 jigsaws', 40, (nth) => scattered(jigsaw(12), nth));
}

export default function variantsSuite(): Rows {
  return whereDataIsPresent(
    () => published('sizes-and-x.jsonl'),
    () => published('jigsaw.jsonl'),
    generated,
    hostile,
  );
}
