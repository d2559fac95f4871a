export const history = {
  'history.title': 'History',
  'history.subtitle':
    '{games, plural, one {# game} other {# games}} on {days, plural, one {# day} other {# days}}',
  'history.failed': 'History could not be read',
  'history.reading': 'Reading your games',
  'history.empty': 'No games yet',
  'history.empty.detail':
    'Every game that you play is kept here, with your best times and a review of each.',
  'history.empty.action': 'Play a game',

  'history.export': 'Export CSV…',
  'history.export.file': 'Nonet history {day}',
  'history.export.title': 'Export history',
  'history.exporting': 'Exporting…',
  'history.exported': '{count, plural, one {# game} other {# games}} exported to {name}.',

  'history.kindOfFigures': 'Times for',
  'history.byLevel': 'By level',
  'history.level': 'Level',
  'history.played': 'Played',
  'history.finished': 'Finished',
  'history.best': 'Best',
  'history.median': 'Median',
  'history.whatIsBest': 'A best time is a first attempt, finished without help.',

  'history.chart': '{name} times',
  'history.chart.description':
    '{name} times of the last {count, plural, one {# finished game} other {# finished games}}: fastest {fastest}, slowest {slowest}, latest {latest}.',
  'history.chart.unaided': 'Without help',
  'history.chart.aided': 'Help or replay',
  'history.chart.trend': 'Trend',
  'history.chart.empty': 'Finish a game at this level to see its time here.',
  'history.chart.point': '{time} on {day}',

  'history.days': 'Days played',
  'history.days.day': '{day}: {count, plural, one {# game} other {# games}}',
  'history.days.summary':
    '{count, plural, =0 {No games in this month.} one {Played on # day. Choose one to see its games.} other {Played on # days. Choose one to see its games.}}',

  'history.games': 'Games',
  'history.everyDay': 'Show every day',
  'history.kind': 'Kind',
  'history.everyKind': 'Every kind',
  'history.everyLevel': 'Every level',
  'history.result': 'Result',
  'history.everyResult': 'Every result',
  'history.noneFits': 'No game fits those choices.',
  'history.game': 'Game',
  'history.lastPlayed': 'Last played',
  'history.time': 'Time',
  'history.actions': 'Actions',
  'history.puzzle': 'Puzzle',
  'history.daily': 'Daily',
  'history.atHour': 'at {hour}',
  'history.remark.help': 'with help',
  'history.remark.replay': 'replay',
  'history.resume': 'Resume',
  'history.review': 'Review',
  'history.replay': 'Replay',
  'history.delete': 'Delete',
  'history.delete.question': 'Delete this game?',
  'history.delete.detail':
    'The {name} game of {day} will be gone for good, with its time and its moves.',
  'history.delete.action': 'Delete game',

  'history.count': '{total, plural, one {# game} other {# games}}',
  'history.range':
    '{first, number}–{last, number} of {total, plural, one {# game} other {# games}}',
  'history.newest': 'Newest',
  'history.newer': 'Newer',
  'history.older': 'Older',
  'history.oldest': 'Oldest',
} as const;
