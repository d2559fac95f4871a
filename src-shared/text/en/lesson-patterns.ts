/** Fish, patterns of one digit, and wings. */
export const lessonPatterns = {
  'lesson.x-wing.summary':
    'In two rows, a digit is confined to the same two columns, or the other way round.',
  'lesson.x-wing.how':
    'The digit’s four places are the corners of a rectangle. Each row needs the digit, and the two cannot share a column, so they take opposite corners.\nEither way, both columns get their digit from those rows, and no other cell in the columns can have it. Rows and columns can swap roles.',
  'lesson.x-wing.spot':
    'Follow one digit. Find the rows where it has just two places, and see whether two of them line up. Then try the columns.',

  'lesson.swordfish.summary':
    'In three rows, a digit is confined to the same three columns, or the other way round.',
  'lesson.swordfish.how':
    'This is an X-Wing with three lines. The three rows each need the digit, each in a different column, so they supply it to all three columns.\nNo other cell in those columns can have it. A row may have a place in just two of the three columns, and rows and columns can swap roles.',
  'lesson.swordfish.spot':
    'Follow one digit. Among the rows where it has two or three places, look for three that use only three columns between them.',

  'lesson.jellyfish.summary':
    'In four rows, a digit is confined to the same four columns, or the other way round.',
  'lesson.jellyfish.how':
    'This is an X-Wing with four lines. The four rows each need the digit, each in a different column, so they supply it to all four columns.\nNo other cell in those columns can have it. Rows and columns can swap roles.',
  'lesson.jellyfish.spot':
    'Choose a digit that is placed once at most. Among the rows where it has up to four places, look for four that use only four columns between them.',

  'lesson.skyscraper.summary':
    'Two parallel lines have two places each for a digit, and line up at one end.',
  'lesson.skyscraper.how':
    'Picture two towers: columns with just two places for the digit, whose lower places stand in the same row. That row can hold the digit only once, so at least one tower has it at the top.\nA cell that sees both tops cannot hold the digit. The picture can also be upside down or on its side.',
  'lesson.skyscraper.spot': 'Look for an X-Wing that has one corner out of line.',

  'lesson.two-string-kite.summary':
    'A row and a column have two places each for a digit, and meet in a box.',
  'lesson.two-string-kite.how':
    'The row and the column are the strings. Each has one of its places in the same box, the kite. The box can hold the digit only once, so at least one string has it at its far end.\nThe cell that sees both far ends cannot hold the digit.',
  'lesson.two-string-kite.spot':
    'Follow one digit. Find a row with two places and a column with two places, with one end of each in the same box.',

  'lesson.turbot-fish.summary':
    'Two houses have two places each for a digit, and one end of each sees the other.',
  'lesson.turbot-fish.how':
    'The two ends that see each other cannot both hold the digit. So in at least one of the houses it goes in the far end, and a cell that sees both far ends cannot hold it.\nSkyscrapers and kites are turbot fish with a special shape. In the others, one of the houses is usually a box.',
  'lesson.turbot-fish.spot':
    'Follow one digit, and join its two places in every house that has just two. Look for two such links whose ends see each other.',

  'lesson.empty-rectangle.summary':
    'A digit’s places in a box all lie on a cross of one row and one column.',
  'lesson.empty-rectangle.how':
    'If the digit is kept out of that row of the box, it must be in the column, and the other way round. The box’s other four cells are the empty rectangle.\nNow take a line outside the box with just two places for the digit, one of them in line with an arm of the cross. Either its far end holds the digit, or its near end does and pushes the digit into the other arm. The cell that sees both the far end and that other arm cannot hold it.',
  'lesson.empty-rectangle.spot':
    'Look for a box where a digit’s places form an L, a T or a cross. Follow each arm outwards, looking for one end of a line with two places.',

  'lesson.simple-colouring.summary':
    'Linked places for one digit take two colours, and one colour is right.',
  'lesson.simple-colouring.how':
    'Where a house has just two places for a digit, exactly one is right. Give them opposite colours, and carry on through every such pair that they touch. All the cells of one colour hold the digit, and none of the other.\nA cell that sees both colours cannot hold the digit. And if two cells of one colour see each other, that whole colour is wrong.',
  'lesson.simple-colouring.spot':
    'Choose a digit that has just two places in many houses, and colour outwards from any one of them.',

  'lesson.remote-pair.summary':
    'A chain of cells with the same two candidates has one digit at each end.',
  'lesson.remote-pair.how':
    'When each cell of the chain sees the next, the two digits take turns along it. With four cells, or any even number, the two ends hold one digit each.\nThey act like a naked pair at a distance: a cell that sees both ends can hold neither digit.',
  'lesson.remote-pair.spot':
    'Look for four or more cells with the same two notes, and step from one to the next, counting as you go.',

  'lesson.xy-wing.summary':
    'A cell with two candidates forces the same digit into one of two other cells.',
  'lesson.xy-wing.how':
    'Say one cell, the pivot, is 1 or 2. It sees a cell that is 1 or 3, and another that is 2 or 3: the pincers. If the pivot is 1, the first pincer is 3. If the pivot is 2, the second pincer is 3.\nSo a cell that sees both pincers cannot be 3.',
  'lesson.xy-wing.spot':
    'Look for three cells with two notes each, all different pairs from the same three digits, where one cell sees the other two.',

  'lesson.xyz-wing.summary': 'An XY-Wing whose pivot could hold the third digit too.',
  'lesson.xyz-wing.how':
    'Say the pivot is 1, 2 or 3, and sees a cell that is 1 or 3 and another that is 2 or 3. Whichever digit the pivot takes, one of the three cells is 3.\nA cell that sees all three cannot be 3. Such a cell is always in the pivot’s box.',
  'lesson.xyz-wing.spot':
    'Start from a cell with three notes. Look for one pincer in its box, and the other along its row or column.',

  'lesson.w-wing.summary':
    'Two cells with the same two candidates are linked by one digit, so one of them holds the other.',
  'lesson.w-wing.how':
    'Say two cells are each 1 or 2. Some house has just two places for 1, and each of the cells sees one of those places. If both cells were 1, that house would have nowhere for its 1.\nSo at least one of them is 2, and a cell that sees both cannot be 2.',
  'lesson.w-wing.spot':
    'Find two cells with the same two notes that do not see each other. See what they could rule out together, then look for a house to link them by the other digit.',

  'lesson.finned-x-wing.summary': 'An X-Wing with an extra place or two beside one corner.',
  'lesson.finned-x-wing.how':
    'The extra places are the fin, and they lie in that corner’s box. Either the fin holds the digit, or the X-Wing is real.\nSo the X-Wing still rules the digit out, but only in cells of the fin’s box.',
  'lesson.finned-x-wing.spot':
    'When an X-Wing is spoilt by extra places, check whether they all share a box with one corner.',

  'lesson.sashimi-x-wing.summary': 'A finned X-Wing that lacks the corner beside its fin.',
  'lesson.sashimi-x-wing.how':
    'The missing corner does no harm. Either the fin holds the digit, or the two rows must put their digits in the same two columns, just as an X-Wing does.\nSo the digit is ruled out of any other cell of those columns that lies in the fin’s box. Rows and columns can swap roles.',
  'lesson.sashimi-x-wing.spot':
    'Look for three corners of an X-Wing, with the rest of that line’s places in the box of the fourth.',

  'lesson.finned-swordfish.summary': 'A swordfish with extra places, all in one box.',
  'lesson.finned-swordfish.how':
    'The extra places are the fin. Either the fin holds the digit, or the swordfish is real.\nSo the swordfish still rules the digit out, but only in cells of the fin’s box.',
  'lesson.finned-swordfish.spot':
    'Look for three rows that would fit three columns if you covered up part of one box. Then try the columns.',

  'lesson.sashimi-swordfish.summary':
    'A finned swordfish with a line that has only one place outside the fin.',
  'lesson.sashimi-swordfish.how':
    'Without its fin, one row would have just one place, but the reasoning still works. Either the fin holds the digit, or the three rows supply it to all three columns.\nSo the digit is ruled out of any other cell of those columns that lies in the fin’s box. Rows and columns can swap roles.',
  'lesson.sashimi-swordfish.spot':
    'Find two rows that fit three columns. Then look for a third row with one place in those columns, and all its others in one box that they pass through.',

  'lesson.finned-jellyfish.summary': 'A jellyfish with extra places, all in one box.',
  'lesson.finned-jellyfish.how':
    'The extra places are the fin. Either the fin holds the digit, or the jellyfish is real.\nSo the jellyfish still rules the digit out, but only in cells of the fin’s box.',
  'lesson.finned-jellyfish.spot':
    'Choose a digit that has hardly been placed. Look for four rows that would fit four columns if you covered up part of one box.',

  'lesson.sashimi-jellyfish.summary':
    'A finned jellyfish with a line that has only one place outside the fin.',
  'lesson.sashimi-jellyfish.how':
    'Either the fin holds the digit, or the four rows supply it to all four columns. It does not matter that one row would then have just one place.\nSo the digit is ruled out of any other cell of those columns that lies in the fin’s box. Rows and columns can swap roles.',
  'lesson.sashimi-jellyfish.spot':
    'Find three rows that fit four columns. Then look for a fourth row with one place in those columns, and all its others in one box that they pass through.',
} as const;
