import { expect, it } from 'vitest';
import { gridStringOf } from '../../puzzle/grid.ts';
import { LEVELS } from '../../puzzle/levels.ts';
import { faultsOf } from '../../testing/generated-faults.ts';
import { dailyPuzzle } from './daily.ts';

// If these change, players on different versions no longer share a daily puzzle.
const PINNED = {
  easy: '..7......6435....7.29.315...6...5839.9814362.3528...7...165.29.9....2751......4..',
  medium: '...7.4.9.......1.8...2...75.5.472...2.3.9.5.6...563.8.82...5...4.9.......3.1.8...',
  hard: '.....4..2.1.9.65.....2..316..1....83..5...1..32....7..157..9.....25.7.9.8..4.....',
  expert: '..2..69.47.6.....3....57...9....3.2...5.7.3...2.1....5...83....3.....2.91.74..5..',
  evil: '.1945.....5.....6.4....6..3.78.25..6.........1..34.98.3..5....8.9.....5.....9163.',
};

it.each(LEVELS)('keeps the %s puzzle of a day, and has another the next day', (level) => {
  const puzzle = dailyPuzzle('2027-01-01', level);
  expect(faultsOf(puzzle, level)).toEqual([]);
  expect(gridStringOf(puzzle.givens)).toBe(PINNED[level]);
  expect(gridStringOf(dailyPuzzle('2027-01-02', level).givens)).not.toBe(PINNED[level]);
});
