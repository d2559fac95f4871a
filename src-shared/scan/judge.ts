import { verdictOf } from '../classic/solver/verdict.ts';
import { symbolOf } from '../puzzle/cells.ts';
import { repeatedCells, type Grid } from '../puzzle/grid.ts';
import { boxShapeOf, layoutOf, type Layout } from '../puzzle/layout.ts';
import { cageProblems, rulesProblems } from '../puzzle/rules-problems.ts';
import { isClassic, type Rules } from '../puzzle/rules.ts';
import { killerSolverFor } from '../variants/killer-solver/solver.ts';
import { solverOf } from '../variants/solver/solver.ts';
import { range } from './statistics.ts';

/** Tries readings against the rules. Many are tried, so each gets only so much work. */
export interface Judge {
  /** Of as much of the rules as makes sense. */
  readonly layout: Layout;
  /** Undefined unless the clues are proved to have just one. */
  solutionOf(clues: Grid): Grid | undefined;
  isSolvable(clues: Grid): boolean;
}

/** In guesses. Published puzzles need a small part of these. */
const BUDGET = 2_000;
const KILLER_BUDGET = 60_000;

/** Rows in place of regions that could not be read say nothing that is not true. */
function withoutProblems(rules: Rules): Rules {
  const { size, regions, cages } = rules;
  const rows = range(size).map((row) => symbolOf(row + 1).repeat(size));
  const isSound = regions
    ? rulesProblems({ size, regions }).length === 0
    : boxShapeOf(size).height > 1;
  return {
    ...rules,
    regions: isSound ? regions : rows.join(''),
    cages: cages?.filter((cage) => cageProblems(size, [cage]).length === 0),
  };
}

export function judgeOf(rules: Rules): Judge {
  const isSound = rulesProblems(rules).length === 0;
  const layout = layoutOf(isSound ? rules : withoutProblems(rules));
  const solutions = (clues: Grid, limit: number): readonly Grid[] => {
    if (!isSound || repeatedCells(layout, clues).length > 0) return [];
    const found = rules.cages
      ? killerSolverFor(rules).solve(rules.cages, clues, limit, { budget: KILLER_BUDGET })
      : solverOf(layout).solve(clues, limit, { budget: BUDGET });
    return found ?? [];
  };
  return {
    layout,
    solutionOf(clues) {
      if (isClassic(rules)) {
        const verdict = verdictOf(clues);
        return verdict.status === 'unique' ? verdict.solution : undefined;
      }
      const found = solutions(clues, 2);
      return found.length === 1 ? found[0] : undefined;
    },
    isSolvable: (clues) => solutions(clues, 1).length > 0,
  };
}
