/** The review of a finished game. */
export const review = {
  'review.title': 'Review',
  'review.subtitle':
    '{level}, {status, select, won {finished in} other {given up after}} {time}, {day}',
  'review.unavailable': 'This game cannot be reviewed',
  'review.back': 'Back to History',
  'review.replay': 'Replay',

  'review.start': 'The puzzle as it was given.',
  'review.move':
    'Move {move} of {moves}{kind, select, hint {, from a hint} reveal {, revealed} finish {, filled in for you} other {}}: {what}',
  'review.slider': 'Move',
  'review.previous': 'Previous move',
  'review.next': 'Next move',
  'review.play': 'Play the moves',
  'review.stop': 'Stop playing',
  'review.graph': 'Right digits over time',
  'review.graph.label':
    'Right digits over time, with {stalls, plural, one {# long stall} other {# long stalls}}, {mistakes, plural, one {# mistake} other {# mistakes}} and {hints, plural, one {# hint} other {# hints}}',

  'review.caption.move': 'Your board at {time}',
  'review.caption.time': 'The stronger the colour, the longer a cell took',
  'review.caption.step': 'Your right digits at {time}, and the easiest move',
  'review.cell.took': 'took {time}',
  'review.cell.hint': 'hint',

  'review.findings': 'Findings',
  'review.time.title': 'Where the time went',
  'review.time.stalls':
    '{count, plural, one {# long stall} other {# long stalls}} took {stalled} of {time}',
  'review.time.steady': 'A steady pace, with no long stall',
  'review.time.noStall': 'No long stall',
  'review.time.slowest': 'The slowest cell was {cell}, which took {time}.',
  'review.time.nothing': 'No right digit was placed.',

  'review.hints.title': '{count, plural, one {# hint} other {# hints}}',
  'review.hints.summary':
    '{digits, plural, =0 {No digit came from a hint} other {# of the {blanks} digits came from {count, plural, one {it} other {them}}}}',
  'review.hints.at': 'The hint at {time}, move {move}',
  'review.hints.unapplied': 'You read a hint, but applied none',
  'review.hints.none': 'No hints',
  'review.filledIn':
    '{count, plural, one {The last digit was} other {The last # digits were}} filled in for you',

  'review.mistakes.none': 'No mistakes',
  'review.mistake.title': '{number, plural, =1 {First mistake} other {Mistake #}}, at {time}',
  'review.mistake.summary': '{digit} in {cell}',
  'review.mistake.fixed': 'That cell holds {answer}. The {digit} stayed until {time}.',
  'review.mistake.kept': 'That cell holds {answer}. The {digit} stayed to the end.',

  'review.stall.title': 'Stalled for {length}, from {time}',
  'review.stall.searching': 'Finding the easiest move…',
  'review.stall.easiest': 'Easiest move: {technique}',
  'review.stall.noMove': 'Nonet finds no move by logic here',
  'review.stall.wrong':
    'Your board also had {count, plural, one {# wrong digit} other {# wrong digits}}.',
  'review.stall.next': 'Your next right digit was {digit} in {cell}.',
  'review.stall.hinted': 'Then a hint gave you the {digit} in {cell}.',
  'review.stall.filledIn': 'Then the rest was filled in for you.',
  'review.stall.gaveUp': 'This is where you gave up.',
} as const;
