export const game = {
  'game.gone': 'That game is no longer in your history.',
  'game.reviewTooSoon': 'A game can be reviewed once it is over.',
  'game.noSuchDaily': 'That day has no daily puzzle of this kind and level.',
  'game.dailyTooSoon': 'That day’s puzzles are not out yet.',
  'game.notOpen': 'That game is not open.',
  'game.over': 'This game is over.',
  'game.paused': 'The game is paused.',
  'game.unplayable.conflict':
    'This puzzle cannot be played: a digit repeats among its clues. Solve can show why.',
  'game.unplayable.unsolvable':
    'This puzzle cannot be played: it has no solution. Solve can show why.',
  'game.unplayable.multiple':
    'This puzzle cannot be played: it has more than one solution. Solve can show why.',
  'game.unplayable.full': 'This grid is already full, so there is nothing to play.',
  'game.status.won': 'Finished',
  'game.status.playing': 'In progress',
  'game.status.given-up': 'Given up',
  'game.levelAndKind': '{level} {kind}',
} as const;
