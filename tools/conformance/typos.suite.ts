import { findTypos } from '../../src-shared/classic/solver/typos/find.ts';
import { isProper } from '../../src-shared/classic/solver/typos/repair.ts';
import {
  PLANT_KINDS,
  PLANTS,
  restores,
  type PlantKind,
} from '../../src-shared/classic/testing/plant-typos.ts';
import type { Grid } from '../../src-shared/puzzle/grid.ts';
import { createRandom, pick } from '../../src-shared/random.ts';
import type { Row, Rows } from '../report.ts';
import {
  easyOrMinimal,
  generated,
  hardMinimal,
  newspapers,
  paddedAtRandom,
  rated,
} from '../typos/puzzles.ts';
import { shareOf, whereDataIsPresent } from './rows.ts';

/** As many fixes as the window shows at first. */
const SHOWN = 4;
const PLANTED = { withTarget: 300, other: 100 };

const TARGETS: Partial<Record<PlantKind, number>> = {
  'wrong digit': 85,
  swap: 85,
  'missed clue': 90,
  'skipped cell': 95,
};

const SETS: Record<string, () => Grid[]> = {
  'Newspaper photos': newspapers,
  'Sudoku Exchange, symmetric': () => rated('measure'),
  'No symmetry, 38 clues or minimal': () => easyOrMinimal('measure', PLANTED.withTarget),
  'No symmetry, 23 to 38 clues': () => paddedAtRandom('measure', PLANTED.withTarget),
  'No symmetry, Nonet’s levels': () => generated('measure', PLANTED.withTarget, 'none'),
  'No symmetry, top-1465': () => hardMinimal('measure'),
};

function* rankRows(set: string, puzzles: readonly Grid[]): Iterable<Row> {
  const all: number[] = [];
  for (const kind of PLANT_KINDS) {
    const random = createRandom(`${set} ${kind}`);
    const target = TARGETS[kind];
    const ranks = Array.from({ length: target ? PLANTED.withTarget : PLANTED.other }, () => {
      const givens = pick(puzzles, random);
      return { givens, typed: PLANTS[kind](givens, random) };
    })
      // A slip that makes another proper puzzle cannot be noticed.
      .filter(({ typed }) => !isProper(typed))
      .map(({ givens, typed }) => findTypos(typed).fixes.findIndex((fix) => restores(fix, givens)));
    all.push(...ranks);
    const shown = ranks.filter((rank) => rank >= 0 && rank < SHOWN).length;
    yield shareOf(`${set}: ${kind}, first four`, shown, ranks.length, 'higher', target);
  }
  const count = (suits: (rank: number) => boolean): number => all.filter(suits).length;
  yield shareOf(
    `${set}: any slip, first`,
    count((rank) => rank === 0),
    all.length,
    'higher',
  );
  yield shareOf(
    `${set}: any slip, listed`,
    count((rank) => rank >= 0),
    all.length,
    'higher',
  );
}

export default (): Rows =>
  whereDataIsPresent(
    ...Object.entries(SETS).map(
      ([set, puzzles]) =>
        () =>
          rankRows(set, puzzles()),
    ),
  );
