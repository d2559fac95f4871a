import type { Cell } from '../../puzzle/cells.ts';
import type { House, Layout } from '../../puzzle/layout.ts';
import { housesFrom, touchingBoxes } from '../../puzzle/neighbours.ts';

/** Areas of more boxes than this add little: on a 9×9 they are what smaller ones leave over. */
const MOST_BOXES = 4;

/** A large jigsaw has more than the kernel has room for. */
const MOST_BOX_AREAS = 400;

/** A set of cells is 256 bits. */
const WORDS = 8;

/**
 * The houses, and then the areas that the rule of 45 is applied to: each house, each run of rows or
 * of columns, and boxes that touch. They are sets of cells, end to end.
 */
export function housesAndAreas(
  layout: Layout,
  houses: readonly (readonly Cell[])[],
): { sets: Int32Array; areaCount: number } {
  const { size } = layout;
  const boxAreas = touchingBoxes(layout, MOST_BOXES).slice(size, MOST_BOX_AREAS);
  const areaCount = houses.length + size * (size - 1) + boxAreas.length;
  const sets = new Int32Array((houses.length + areaCount) * WORDS);
  houses.forEach((cells, house) => {
    for (const cell of cells) sets[house * WORDS + (cell >> 5)] |= 1 << cell;
  });
  sets.copyWithin(houses.length * WORDS, 0, houses.length * WORDS);
  let at = 2 * houses.length * WORDS;
  const addArea = (members: readonly House[]): void => {
    for (const house of members) {
      for (let word = 0; word < WORDS; word++) sets[at + word] |= sets[house * WORDS + word];
    }
    at += WORDS;
  };
  for (let lines = 2; lines <= size; lines++) {
    for (let first = 0; first + lines <= size; first++) {
      addArea(housesFrom(first, lines));
      addArea(housesFrom(size + first, lines));
    }
  }
  boxAreas.forEach(addArea);
  return { sets, areaCount };
}
