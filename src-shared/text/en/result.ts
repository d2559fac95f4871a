/** How a game ended. */
export const result = {
  'result.won': 'Solved in {time}',
  'result.spoken': '{headline}. {detail}',
  'result.givenUp': 'Here is the solution',
  'result.givenUp.detail':
    'You gave up after {time}. The digits that you had not found are in italics.',
  'result.helped': 'You had help ({help}), so this doesn’t count towards best times.',
  'result.headStart': 'This puzzle came partly filled in, so it doesn’t count towards best times.',
  'result.help':
    '{help, select, hint {Hint} reveal {part of the board filled in} check {Check} rewind {Rewind} mistakes {mistakes shown at once} other {a head start}}',
  'result.replay':
    'You had played this puzzle or seen its solution, so this doesn’t count towards best times.',
  'result.firstBest': 'A new best time: your first at {level}.',
  'result.newBest': 'A new best time at {level}. The old one was {best}.',
  'result.stillBest': 'This is your best time at {level}.',
  'result.best': 'Your best at {level} is {best}.',
  'result.streak': 'Your daily streak is {count, plural, one {# day} other {# days}}.',
  'result.killerStreak': 'Your daily Killer streak is {count, plural, one {# day} other {# days}}.',
  'result.daily': 'Daily, {date}',

  'result.median.faster': '{difference} faster than your {level} median',
  'result.median.slower': '{difference} slower than your {level} median',
  'result.median.same': 'The same as your {level} median',
  'result.thisGame': 'This game',
  'result.median': 'Median',
  'result.hints': '{count, plural, one {hint applied} other {hints applied}}',
  'result.mistakes': '{count, plural, one {mistake} other {mistakes}}',
  'result.techniques': 'Techniques needed',
  'result.techniques.more': '+{count} easier',

  'result.review': 'Review this game',
  'result.another': 'Play another',
  'result.anotherOf': 'Play another {kind}',
} as const;
