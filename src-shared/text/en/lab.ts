export const lab = {
  'lab.cluesRepeat': 'The clues repeat a digit ({cells}), so no search was started.',
  'lab.noPuzzle': 'No puzzle was found.',
  'lab.fileRefused': '{name}: {problem}',
  'lab.tookFirst':
    'The Lab takes the first {count, plural, one {# puzzle} other {# puzzles}} of {name}.',
  'lab.skipped': 'Skipped {count, plural, one {# entry} other {# entries}}. {firstProblem}',
} as const;
