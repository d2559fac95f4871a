import type { Fix, Typos } from '../../puzzle/fix.ts';
import { gridStringOf, type Grid } from '../../puzzle/grid.ts';
import type { Layout } from '../../puzzle/layout.ts';
import type { Rules } from '../../puzzle/rules.ts';
import { killerSolverFor } from '../killer-solver/solver.ts';
import { findTypos as findClueTypos } from '../typos.ts';
import { oddsOfPuzzle, oddsOfSlip } from './odds.ts';
import { repaired, repairsOf, type Repair } from './repairs.ts';

/** For each repair. Most are settled at once, and a hard one must not starve them. */
const GUESSES_BY_ROUND = [30, 1000, 20_000];
/** For all of them, where a guess counts as many times as there are cells. */
const BUDGET = 8_000_000;
/** Setting a search up costs about as much as so many guesses. */
const SETTING_UP = 15;

/** The odds of a slip in a clue, on the scale of odds.ts. Most Killers have no clues to miss. */
const CLUE_ODDS = { withClues: 0.5, withNone: 0.001 };

interface Ranked {
  readonly fix: Fix;
  readonly odds: number;
}

function fixOf(rules: Rules, grid: Grid, { slip, meant }: Repair): Fix {
  const compare = slip.kind === 'wrong-cage' ? [slip.cell] : meant.flatMap(({ cells }) => cells);
  return { ...slip, rules, puzzle: gridStringOf(grid), compare, retype: [] };
}

function* cageFixes(rules: Rules, grid: Grid): Iterable<Ranked> {
  const { size, cages = [] } = rules;
  const solver = killerSolverFor(rules);
  let left = BUDGET / grid.length;
  let open = repairsOf({ size, cages })
    .map((repair) => ({ repair, odds: oddsOfSlip(size, repair) }))
    .sort((a, b) => b.odds - a.odds);
  for (const budget of GUESSES_BY_ROUND) {
    const unsettled: typeof open = [];
    for (const { repair, odds } of open) {
      if (left <= 0) return;
      const meant = repaired(cages, repair);
      const before = solver.work;
      const solutions = solver.solve(meant, grid, 2, { budget });
      const guesses = solver.work - before - 1;
      left -= guesses + SETTING_UP;
      if (!solutions) unsettled.push({ repair, odds });
      if (solutions?.length !== 1) continue;
      const fix = fixOf({ ...rules, cages: meant }, grid, repair);
      yield { fix, odds: odds * oddsOfPuzzle(size, meant, guesses) };
    }
    open = unsettled;
  }
}

/**
 * The slips in cages or clues that may have spoilt a Killer. A proper one has none. No cages may
 * overlap, but one may have an impossible sum.
 */
export function findTypos(layout: Layout, grid: Grid): Typos {
  const { rules } = layout;
  const { size, cages = [] } = rules;
  const solutions = killerSolverFor(rules).solve(cages, grid, 2, {
    budget: Math.max(...GUESSES_BY_ROUND),
  });
  if (solutions?.length === 1) return { fixes: [], implicated: [] };
  const { fixes, implicated } = findClueTypos(layout, grid);
  const clueOdds =
    (grid.some(Boolean) ? CLUE_ODDS.withClues : CLUE_ODDS.withNone) * oddsOfPuzzle(size, cages, 0);
  const ranked = [
    ...fixes.map((fix, rank) => ({ fix, odds: clueOdds / (1 + rank) })),
    ...cageFixes(rules, grid),
  ];
  return { fixes: ranked.sort((a, b) => b.odds - a.odds).map(({ fix }) => fix), implicated };
}
