import type { Grid } from '../../puzzle/grid.ts';
import type { Step } from '../../puzzle/step.ts';

/** Whether a step does something, places only true digits and removes only false ones. */
export const isSound = ({ placements, eliminations }: Step, solution: Grid): boolean =>
  placements.length + eliminations.length > 0 &&
  placements.every(({ cell, digit }) => solution[cell] === digit) &&
  eliminations.every(({ cell, digit }) => solution[cell] !== digit);
