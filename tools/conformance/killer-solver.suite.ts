import { engineFor } from '../../src-shared/engines.ts';
import { readPuzzles } from '../../src-shared/formats/read.ts';
import { gridStringOf, type Grid } from '../../src-shared/puzzle/grid.ts';
import { layoutOf } from '../../src-shared/puzzle/layout.ts';
import { rulesKey, type Rules } from '../../src-shared/puzzle/rules.ts';
import { createRandom, pick } from '../../src-shared/random.ts';
import { durationText } from '../../src-shared/text/wording.ts';
import { findTypos } from '../../src-shared/variants/killer-slips/find.ts';
import { killerSolverFor } from '../../src-shared/variants/killer-solver/solver.ts';
import { CAGE_SLIPS, planted } from '../../src-shared/variants/testing/cage-slips.ts';
import { randomCages } from '../../src-shared/variants/testing/random-cages.ts';
import { millisecondsOf } from '../bench/statistics.ts';
import { killersIn } from '../variant-records.ts';
import { linesOf } from '../reference-data.ts';
import type { Row, Rows } from '../report.ts';
import { allOf, shareOf, whereDataIsPresent } from './rows.ts';

const SLIPS = 100;
const LOOSE = 600;
const VERDICT_LIMIT_MS = 2000;

function solutionOf(rules: Rules, givens: Grid): string | undefined {
  const verdict = engineFor(rules).verdictOf(givens);
  return verdict.status === 'unique' ? gridStringOf(verdict.solution) : undefined;
}

function* published(name: string): Iterable<Row> {
  const killers = killersIn(name);
  const solved = killers.filter(
    ({ rules, givens, solution }) => solutionOf(rules, givens) === solution,
  );
  yield allOf(`${name}.jsonl: given their one solution`, solved.length, killers.length);
}

async function* solo(): AsyncIterable<Row> {
  const count = { solved: 0, killers: 0 };
  for (const line of linesOf('variants/solo.tsv')) {
    const [recipe, id, solution] = line.split('\t');
    if (!/^[^#]*k/.test(recipe)) continue;
    count.killers++;
    const [read] = await readPuzzles(id);
    if (read.kind === 'puzzle' && read.rules && solutionOf(read.rules, read.givens) === solution)
      count.solved++;
  }
  yield allOf('solo.tsv: Killers given their one solution', count.solved, count.killers);
}

/** Slips that make another proper puzzle cannot be noticed, and are drawn again. */
function* slips(name: string): Iterable<Row> {
  const killers = killersIn(name).filter(({ rules }) => rules.size === 9);
  for (const [kind, plant] of Object.entries(CAGE_SLIPS)) {
    const random = createRandom(`${name} ${kind}`);
    const ranks: number[] = [];
    while (ranks.length < SLIPS) {
      const { rules, givens } = pick(killers, random);
      const cages = planted(plant, rules.size, rules.cages, random);
      if (killerSolverFor(rules).solve(cages, givens, 2)?.length === 1) continue;
      const { fixes } = findTypos(layoutOf({ ...rules, cages }), givens);
      ranks.push(
        fixes.findIndex((fix) => 'rules' in fix && rulesKey(fix.rules) === rulesKey(rules)),
      );
    }
    const within = (places: number): number =>
      ranks.filter((rank) => rank >= 0 && rank < places).length;
    yield shareOf(`${name}.jsonl, ${kind}: named first`, within(1), SLIPS, 'higher');
    yield shareOf(`${name}.jsonl, ${kind}: among the first four`, within(4), SLIPS, 'higher');
  }
}

/** Large cages with gaps between them; in every other grid, some sums are off. */
function* loose(): Iterable<Row> {
  const random = createRandom('loose');
  const times = Array.from({ length: LOOSE }, (_, nth) => {
    const cages = randomCages({ size: 9 }, 5 + (nth % 5), random)
      .cages.filter(({ cells }) => cells.length > 1 && random.below(LOOSE) < LOOSE / 3 + nth)
      .map((cage) => {
        const towardsMiddle = Math.sign(5 * cage.cells.length - cage.sum);
        return { ...cage, sum: cage.sum + (nth % 2 && random.below(3) === 0 ? towardsMiddle : 0) };
      });
    return millisecondsOf(() => engineFor({ size: 9, cages }).verdictOf(new Uint8Array(81)));
  });
  const ms = Math.max(...times);
  yield {
    name: `Slowest verdict: ${LOOSE} loose 9×9 Killers, half of them mistyped`,
    measured: durationText(ms),
    target: 'under 2 s',
    met: ms < VERDICT_LIMIT_MS,
  };
}

export default function killerSolverSuite(): Rows {
  return whereDataIsPresent(
    ...['killer', 'killer-books', 'killer-hardest'].map((name) => () => published(name)),
    solo,
    ...['killer', 'killer-books'].map((name) => () => slips(name)),
    loose,
  );
}
