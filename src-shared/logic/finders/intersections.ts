import { lowestDigit } from '../../puzzle/candidates.ts';
import type { Cell } from '../../puzzle/cells.ts';
import type { House } from '../../puzzle/layout.ts';
import { removal, type Intersection, type Step } from '../../puzzle/step.ts';
import type { Slots } from '../bits.ts';
import { crossingsOf } from '../crossings.ts';
import type { SolvingState } from '../solving-state.ts';
import { perLayout, tablesOf } from '../tables.ts';

/** Two houses that cross, taken one way round. */
interface Overlap {
  readonly base: House;
  readonly cover: House;
  readonly cells: readonly Cell[];
  /** The slots of each house that lie outside the other. */
  readonly restOfBase: Slots;
  readonly restOfCover: Slots;
}

const overlapsByTechnique = perLayout((layout) => {
  const tables = tablesOf(layout);
  const overlap = (base: House, cover: House, cells: readonly Cell[]): Overlap => ({
    base,
    cover,
    cells,
    restOfBase: ~tables.slotsOf(base, cells),
    restOfCover: ~tables.slotsOf(cover, cells),
  });
  const all = crossingsOf(layout).flatMap(({ line, box, cells }) => [
    overlap(box, line, cells),
    overlap(line, box, cells),
  ]);
  return {
    pointing: all.filter(({ base }) => !tables.isLine[base]),
    claiming: all.filter(({ base }) => tables.isLine[base]),
  };
});

/** Pointing: a box's places for a digit all lie in one other house. Claiming: a line's do. */
export function intersections(
  state: SolvingState,
  technique: 'pointing' | 'claiming',
): Step<Intersection>[] {
  const { candidates, layout, tables } = state;
  const steps: Step<Intersection>[] = [];
  for (const { base, cover, cells, restOfBase, restOfCover } of overlapsByTechnique(layout)[
    technique
  ]) {
    let once = 0;
    let twice = 0;
    for (let index = 0; index < cells.length; index++) {
      twice |= once & candidates[cells[index]];
      once |= candidates[cells[index]];
    }
    for (let rest = twice; rest; rest &= rest - 1) {
      const digit = lowestDigit(rest);
      const places = state.places(base, digit);
      const others = state.places(cover, digit) & restOfCover;
      if (places & restOfBase || !others) continue;
      const eliminations = tables.cellsAt(cover, others).map((cell) => ({ cell, digit }));
      steps.push(
        removal(technique, technique === 'pointing' ? 2.6 : 2.8, eliminations, {
          kind: 'intersection',
          digit,
          base,
          cover,
          cells: tables.cellsAt(base, places),
        }),
      );
    }
  }
  return steps;
}
