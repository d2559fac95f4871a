/** Chains, almost locked sets and nets. */
export const lessonChains = {
  'lesson.x-chain.summary': 'A chain of “if not here, then there” for one digit.',
  'lesson.x-chain.how':
    'Suppose that a cell does not hold the digit. If its house has just one other place, the digit goes there. That keeps it out of a cell that it sees, whose house has just one other place, and so on.\nSo either the first cell holds the digit or the last does, and a cell that sees both cannot. Solid arrows mean “if not this, then that”; dashed ones mean “if this, then not that”.',
  'lesson.x-chain.spot':
    'Follow one digit, and join its two places in every house that has just two. Go from link to link wherever their ends see each other.',

  'lesson.xy-chain.summary': 'A chain through cells that have two candidates each.',
  'lesson.xy-chain.how':
    'Say the first cell is 1 or 2. If it is not 1, it is 2. Then the next cell, which sees it and has a 2, must take its other digit. That goes on from cell to cell, until one is forced to be 1.\nSo one end of the chain is 1, and a cell that sees both ends cannot be. An XY-Wing is the same thing with three cells.',
  'lesson.xy-chain.spot':
    'Look on boards with many two-note cells. Pick two that share a digit and could rule it out somewhere, then try to connect them.',

  'lesson.aic.summary': 'A chain that mixes both kinds of link, and may change digit as it goes.',
  'lesson.aic.how':
    'There are two ways to say “if not this, then that”: a cell with just two candidates, and a digit with just two places in a house. An alternating inference chain, or AIC, joins any of these by steps of “if this, then not that”.\nOne end of the chain must be true, so any candidate that both ends rule out is false. If the two ends rule each other out, the chain is a loop, and every dashed link in it can rule candidates out.',
  'lesson.aic.spot':
    'Start from a two-note cell or a digit with two places, and suppose that one of the two is false. At each digit that this forces, ask what it and your starting candidate would both rule out.',

  'lesson.grouped-aic.summary': 'A chain in which two or three cells in a line act as one.',
  'lesson.grouped-aic.how':
    'A chain need not know exactly where a digit goes. “It is in one of these cells” is enough when they share a box and a line, because that keeps it out of the rest of both, just as in pointing.\nSuch a group can stand wherever a single cell could, and the chain is read in the same way: one of its ends is true.',
  'lesson.grouped-aic.spot':
    'When a chain stops at a house with three or more places for the digit, see whether those that remain share a box and a line.',

  'lesson.als-xz.summary':
    'Two almost locked sets compete for one digit, so one of them holds another.',
  'lesson.als-xz.how':
    'An almost locked set, or ALS, is a group of cells in one house with one more candidate than cells, such as three cells with four digits between them. Take any one digit away and it must hold all the others. A single cell with two candidates is the smallest.\nSay two such sets both have 1 and 2, and every 1 in the first sees every 1 in the second. They cannot both hold a 1, so at least one of them holds a 2. A cell that sees every 2 in both sets cannot be 2.',
  'lesson.als-xz.spot':
    'Start from a two-note cell. In a house nearby, look for cells that are one digit too many for a naked pair or triple, and that have both of its digits.',

  'lesson.als-xy-wing.summary': 'An XY-Wing made of almost locked sets instead of cells.',
  'lesson.als-xy-wing.how':
    'An almost locked set has one candidate more than it has cells, so it leaves out exactly one of them. Say a middle set competes with one neighbour for 1, and with another for 2. It must hold 1 or 2, so one neighbour goes without, and has to hold all its other digits.\nIf both neighbours have 3, one of them holds it, and a cell that sees every 3 in both cannot be 3.',
  'lesson.als-xy-wing.spot':
    'Look for an XY-Wing that almost works, and see whether a pincer with a note too many forms a set with a cell beside it.',

  'lesson.sue-de-coq.summary':
    'Cells where a line crosses a box share their digits with one group in the line and one in the box.',
  'lesson.sue-de-coq.how':
    'Say two cells where a row crosses a box have 1, 2, 3 and 4 between them. Another cell of the row is 1 or 2, and another cell of the box is 3 or 4. That makes four cells and four digits, none of which can repeat, so all are used.\nThe 1 and 2 are used in the row and the 3 and 4 in the box, so the rest of the row loses 1 and 2, and the rest of the box loses 3 and 4. Larger groups work in the same way.',
  'lesson.sue-de-coq.spot':
    'Look for two cells with four digits, or three with five, in one box and line. Then look for two-note cells made of those digits, one in the line and one in the box.',

  'lesson.forcing-chain.summary':
    'Every possibility for a cell or a digit leads to the same result.',
  'lesson.forcing-chain.how':
    'Take each candidate of a cell in turn, or each place for a digit in a house, and follow it link by link. One of the cases must be true.\nIf they all place the same digit, or all rule out the same candidate, that result is certain, though you still do not know which case is the right one.',
  'lesson.forcing-chain.spot':
    'Choose a cell with three notes, or a digit with three places, among many two-note cells. Use a different colour for what each case leads to, and look for a candidate that gets every colour.',

  'lesson.forcing-net.summary':
    'Suppose a digit, and follow all its effects until something becomes impossible.',
  'lesson.forcing-net.how':
    'In a chain, each step rests on the one before. In a net, a step may rest on several earlier ones: a cell with three candidates loses two of them by different routes, and so takes the third.\nIf an assumption leaves a cell with no digit, or a digit with no place, it was false. And if every case leads to the same result, that result is true. The very hardest puzzles need a second assumption inside the first.',
  'lesson.forcing-net.spot':
    'This is the last resort. Choose a candidate that would settle many cells, and pencil in the singles that would follow from it.',
} as const;
