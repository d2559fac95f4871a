/** The Lab's comparisons. */
export const compare = {
  'compare.algorithms': 'Algorithms',
  'compare.puzzles': 'Puzzles',
  'compare.source': 'Puzzles from',
  'compare.source.levels': 'Levels',
  'compare.source.file': 'File',
  'compare.source.current': 'Current',
  'compare.currentTip': 'The puzzle in Watch and Race',
  'compare.perLevel': 'Puzzles per level',
  'compare.runs': 'Runs per puzzle',
  'compare.set': '{name}: {count, plural, one {# puzzle} other {# puzzles}}',
  'compare.dropFiles': 'Drop several files here to make one set of them.',
  'compare.needsAlgorithm': 'Choose at least one algorithm.',
  'compare.needsLevel': 'Choose at least one level.',
  'compare.needsFile': 'Open a file of puzzles.',
  'compare.start': 'Compare',
  'compare.busy': 'Cancel the comparison first, or wait for it to finish.',
  'compare.goesOn':
    'The comparison is still running. Its results will be in the Lab, under Compare.',

  'compare.results': 'Results',
  'compare.emptyTitle': 'Which algorithm does the least work?',
  'compare.empty':
    'Choose some algorithms and some puzzles. Each algorithm runs on each puzzle several times, and you get the mean and standard deviation of its nodes, backtracks and time.',
  'compare.generating': 'Making the puzzles…',
  'compare.stopped': 'The comparison stopped',
  'compare.showLast': 'Show the last results',
  'compare.allRepeat':
    'No search was started, because clues repeat a digit in {first}{others, plural, =0 {} one { and # other puzzle} other { and # other puzzles}}.',
  'compare.leftOut':
    'Left out {count, plural, one {# puzzle} other {# puzzles}} whose clues repeat, starting with {first}.',
  'compare.progress':
    '{state, select, running {Running} cancelled {Cancelled} other {Finished}}: {ended, number} of {count, plural, one {# run} other {# runs}}.',
  'compare.runsEnded': 'Runs finished',

  'compare.scope': 'Puzzles shown',
  'compare.scope.all': 'All {count, plural, one {# puzzle} other {# puzzles}}',
  'compare.scope.level': '{level} puzzles',
  'compare.generatedName': '{level} {number}',
  'compare.chart': 'Chart',
  'compare.chartLabel': '{measure} on a logarithmic scale; the table has the figures',
  'compare.chartTitle': '{measure}: {puzzles}',
  'compare.logScale': 'Log scale',
  'compare.measure.nodes': 'Nodes',
  'compare.measure.backtracks': 'Backtracks',
  'compare.measure.ms': 'Time (ms)',
  'compare.byLevel': '{measure} by level',
  'compare.table': 'Mean ± standard deviation',
  'compare.runsColumn': 'Runs',
  'compare.waiting': 'Waiting',
  'compare.outcome.solved': '{count, number} solved',
  'compare.outcome.impossible': '{count, number} proved impossible',
  'compare.outcome.cutOff': '{count, number} budget spent',
  'compare.outcome.cancelled': '{count, number} cancelled',
  'compare.method':
    'Mean ± standard deviation, in {order, select, reading {reading} other {random}} order, with a budget of {budget} nodes.',
  'compare.atLeast':
    '≥ means at least: some runs were cut off, and count only the work that they had done.',
  'compare.sameRuns':
    'In reading order, every run of an algorithm is the same, except for annealing. So slow runs are not repeated.',
  'compare.exportCsv': 'Export CSV…',
  'compare.exportTitle': 'Export the comparison',
} as const;
