import type { Recipe } from '../puzzle/kinds.ts';
import type { RulesProblem } from '../puzzle/rules-problems.ts';
import { message, type Message } from './message.ts';

/** `Classic`, `Jigsaw`, `6×6`, or for a mix the like of `6×6 Jigsaw X`. */
export function kindName({ size, jigsaw, diagonals, windows }: Recipe): Message {
  const parts = [jigsaw && 'jigsaw', diagonals && 'x', windows && 'windoku'].filter(Boolean);
  if (parts.length === 0)
    return size === 9 ? message('kind.classic') : message('kind.size', { size });
  const rules = message('kind.rules', { rules: parts.join('_') });
  return size === 9 ? rules : message('kind.sizeAndRules', { size, rules });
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
  }
}
