/** The Lab's sample puzzles. Tests check the figures. */
export const sample = {
  'sample.firstSteps': 'First steps',
  'sample.firstSteps.lesson':
    'See how a computer solves Sudoku, on a puzzle short enough to follow.',
  'sample.sureThings': 'Sure things first',
  'sample.sureThings.lesson': 'Filling the forced cells first cuts 527 nodes to 71.',
  'sample.lookAhead': 'Look before you leap',
  'sample.lookAhead.lesson': 'Seeing dead ends coming cuts 2,013 nodes to 76.',
  'sample.chooseWell': 'Choose well',
  'sample.chooseWell.lesson':
    'Taking the cell with the fewest candidates first cuts 16,958 nodes to 76.',
  'sample.noGuessing': 'No guessing needed',
  'sample.noGuessing.lesson': 'Singles finish it, where backtracking takes back 95,355 digits.',
  'sample.mustGuess': 'Even the best must guess',
  'sample.mustGuess.lesson': 'The singles run out, so even dancing links has to take digits back.',
  'sample.shaken': 'Solved by swapping',
  'sample.shaken.lesson': 'No reasoning at all: random swaps remove the repeats bit by bit.',
  'sample.trap': 'Built against backtracking',
  'sample.trap.lesson': 'The top row is empty, and its answer is 987654321: the last one tried.',
  'sample.trapTurned': 'The same, upside down',
  'sample.trapTurned.lesson':
    'Turned round, the puzzle built against backtracking takes 320 nodes.',
  'sample.noSolution': 'No solution',
  'sample.noSolution.lesson': 'No clue repeats, yet nothing works. All but annealing can prove it.',
} as const;
