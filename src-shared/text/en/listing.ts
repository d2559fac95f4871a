/** The Lab's pseudocode, a line a message. A line has room for about 46 characters. */
export const listing = {
  'listing.search': 'search:',
  'listing.solvedIfFull': 'if no cell is empty: solved',
  'listing.solvedIfCovered': 'if every constraint is met: solved',
  'listing.failIfWipedOut': 'if an empty cell has no candidate: fail',
  'listing.fail': 'none worked: fail',

  'listing.listOnce': 'list each empty cell’s candidates, once',
  'listing.shortListsFirst': 'put empty lists first, then lists of one',
  'listing.nextCell': 'take the next empty cell',
  'listing.fewestCandidates': 'take the cell with fewest candidates',
  'listing.mostPeers': 'take the cell with most empty peers',
  'listing.tieMostPeers': 'on a tie, the one with most empty peers',
  'listing.nakedSingle': 'take a cell with one candidate or none,',
  'listing.hiddenSingle': 'or else a digit with one place or none,',
  'listing.guess': 'or else the cell with fewest candidates',
  'listing.tightestConstraint': 'take the constraint with fewest options',

  'listing.eachFitting': 'for each digit that fits there:',
  'listing.eachListed': 'for each digit on its list that fits:',
  'listing.eachCandidate': 'for each of its candidates:',
  'listing.eachLeastConstraining': 'for each digit, least constraining first:',
  'listing.eachOption': 'for each of its options:',

  'listing.placeAndSearch': 'place it, and search again',
  'listing.takeBack': 'if that fails, take it back',
  'listing.placeAndPrune': 'place it, and cross it off its peers',
  'listing.placeAndUnlink': 'place it, and unlink what clashes',
  'listing.searchOrUndo': 'search again; if that fails, undo both',

  'listing.fillBoxes': 'fill each box with its missing digits',
  'listing.untilNoRepeat': 'until no row or column has a repeat:',
  'listing.cool': 'cool a little; if that is cold, reheat',
  'listing.swap': 'swap two non-clue digits within a box',
  'listing.keepIfNoWorse': 'if that adds no repeats, keep it,',
  'listing.keepByChance': 'or else keep it by chance,',
  'listing.swapBack': 'or else swap them back',
} as const;
