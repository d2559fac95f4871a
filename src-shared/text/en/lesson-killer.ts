/** The techniques that only Killers have. */
export const lessonKiller = {
  'lesson.cage-last-cell.summary': 'A cage has just one blank left, so its sum gives the digit.',
  'lesson.cage-last-cell.how':
    'The digits in a cage add up to the small number in its corner. When only one cell is empty, add up the others. What is missing from the sum goes in the last cell.',
  'lesson.cage-last-cell.spot':
    'Each time you place a digit, look at its cage. In a cage of two cells, one digit gives the other at once.',

  'lesson.cage-combinations.summary': 'Only a few sets of digits can make a cage’s sum.',
  'lesson.cage-combinations.how':
    'No digit repeats in a cage, so there are few ways to make its sum. Each way is called a combination. For example, any two cells that add up to 4 must be 1 and 3.\nCross out any combination that needs a digit which cannot go in the cage. The cage can hold only the digits of those that are left.',
  'lesson.cage-combinations.spot':
    'Start with very small and very large sums. In two cells, 3, 4, 16 and 17 have just one combination each. So do 6, 7, 23 and 24 in three cells.',

  'lesson.rule-of-45.summary':
    'A row, column or box has a known total, so its cages give away the one cell left over.',
  'lesson.rule-of-45.how':
    'Every row, column and box holds 1 to 9, so it adds up to 45. Add up the cages that lie wholly inside it, and any other digits that are filled in there.\nIf just one blank is left over, it is 45 minus that total. Such a cell is called an innie. If the cages cover it all and one blank sticks out, that blank is their total minus 45, and is called an outie.',
  'lesson.rule-of-45.spot':
    'Run your eye round the edge of each box, and find the cages that cross it. Ignore any whose cells on one side are all filled in. If one cage remains, with a single blank on one side, start adding. Then try the rows and columns, from the edge of the grid inwards.',

  'lesson.cage-must-hold.summary':
    'A digit is in every combination of a cage, so it must go in one of the cage’s cells.',
  'lesson.cage-must-hold.how':
    'Sometimes every combination that a cage has left shares a digit. For example, any three cells that add up to 8 hold a 1, with 2 and 5 or with 3 and 4.\nSo a cell that sees all the cage’s places for that digit cannot have it. If the digit has only one place in the cage, it goes there.',
  'lesson.cage-must-hold.spot':
    'Look for a cage with one or two combinations left, and see which digits they share. Then follow the row, column or box that the cage lies in.',

  'lesson.rule-of-45-houses.summary':
    'Several rows, columns or boxes have a known total too, which gives away the one cell left over.',
  'lesson.rule-of-45-houses.how':
    'Any two rows add up to 90, and three add up to 135. The same goes for columns, and for boxes. A cage that crosses from one of them to another now counts as inside.\nAdd up the cages, and compare that with the total. The difference is the one cell that is left over, or that sticks out.',
  'lesson.rule-of-45-houses.spot':
    'Follow each line of the grid from one side to the other. If only one cage crosses it, add up the cages on the smaller side. Then try two or three boxes that touch.',

  'lesson.cage-arrangements.summary':
    'A digit may belong to a cage’s combinations, but still not work in one of its cells.',
  'lesson.cage-arrangements.how':
    'The digits of a combination must each find a cell. When the other cells of a cage can only be small, the last has to be large, and the other way round.\nTry a digit in one cell, and see whether the notes of the others can make up the rest. If they cannot, that digit is ruled out.',
  'lesson.cage-arrangements.spot':
    'Look for a cage where all the cells but one have few candidates. Work out the least and the most that those can add up to.',

  'lesson.cage-splitting.summary':
    'The rule of 45 cuts a cage into two smaller ones, each with its own sum.',
  'lesson.cage-splitting.how':
    'Suppose that just one cage crosses the edge of a box. The rule of 45 gives the sum of its part inside the box. Take that from the cage’s sum, and you have the part outside too.\nEach part now works as a small cage. Small cages have far fewer combinations than large ones.',
  'lesson.cage-splitting.spot':
    'Look for a large cage that lies across the edge of a box, a row or a column. Check that no other unfinished cage crosses that edge.',

  'lesson.innies-outies.summary':
    'The rule of 45 gives the sum of a few cells that are left over, or that stick out.',
  'lesson.innies-outies.how':
    'Add up the whole cages in a row, column or box, or in several. If a few cells are left over, you now know their sum. The same goes for a few cells that stick out.\nTreat those cells as a new cage, even if they lie apart. But take care: two of them can hold the same digit if they do not see each other.',
  'lesson.innies-outies.spot':
    'Look for an edge that only two or three cages cross. Add up the side with fewer cells. A very small or very large sum tells you most.',

  'lesson.cage-locked-digit.summary':
    'In a row, column or box, all the places for a digit lie in one cage.',
  'lesson.cage-locked-digit.how':
    'Every row, column and box needs each digit. If all its places for a digit lie in one cage, then that cage holds the digit.\nSo you can cross out each combination without it, and the notes that only those needed.',
  'lesson.cage-locked-digit.spot':
    'Ask where the 9 and the 1 can go in each row, column and box. Small sums keep out the 9, and large sums keep out the 1.',

  'lesson.cage-clash.summary':
    'A combination would take digits that a nearby cell or cage cannot do without.',
  'lesson.cage-clash.how':
    'For example, any two cells that add up to 5 are 1 and 4, or else 2 and 3. So another cage in the same row cannot hold both 2 and 4. That would leave the first cage with no combination.\nIn the same way, a cage cannot take all the candidates of a cell that sees it.',
  'lesson.cage-clash.spot':
    'Look for two cages in one row, column or box, where one has just two combinations. Check each combination of the other cage against those two.',

  'lesson.innie-outie-difference.summary':
    'The rule of 45 tells how much larger the cells that stick out are than those left over.',
  'lesson.innie-outie-difference.how':
    'Some cages may nearly fill a row, column or box, with one cell left over and one sticking out. If the cages add up to 48, which is 3 more than 45, the cell that sticks out is 3 more than the one left over. If they add up to 42, it is 3 less.\nA note in either cell is ruled out if no note in the other makes that difference. This also works with a few cells on one side.',
  'lesson.innie-outie-difference.spot':
    'Look for an edge that two cages cross, one mostly inside and one mostly outside. The further their total is from 45, the more you learn.',

  'lesson.cage-net.summary':
    'Suppose a digit, and follow it through the sums until something becomes impossible.',
  'lesson.cage-net.how':
    'Suppose that a cell holds one of its candidates. That changes what the rest of its cage can be, and what the cells that it sees can be. Those change their own cages in turn.\nIf you reach a sum that cannot be made, or a cell with no digit left, the assumption was wrong.',
  'lesson.cage-net.spot':
    'Try this only when nothing else works. Start in a cage with two combinations, next to other cages with few. Use colours to keep track, so that you can take it all back.',
} as const;
