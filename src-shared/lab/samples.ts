import type { GridString } from '../puzzle/grid.ts';
import type { AlgorithmId } from './ids.ts';

/** A puzzle made to show one thing. Each lesson holds in reading order, and has a test. */
export interface Sample {
  readonly name: string;
  readonly puzzle: GridString;
  /** The algorithm to watch it with. */
  readonly algorithm: AlgorithmId;
  readonly lesson: string;
}

const TRAP = '..............87.56..................9....17.7.3..6.98..41...3....2835...2..479.6';

export const SAMPLES = {
  firstSteps: {
    name: 'First steps',
    puzzle: '..2.89..6597.3...26..25..97.143....8..6...4..2....896.82..93..57...6.3144..51.2..',
    algorithm: 'backtracking',
    lesson: 'Short enough to follow every guess, and every change of mind.',
  },
  sureThings: {
    name: 'Sure things first',
    puzzle: '3192.8....5....18.4.8...3.6.8.657.....4...8.....843.1.6.5...9.2.47....3....7.5468',
    algorithm: 'improved',
    lesson: 'Filling the forced cells first cuts 527 nodes to 71.',
  },
  lookAhead: {
    name: 'Look before you leap',
    puzzle: '..5...84.3......19..2.39.7....94...7.1..8..5.4...67....7.52.9..23......5.91...4..',
    algorithm: 'forward-checking',
    lesson: 'Seeing dead ends coming cuts 2,013 nodes to 76.',
  },
  chooseWell: {
    name: 'Choose well',
    puzzle: '5.61..4....28..9......7....65.24...9....1....1...65.84....8......5..76....8..93.5',
    algorithm: 'heuristics',
    lesson: 'Taking the tightest cell first cuts 16,958 nodes to 76.',
  },
  noGuessing: {
    name: 'No guessing needed',
    puzzle: '.......2.51..7.8....84.67...26.3...7.........1...9.65...57.89....1.6..83.6.......',
    algorithm: 'humanised',
    lesson: 'Singles finish it, where backtracking takes back 95,355 digits.',
  },
  mustGuess: {
    name: 'Even the best must guess',
    puzzle: '...2..389...5.......23.856.2..8..7....3.5.1....7..3..8.317.26.......5...645..9...',
    algorithm: 'dancing-links',
    lesson: 'The singles run out, so even dancing links has to take digits back.',
  },
  shaken: {
    name: 'Shaken into place',
    puzzle: '.62.4731858...39....3981.26....7..693..892..449..1....12.4596....47...9163912.47.',
    algorithm: 'annealing',
    lesson: 'No reasoning at all: random swaps wear the repeats away.',
  },
  trap: {
    name: 'Built against backtracking',
    puzzle: TRAP,
    algorithm: 'backtracking',
    lesson: 'The top row is empty, and its answer is 987654321: the last one tried.',
  },
  trapTurned: {
    name: 'The same, upside down',
    puzzle: [...TRAP].reverse().join(''),
    algorithm: 'backtracking',
    lesson: 'Turned round, the puzzle built against backtracking takes 320 nodes.',
  },
  noSolution: {
    name: 'No solution',
    puzzle: '3....97....6.3.8.2.7.8..6.5.3..75....67...52....62..4.9.4..7.6.6.3.9.4....81....3',
    algorithm: 'backtracking',
    lesson: 'No clue repeats, yet nothing works. All but annealing can prove it.',
  },
} as const satisfies Record<string, Sample>;
