import type { CandidateGrid } from '../../puzzle/candidate-grid.ts';
import { digitsOf } from '../../puzzle/candidates.ts';
import type { Candidate, Cell } from '../../puzzle/cells.ts';
import type { Layout } from '../../puzzle/layout.ts';
import type { Fact, Step } from '../../puzzle/step.ts';
import type { KnownSum, SumEvidence } from '../../puzzle/sum-evidence.ts';

// Checks reasoning from sums by the rules alone, with plain algebra and by trying every filling.

/** How often each blank is counted, and what they then come to. */
interface Equation {
  readonly counts: number[];
  readonly total: number;
}

type Term = readonly [cells: readonly Cell[], total: number, sign: number];

function equationOf({ grid }: CandidateGrid, terms: readonly Term[]): Equation {
  const counts = [...grid].map(() => 0);
  let total = 0;
  for (const [cells, sum, sign] of terms) {
    total += sign * sum;
    for (const cell of cells) {
      if (grid[cell]) total -= sign * grid[cell];
      else counts[cell] += sign;
    }
  }
  return { counts, total };
}

/** Whether the houses and cages that a sum names do give it. */
export function isDerived(layout: Layout, position: CandidateGrid, sum: KnownSum): boolean {
  const { size, houses } = layout;
  const { cells, subtracted, total, cage, rule } = sum;
  const ofRule = (sign: number): Term[] => [
    ...(rule?.houses ?? []).map((house): Term => [houses[house], (size * size + size) / 2, sign]),
    ...(rule?.cages ?? []).map((one): Term => [one.cells, one.sum, -sign]),
  ];
  const ofCage: Term[] = cage ? [[cage.cells, cage.sum, 1]] : [];
  const added = cells.length - subtracted;
  const claimed = equationOf(position, [
    [cells.slice(0, added), total, 1],
    [cells.slice(added), 0, -1],
  ]);
  return [ofRule(1), ofRule(-1), [...ofCage, ...ofRule(-1)]]
    .map((terms) => equationOf(position, terms))
    .some(
      (given) => given.total === claimed.total && String(given.counts) === String(claimed.counts),
    );
}

/** Every way to make a sum from the candidates that agrees with these facts. */
export function fillingsOf(
  { sees }: Layout,
  { candidates }: CandidateGrid,
  { cells, subtracted, total }: KnownSum,
  known: readonly Fact[] = [],
): Candidate[][] {
  let fillings: Candidate[][] = [[]];
  for (const cell of cells) {
    const digits = digitsOf(candidates[cell]).filter((digit) =>
      known.every((fact) => fact.cell !== cell || fact.holds === (fact.digit === digit)),
    );
    fillings = fillings.flatMap((filling) =>
      digits
        .filter((digit) => !filling.some((one) => one.digit === digit && sees(one.cell, cell)))
        .map((digit) => [...filling, { cell, digit }]),
    );
  }
  const signOf = (at: number): number => (at < cells.length - subtracted ? 1 : -1);
  return fillings.filter(
    (filling) => filling.reduce((sum, { digit }, at) => sum + signOf(at) * digit, 0) === total,
  );
}

export function sumProves(
  layout: Layout,
  position: CandidateGrid,
  step: Step,
  evidence: SumEvidence,
): boolean {
  const { locked, clashes = [] } = evidence.kind === 'combinations' ? evidence : {};
  const rulesOut = (filling: Candidate[], { cell, digit }: Candidate): boolean =>
    filling.some((one) =>
      one.cell === cell ? one.digit !== digit : one.digit === digit && layout.sees(one.cell, cell),
    );
  const leavesAPlace = (filling: Candidate[]): boolean =>
    !locked ||
    layout.houses[locked.house].some(
      (cell) =>
        digitsOf(position.candidates[cell]).includes(locked.digit) &&
        !rulesOut(filling, { cell, digit: locked.digit }),
    );
  const choicesOfNeighbours = clashes.map(({ cells, cage }) => {
    if (!cage)
      return digitsOf(position.candidates[cells[0]]).map((digit) => [{ cell: cells[0], digit }]);
    const total = cage.cells.reduce((rest, cell) => rest - position.grid[cell], cage.sum);
    return fillingsOf(layout, position, { cells, total, subtracted: 0, distinct: true });
  });
  const leavesAChoice = (filling: Candidate[]): boolean =>
    choicesOfNeighbours.every((choices) =>
      choices.some((choice) => !choice.some((one) => rulesOut(filling, one))),
    );
  return (
    isDerived(layout, position, evidence.sum) &&
    fillingsOf(layout, position, evidence.sum)
      .filter((filling) => leavesAPlace(filling) && leavesAChoice(filling))
      .every(
        (filling) =>
          step.eliminations.every((gone) => rulesOut(filling, gone)) &&
          step.placements.every((placed) => !rulesOut(filling, placed)),
      )
  );
}
