export const algorithm = {
  'algorithm.backtracking': 'Backtracking',
  'algorithm.backtracking.how':
    'It goes through the empty cells in a fixed order and gives each the first digit that fits. At a cell where no digit fits, it returns to the cell before and tries the next digit there.',
  'algorithm.backtracking.guarantee':
    'Yes. It never places a repeat, so a full grid is a solution; and it gives up on a digit only after trying everything that could follow it, so if it runs out there is none.',
  'algorithm.backtracking.time':
    'Up to 9ⁿ nodes for n empty cells. Each node is very cheap, but a wrong early digit can go unnoticed for millions of them.',
  'algorithm.backtracking.space': 'One entry for each digit placed: O(n).',

  'algorithm.improved': 'Improved backtracking',
  'algorithm.improved.how':
    'It first lists the digits that the clues allow in each cell, and fills the cells whose list has only one. Then it backtracks over the other lists. The lists are never brought up to date.',
  'algorithm.improved.guarantee':
    'Yes. A digit that is missing from a list would repeat a clue, so no solution is lost by skipping it. The rest is backtracking.',
  'algorithm.improved.time':
    'At most the product of the lists’ lengths, which is still exponential. It gains on backtracking only where some lists have one digit.',
  'algorithm.improved.space': 'A list for each empty cell: O(n).',

  'algorithm.humanised': 'Humanised',
  'algorithm.humanised.how':
    'It fills every cell that has one candidate (a naked single) and every digit that has one place in a row, column or box (a hidden single). Only when stuck does it guess, and then it looks for singles again.',
  'algorithm.humanised.guarantee':
    'Yes. A single is forced by the digits already there, so it loses no solution, and every digit of every guess is tried in the end.',
  'algorithm.humanised.time':
    'Exponential in the number of guesses, which is usually none or a few. Each node costs a look at the whole grid.',
  'algorithm.humanised.space': 'One entry for each digit placed: O(n).',

  'algorithm.forward-checking': 'Forward checking',
  'algorithm.forward-checking.how':
    'It is backtracking that keeps every cell’s candidates up to date. Each digit placed is crossed off its row, column and box, and it is taken back at once if that leaves any cell with none.',
  'algorithm.forward-checking.guarantee':
    'Yes. It cuts off only grids in which some cell has no candidate, and those have no solution. In the same order it never makes more nodes than backtracking.',
  'algorithm.forward-checking.time':
    'Up to 9ⁿ nodes for n empty cells, in practice far fewer than backtracking. Each node looks at its 20 peers: the other cells of its row, column and box.',
  'algorithm.forward-checking.space': 'The candidates, and what each digit crossed off: O(n).',

  'algorithm.heuristics': 'Heuristics',
  'algorithm.heuristics.how':
    'It is forward checking with a better order. It takes the cell with the fewest candidates, so that a mistake shows early. On a tie, it takes the one with the most empty peers (cells in its row, column or box). It first tries the digit that rules out the fewest candidates.',
  'algorithm.heuristics.guarantee':
    'Yes. The heuristics change only the order in which cells and digits are tried, and every candidate is still tried in the end.',
  'algorithm.heuristics.time':
    'Still exponential at worst, but most puzzles take a few hundred nodes. Each node costs a look at every empty cell.',
  'algorithm.heuristics.space': 'The candidates, and what each digit crossed off: O(n).',

  'algorithm.dancing-links': 'Dancing links',
  'algorithm.dancing-links.how':
    'Knuth’s Algorithm X sees 324 constraints: each cell needs a digit, and each row, column and box needs each digit. These are the columns of a matrix whose 729 rows are the options: a digit in a cell. It takes the constraint with the fewest options left, tries one, and unlinks every option that clashes with it.',
  'algorithm.dancing-links.guarantee':
    'Yes. A solution is exactly a set of options that meets each constraint once. Any solution uses one of the chosen constraint’s options, and all of them are tried.',
  'algorithm.dancing-links.time':
    'Exponential at worst, as exact cover is NP-complete, but naked and hidden singles come free. Each node moves a few dozen links.',
  'algorithm.dancing-links.space':
    'A fixed matrix of 2,916 linked nodes. Taking back needs no copy: an unlinked node remembers its neighbours.',

  'algorithm.annealing': 'Simulated annealing',
  'algorithm.annealing.how':
    'It fills each box at random, then swaps digits within boxes to lower the repeats in rows and columns. A swap that adds r repeats is kept with the chance exp(−r / temperature), which lets it leave a grid that no single swap improves. The temperature follows a fixed schedule: it falls slowly, and whenever it reaches the bottom it is raised again and falls more slowly.',
  'algorithm.annealing.guarantee':
    'No. A grid with no repeats is a solution, but it may never find one, and it cannot prove that there is none: it goes on until its budget is spent.',
  'algorithm.annealing.time':
    'No bound. Each swap takes constant time; an easy puzzle takes thousands of them, and a hard one millions.',
  'algorithm.annealing.space': 'One grid and its counts: O(1).',

  'algorithm.someHeuristics': 'Heuristics ({count} of 3)',
  'algorithm.heuristic.mrv': 'Fewest candidates',
  'algorithm.heuristic.mrv.more': 'Take the most constrained cell: minimum remaining values (MRV)',
  'algorithm.heuristic.degree': 'Most peers',
  'algorithm.heuristic.degree.more':
    'Take the most constraining cell, the one with most empty peers: the degree heuristic',
  'algorithm.heuristic.lcv': 'Least constraining',
  'algorithm.heuristic.lcv.more':
    'First try the digit that rules out the fewest candidates: the least constraining value (LCV)',
} as const;
