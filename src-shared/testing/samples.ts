import type { Line } from '../grid/grid.ts';

/** Proper puzzles from Nonet's own generator, by level. */
export const SAMPLES = {
  easy: {
    givens: '5374.18......83..51..7.9..395.8...47..1...2..26...5.818..1.7..66..59......56.4978',
    solution: '537461892496283715128759463953812647781346259264975381849137526672598134315624978',
  },
  medium: {
    givens: '18..6.....72..4.56....32..1...82..7.7..3.9..8.2..56...4..29....61.4..82.....1..94',
    solution: '183567942972184356546932781394821675765349218821756439458293167619475823237618594',
  },
  hard: {
    givens: '4.273.....8...5...79..41...5....2..4.2.....8.1..8....3...59..71...4...3.....835.6',
    solution: '412738659683925417795641328568372194329164785147859263234596871856417932971283546',
  },
} as const satisfies Record<string, { givens: Line; solution: Line }>;

/** The hard sample with one clue mistyped, by the verdict that each slip earns. */
export const IMPROPER = {
  multiple: `.${SAMPLES.hard.givens.slice(1)}`,
  unsolvable: '4.273.....8...6...79..41...5....2..4.2.....8.1..8....3...59..71...4...3.....835.6',
  conflict: `2${SAMPLES.hard.givens.slice(1)}`,
} as const satisfies Record<string, Line>;
