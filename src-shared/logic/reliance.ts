import type { Candidate, Cell, Digit } from '../puzzle/cells.ts';
import type { House, Layout } from '../puzzle/layout.ts';
import type { Branch, Step, StrongLink } from '../puzzle/step.ts';

/** Whether a step would fail if a candidate that is gone were still there. */
export function reliesOn(
  { housesOf }: Layout,
  { evidence, placements }: Step,
  gone: Candidate,
): boolean {
  const inCells = (cells: readonly Cell[]): boolean => cells.includes(gone.cell);
  const inHouse = (house: House, digit: Digit): boolean =>
    digit === gone.digit && housesOf[gone.cell].includes(house);
  const narrows = (house: House | null | undefined, { cell, digit }: Candidate): boolean =>
    typeof house === 'number' ? inHouse(house, digit) : cell === gone.cell;
  const inLink = ({ house, to }: StrongLink): boolean =>
    narrows(house, { cell: to.cells[0], digit: to.digit });
  const inBranch = (branch: Branch): boolean =>
    branch.slice(1).some((fact) => {
      if (fact.sum) return inCells(fact.sum.cells);
      return fact.refutation ? inBranch(fact.refutation) : fact.holds && narrows(fact.house, fact);
    });

  switch (evidence.kind) {
    case 'last-place':
      return inHouse(evidence.house, placements[0].digit);
    case 'last-digit':
      return gone.cell === placements[0].cell;
    case 'intersection':
      return inHouse(evidence.base, evidence.digit);
    case 'naked-subset':
      return inCells(evidence.cells);
    case 'hidden-subset':
      return evidence.digits.some((digit) => inHouse(evidence.house, digit));
    case 'leftovers':
      return inCells(evidence.innies) || inCells(evidence.outies);
    case 'sum-rest':
      return false;
    case 'must-hold':
      return inCells(evidence.sum.cells);
    case 'combinations': {
      const { sum, locked, clashes = [] } = evidence;
      if (locked && inHouse(locked.house, locked.digit)) return true;
      return [sum, ...clashes].some(({ cells }) => inCells(cells));
    }
    case 'fish':
      return evidence.bases.some((base) => inHouse(base, evidence.digit));
    case 'chain':
    case 'colouring':
      return evidence.links.some(inLink);
    case 'wing':
      return inCells([evidence.pivot, ...evidence.pincers.map(({ cell }) => cell)]);
    case 'rectangle': {
      const { corners, subset, confined } = evidence;
      const confines = confined?.houses.some((house) => inHouse(house, confined.digit)) ?? false;
      return confines || inCells([...corners, ...(subset?.cells ?? [])]);
    }
    case 'bug':
      return true;
    case 'almost-locked':
      return evidence.sets.some(({ cells }) => inCells(cells));
    case 'sue-de-coq':
      return [evidence.crossing, evidence.line, evidence.box].some(({ cells }) => inCells(cells));
    case 'forcing': {
      const { branches, house } = evidence;
      return (branches.length > 1 && narrows(house, branches[0][0])) || branches.some(inBranch);
    }
  }
}
