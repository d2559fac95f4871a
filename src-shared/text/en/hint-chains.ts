/** A link may start from a group of cells. */
const FROM_IS_FALSE =
  '{fromCount, plural, one {{from} is not} =2 {neither {fromFirst} nor {fromLast} is} other {none of {from} is}} {fromDigit}';

const FACT = '{cell} {holds, select, true {is} other {is not}} {digit}';

/** Chains and nets: a sentence for each link or inference. */
export const hintChains = {
  'hint.stepThrough':
    'Step through the {kind, select, net {net} other {chain}} to follow it link by link.',

  'hint.chain.firstInCell':
    'If {from} is not {fromDigit}, then it is {toDigit}, its only other candidate.',
  'hint.chain.firstInHouse': `If ${FROM_IS_FALSE}, then {to} is {toDigit}, as {house} has no other place for it.`,
  'hint.chain.nextInCell':
    'If {before} is {beforeDigit}, then {from} is not {fromDigit}, so it is {toDigit}, its only other candidate.',
  'hint.chain.nextInHouse': `If {before} is {beforeDigit}, then ${FROM_IS_FALSE}, so {to} is {toDigit}, as {house} has no other place for it.`,
  'hint.chain.closesLoop': `If {before} is {beforeDigit}, then ${FROM_IS_FALSE}, which closes a loop.`,
  'hint.chain.loop':
    'The loop holds either as written or with every statement reversed. A candidate that loses both ways is out.',
  'hint.chain.endsAlike':
    'So {start} is {digit}, or else {end} is {digit}. A cell that sees {count, plural, =2 {both} other {all of these}} cannot be {digit}.',
  'hint.chain.endsDiffer':
    'So {start} is {startDigit}, or else {end} is {endDigit}. A candidate that loses either way is out.',

  'hint.remotePair.cells':
    '{cells} can each be only {digit} or {otherDigit}, and each one sees the next.',
  'hint.remotePair.ends':
    'So the two digits take turns along them, and the ends, {start} and {end}, hold one each.',
  'hint.remotePair.seesBoth': 'A cell that sees both ends can be neither {digit} nor {otherDigit}.',

  'hint.forcing.eitherOr': 'Either {cell} is {digit} or it is not.',
  'hint.forcing.plainCase': `It may simply be that ${FACT}.`,
  'hint.forcing.shortCase': 'If {cell} is {digit}, then {otherCell} is not {otherDigit}.',
  'hint.forcing.casesAgree': 'Every case ends the same way.',
  'hint.forcing.suppose': `Suppose that ${FACT}.`,
  'hint.forcing.supposeAsWell': `Now suppose as well that ${FACT}.`,
  'hint.forcing.lastCandidate': 'Then {cell} is {digit} (its last candidate).',
  'hint.forcing.lastPlace': 'Then {cell} is {digit} (last place in {house}).',
  'hint.forcing.refuted': 'So {cell} is not {digit}.',
  'hint.forcing.caseOutcome': 'In that case, {cell} is not {digit}.',
  'hint.forcing.noCandidate': 'But now {cell} has no candidate left, which is impossible.',
  'hint.forcing.noPlace': 'But now {house} has no place left for {digit}, which is impossible.',
  'hint.forcing.twoDigits':
    'But now {cell} has to be both {digit} and {otherDigit}, which is impossible.',
  'hint.forcing.repeat': 'But now {house} has two {digit}s, at {cells}, which is impossible.',
  'hint.forcing.cageRepeat': 'But now a cage has two {digit}s, at {cells}, which is impossible.',
} as const;
