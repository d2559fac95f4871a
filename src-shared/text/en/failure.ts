export const failure = {
  'failure.verbatim': '{text}',
  'failure.cancelled': 'Cancelled.',
  'failure.workStopped': 'The work stopped unexpectedly. Nothing was lost; try again.',
  'failure.refused': 'That was refused. {detail}.',
  'failure.noSuchMethod': 'There is no such method.',
  'failure.unexpected': 'Something went wrong: {reason}',
  'failure.notInstalled': '{name} is missing. Build or install Nonet again.',
} as const;
