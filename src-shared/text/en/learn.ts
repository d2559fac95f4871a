export const learn = {
  'learn.needsOneSolution': 'Only a puzzle with exactly one solution can be explained.',
  'learn.noPractice': 'There is no position to practise {technique}.',
} as const;
