import type { GridString } from '../puzzle/grid.ts';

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
  expert: {
    givens: '1.45..8......8.1.48....9.....7..4....568.724....1..9.....2....36.9.3......1..56.8',
    solution: '164572839795386124823419756917624385356897241482153967578261493649738512231945678',
  },
  evil: {
    givens: '..1....8.9.3.....5.46.3..27....14....6.3.2.7....67....32..4.91.1.....2.6.9....7..',
    solution: '271465389983127465546938127735814692469352871812679534327546918158793246694281753',
  },
} as const satisfies Record<string, { givens: GridString; solution: GridString }>;

/** The hard sample with one clue mistyped, by the verdict that each slip earns. */
export const IMPROPER = {
  multiple: `.${SAMPLES.hard.givens.slice(1)}`,
  unsolvable: '4.273.....8...6...79..41...5....2..4.2.....8.1..8....3...59..71...4...3.....835.6',
  conflict: `2${SAMPLES.hard.givens.slice(1)}`,
} as const satisfies Record<string, GridString>;

/** From the digits alone the next step is an ALS-XZ. After the strikes, r1c3 is a hidden single 4. */
export const STRUCK_GAME = {
  givens: '.......1.5....6.4..617.3.......3.2.7437...1988.2.9.......9.286..2.3....5.1.......',
  digits: '.....9.165...16.4..6174358.196438257437..5198852197634...9.2861.2.3.1475.1...4923',
  strikes: [
    { cell: 1, digit: 4 },
    { cell: 56, digit: 4 },
    { cell: 2, digit: 8 },
    { cell: 11, digit: 8 },
    { cell: 76, digit: 8 },
  ],
} as const;
