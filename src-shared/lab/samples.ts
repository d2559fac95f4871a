import type { GridString } from '../puzzle/grid.ts';
import { message, type Message } from '../text/message.ts';
import type { AlgorithmId } from './ids.ts';

/** A puzzle made to show one thing. Each lesson holds in reading order, and has a test. */
export interface Sample {
  readonly name: Message;
  readonly puzzle: GridString;
  /** The algorithm to watch it with. */
  readonly algorithm: AlgorithmId;
  readonly lesson: Message;
}

const TRAP = '..............87.56..................9....17.7.3..6.98..41...3....2835...2..479.6';

export const SAMPLES = {
  firstSteps: {
    name: message('sample.firstSteps'),
    puzzle: '..2.89..6597.3...26..25..97.143....8..6...4..2....896.82..93..57...6.3144..51.2..',
    algorithm: 'backtracking',
    lesson: message('sample.firstSteps.lesson'),
  },
  sureThings: {
    name: message('sample.sureThings'),
    puzzle: '3192.8....5....18.4.8...3.6.8.657.....4...8.....843.1.6.5...9.2.47....3....7.5468',
    algorithm: 'improved',
    lesson: message('sample.sureThings.lesson'),
  },
  lookAhead: {
    name: message('sample.lookAhead'),
    puzzle: '..5...84.3......19..2.39.7....94...7.1..8..5.4...67....7.52.9..23......5.91...4..',
    algorithm: 'forward-checking',
    lesson: message('sample.lookAhead.lesson'),
  },
  chooseWell: {
    name: message('sample.chooseWell'),
    puzzle: '5.61..4....28..9......7....65.24...9....1....1...65.84....8......5..76....8..93.5',
    algorithm: 'heuristics',
    lesson: message('sample.chooseWell.lesson'),
  },
  noGuessing: {
    name: message('sample.noGuessing'),
    puzzle: '.......2.51..7.8....84.67...26.3...7.........1...9.65...57.89....1.6..83.6.......',
    algorithm: 'humanised',
    lesson: message('sample.noGuessing.lesson'),
  },
  mustGuess: {
    name: message('sample.mustGuess'),
    puzzle: '...2..389...5.......23.856.2..8..7....3.5.1....7..3..8.317.26.......5...645..9...',
    algorithm: 'dancing-links',
    lesson: message('sample.mustGuess.lesson'),
  },
  shaken: {
    name: message('sample.shaken'),
    puzzle: '.62.4731858...39....3981.26....7..693..892..449..1....12.4596....47...9163912.47.',
    algorithm: 'annealing',
    lesson: message('sample.shaken.lesson'),
  },
  trap: {
    name: message('sample.trap'),
    puzzle: TRAP,
    algorithm: 'backtracking',
    lesson: message('sample.trap.lesson'),
  },
  trapTurned: {
    name: message('sample.trapTurned'),
    puzzle: [...TRAP].reverse().join(''),
    algorithm: 'backtracking',
    lesson: message('sample.trapTurned.lesson'),
  },
  noSolution: {
    name: message('sample.noSolution'),
    puzzle: '3....97....6.3.8.2.7.8..6.5.3..75....67...52....62..4.9.4..7.6.6.3.9.4....81....3',
    algorithm: 'backtracking',
    lesson: message('sample.noSolution.lesson'),
  },
} as const satisfies Record<string, Sample>;
