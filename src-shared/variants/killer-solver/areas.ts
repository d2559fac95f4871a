import type { Cell } from '../../puzzle/cells.ts';
import type { Layout } from '../../puzzle/layout.ts';
import { neighboursOf } from '../../puzzle/rules-problems.ts';

/** Areas of more boxes than this add little: on a 9×9 they are what smaller ones leave over. */
const MOST_BOXES = 4;
const MOST_BOX_AREAS = 400;

/** Sets of boxes or regions that touch each other, as a bit for each, the smallest first. */
function touchingBoxes({ size, houses, regionOf }: Layout): number[] {
  const touching = houses.slice(2 * size, 3 * size).map((cells) => {
    let boxes = 0;
    for (const cell of cells) {
      for (const next of neighboursOf(size, cell)) boxes |= 1 << (regionOf(next) - 2 * size);
    }
    return boxes;
  });
  const counts = new Map(touching.map((_, box) => [1 << box, 1]));
  for (const [boxes, count] of counts) {
    if (count === MOST_BOXES || counts.size > MOST_BOX_AREAS) break;
    for (let box = 0; box < size; box++) {
      if (touching[box] & boxes && !((boxes >> box) & 1)) counts.set(boxes | (1 << box), count + 1);
    }
  }
  return [...counts.keys()];
}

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
  const boxAreas = touchingBoxes(layout).slice(size);
  const areaCount = houses.length + size * (size - 1) + boxAreas.length;
  const sets = new Int32Array((houses.length + areaCount) * WORDS);
  houses.forEach((cells, house) => {
    for (const cell of cells) sets[house * WORDS + (cell >> 5)] |= 1 << cell;
  });
  sets.copyWithin(houses.length * WORDS, 0, houses.length * WORDS);
  let at = 2 * houses.length * WORDS;
  const addArea = (firstHouse: number, chosen: number): void => {
    for (let nth = 0; chosen >> nth; nth++) {
      if (!((chosen >> nth) & 1)) continue;
      for (let word = 0; word < WORDS; word++)
        sets[at + word] |= sets[(firstHouse + nth) * WORDS + word];
    }
    at += WORDS;
  };
  for (let lines = 2; lines <= size; lines++) {
    for (let first = 0; first + lines <= size; first++) {
      addArea(0, ((1 << lines) - 1) << first);
      addArea(size, ((1 << lines) - 1) << first);
    }
  }
  for (const boxes of boxAreas) addArea(2 * size, boxes);
  return { sets, areaCount };
}
