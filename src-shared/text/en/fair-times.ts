export const fairTimes = {
  'helpQuestion.title.hint': 'Take a hint?',
  'helpQuestion.title.check': 'Check your answers?',
  'helpQuestion.title.reveal': 'Reveal this cell?',
  'helpQuestion.title.rewind': 'Rewind to before your first mistake?',
  'helpQuestion.cost': 'A game with help doesn’t count towards your best times.',
  'helpQuestion.stopAsking': 'Don’t ask again',
  'helpQuestion.decline': 'Keep trying',
  'helpQuestion.agree.hint': 'Show the hint',
  'helpQuestion.agree.check': 'Check my answers',
  'helpQuestion.agree.reveal': 'Reveal it',
  'helpQuestion.agree.rewind': 'Rewind the game',
} as const;
