export const level = {
  'level.easy': 'Easy',
  'level.medium': 'Medium',
  'level.hard': 'Hard',
  'level.expert': 'Expert',
  'level.evil': 'Evil',

  'level.explainer.about': 'About the Explainer rating',
  'level.explainer.text':
    'This is the puzzle’s rating on the scale of Sudoku Explainer, another program, for comparing with other sources. It ranks techniques in a different order from Nonet’s levels, so a Hard puzzle can have a lower number than a Medium one. Go by the level to choose what to play.',
  'level.explainer.rating': 'Explainer rating {rating}',
} as const;
