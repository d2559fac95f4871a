import { bitOf, type Mask } from '../../puzzle/candidates.ts';
import type { Cell } from '../../puzzle/cells.ts';
import { recipeOf } from '../../puzzle/kinds.ts';
import type { House, Layout } from '../../puzzle/layout.ts';
import { removal, type Leftovers, type Step } from '../../puzzle/step.ts';
import { plusTenths } from '../scale.ts';
import type { SolvingState } from '../solving-state.ts';
import { perLayout } from '../tables.ts';

/** More cells than this on each side are too many to compare by eye. */
const MOST_LEFTOVERS = 5;

/** Neighbouring lines, against as many regions: those that lie in them most. */
function leftoversOf({ size, cells, houses, regionOf }: Layout, lines: House[]): Leftovers {
  const band = lines.flatMap((line) => houses[line]);
  const share = (region: House): number => band.filter((cell) => regionOf(cell) === region).length;
  const regions = Array.from({ length: size }, (_, index) => 2 * size + index)
    .map((region) => ({ region, inside: share(region) }))
    .sort((a, b) => b.inside - a.inside)
    .slice(0, lines.length)
    .map(({ region }) => region);
  const inRegions = (cell: Cell): boolean => regions.includes(regionOf(cell));
  return {
    kind: 'leftovers',
    lines,
    innies: band.filter((cell) => !inRegions(cell)),
    outies: cells.filter((cell) => inRegions(cell) && !band.includes(cell)),
  };
}

const allLeftoversOf = perLayout((layout): Leftovers[] => {
  const { size, rules } = layout;
  const all: Leftovers[] = [];
  if (!recipeOf(rules).jigsaw) return all;
  // One line against one region is pointing or claiming.
  for (let count = 2; count <= size - 2; count++) {
    for (let first = 0; first + count <= size; first++) {
      // The lines on the other side of a cut have the same leftovers, and are fewer.
      if (count > size / 2 && (first === 0 || first + count === size)) continue;
      for (const start of [first, size + first]) {
        all.push(
          leftoversOf(
            layout,
            Array.from({ length: count }, (_, nth) => start + nth),
          ),
        );
      }
    }
  }
  return all
    .filter(({ innies }) => innies.length > 0 && innies.length <= MOST_LEFTOVERS)
    .sort((a, b) => a.innies.length - b.innies.length);
});

function digitsPossibleIn({ grid, candidates }: SolvingState, cells: readonly Cell[]): Mask {
  let digits = 0;
  for (const cell of cells) digits |= grid[cell] ? bitOf(grid[cell]) : candidates[cell];
  return digits;
}

/** The innies and the outies hold the same digits, so what one side cannot hold, neither can. */
export function* lawOfLeftovers(state: SolvingState): Iterable<Step<Leftovers>> {
  for (const leftovers of allLeftoversOf(state.layout)) {
    const { innies, outies } = leftovers;
    const [inside, outside] = [digitsPossibleIn(state, innies), digitsPossibleIn(state, outies)];
    if (inside === outside) continue;
    const rating = plusTenths(3, innies.length);
    for (const eliminations of [
      state.candidatesIn(innies, ~outside),
      state.candidatesIn(outies, ~inside),
    ]) {
      if (eliminations.length > 0)
        yield removal('law-of-leftovers', rating, eliminations, leftovers);
    }
  }
}
