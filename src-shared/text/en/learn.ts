export const learn = {
  'learn.needsOneSolution': 'Only a puzzle with exactly one solution can be explained.',
  'learn.noPractice': 'There is no position to practise {technique}.',
  'learn.back':
    '{screen, select, play {Back to the game} history {Back to the review} other {Back to the puzzle}}',
  'learn.allLessons': 'All lessons',
} as const;
