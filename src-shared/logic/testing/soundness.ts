import type { Grid } from '../../grid/grid.ts';
import type { Step } from '../step.ts';

/** Whether a step does something, places only true digits and removes only false ones. */
export const isSound = ({ placements, eliminations }: Step, solution: Grid): boolean =>
  placements.length + eliminations.length > 0 &&
  placements.every(({ cell, digit }) => solution[cell] === digit) &&
  eliminations.every(({ cell, digit }) => solution[cell] !== digit);
