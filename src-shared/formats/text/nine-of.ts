const ADJACENT = [0, 1, 2, 3, 4, 5, 6, 7, 8];

/** Where a grid's nine lines can stand: side by side, in bands, or each on its own. */
const SPACINGS = [
  ADJACENT,
  ADJACENT.map((line) => line + Math.floor(line / 3)),
  ADJACENT.map((line) => line * 2),
];
const WIDEST_MARGIN = 3;

/**
 * An empty line of a spreadsheet, or a line of nine dashes, may be part of a grid or lie around it.
 * Given which lines are `optional`, lists each regular way to pick whole grids that leaves out no
 * other line. More than one means that the text can be read in two ways.
 */
export function waysToPickNines(optional: readonly boolean[]): number[][] {
  const all = optional.map((_, at) => at);
  if (all.length === 9) return [all];
  const needed = all.filter((at) => !optional[at]);
  if (needed.length === 9) return [needed];
  if (needed.length === 0) return [];

  const [first, last] = [needed[0], needed[needed.length - 1]];
  const ways = new Map<string, number[]>();
  for (const spacing of SPACINGS) {
    for (let start = Math.max(0, first - spacing[8]); start <= first; start++) {
      for (let margin = 0; margin <= WIDEST_MARGIN; margin++) {
        const picks: number[] = [];
        for (let top = start; top <= last; top += spacing[8] + 1 + margin) {
          picks.push(...spacing.map((offset) => top + offset));
        }
        const fits = picks[picks.length - 1] < all.length;
        if (fits && picks.filter((at) => !optional[at]).length === needed.length) {
          ways.set(picks.join(), picks);
        }
      }
    }
  }
  const fewest = Math.min(...[...ways.values()].map((picks) => picks.length));
  const best = [...ways.values()].filter((picks) => picks.length === fewest);
  // A sheet is saved from its first row to its last, so grids that fill it are the natural reading.
  const filling = best.filter((picks) => picks[0] === 0 && picks.at(-1) === all.length - 1);
  return fewest > 9 && filling.length === 1 ? filling : best;
}
