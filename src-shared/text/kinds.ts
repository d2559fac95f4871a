import { sumRange } from '../puzzle/cages.ts';
import type { Recipe } from '../puzzle/kinds.ts';
import type { CageProblem, RulesProblem } from '../puzzle/rules-problems.ts';
import { message, type Message } from './message.ts';

/** `Classic`, `Jigsaw`, `6×6`, or for a mix the like of `6×6 Jigsaw X`. */
export function kindName({ size, killer, jigsaw, diagonals, windows }: Recipe): Message {
  const parts = [jigsaw && 'jigsaw', diagonals && 'x', windows && 'windoku'].filter(Boolean);
  if (parts.length === 0 && !killer)
    return size === 9 ? message('kind.classic') : message('kind.size', { size });
  const houses = parts.length > 0 && message('kind.rules', { rules: parts.join('_') });
  const rules = !houses
    ? message('kind.killer')
    : killer
      ? message('kind.killerAndRules', { rules: houses })
      : houses;
  return size === 9 ? rules : message('kind.sizeAndRules', { size, rules });
}

function cageProblemMessage(problem: CageProblem): Message {
  const { size, cells } = problem;
  const first = cells.reduce((a, b) => Math.min(a, b), Infinity);
  const place = { row: Math.floor(first / size) + 1, column: (first % size) + 1 };
  const count = cells.length;
  switch (problem.kind) {
    case 'cage-empty':
      return message('kind.cageEmpty');
    case 'cage-outside':
      return message('kind.cageOutside');
    case 'cage-overlap':
      return message('kind.cageOverlap', place);
    case 'cage-too-large':
      return message('kind.cageTooLarge', { ...place, count, size });
    case 'cage-sum': {
      const { sum } = problem;
      const { least, most } = sumRange(size, count);
      return least === most
        ? message('kind.wholeCageSum', { ...place, sum, total: least })
        : message('kind.cageSum', { ...place, count, sum, least, most });
    }
  }
}

export function rulesProblemMessage(problem: RulesProblem): Message {
  switch (problem.kind) {
    case 'size':
      return message('kind.badSize', { size: problem.size });
    case 'no-boxes':
      return message('kind.noBoxes', { size: problem.size });
    case 'no-windows':
      return message('kind.noWindows', { size: problem.size });
    case 'map-length': {
      const { size, length } = problem;
      return message('kind.mapLength', { size, length, cells: size * size });
    }
    case 'no-region':
      return message('kind.noRegion', { count: problem.cells.length });
    case 'region-size': {
      const { region, cells, size } = problem;
      return message('kind.regionSize', { region, count: cells.length, size });
    }
    case 'region-pieces':
      return message('kind.regionPieces', { region: problem.region, pieces: problem.pieces });
    default:
      return cageProblemMessage(problem);
  }
}
