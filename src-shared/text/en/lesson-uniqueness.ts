const DEADLY_PATTERN =
  'Take four blanks at the corners of a rectangle that lies in just two boxes. If they ended up holding only two digits, say 1 and 2, those could swap places and give a second solution. A puzzle has only one solution, so some corner must hold something else.';

/** Techniques that rest on the puzzle having exactly one solution. */
export const lessonUniqueness = {
  'lesson.unique-rectangle-1.summary':
    'Three corners of a rectangle have the same pair, so the fourth must differ.',
  'lesson.unique-rectangle-1.how': `${DEADLY_PATTERN}\nIf three corners can only be 1 or 2, it is the fourth that must hold something else, so it can be neither 1 nor 2.`,
  'lesson.unique-rectangle-1.spot':
    'Look for three cells with the same two notes that form a right angle, two of them in one box.',

  'lesson.unique-rectangle-2.summary':
    'Two neighbouring corners share a single extra digit, and one of them must take it.',
  'lesson.unique-rectangle-2.how': `${DEADLY_PATTERN}\nIf two corners can only be 1 or 2, and the two on the other side can be 1, 2 or 3, then one of those is 3. A cell that sees both cannot be 3.`,
  'lesson.unique-rectangle-2.spot':
    'Start from a naked pair, and look across for two cells that have that pair plus the same extra note.',

  'lesson.unique-rectangle-3.summary':
    'The extra digits of two corners join other cells in a naked set.',
  'lesson.unique-rectangle-3.how': `${DEADLY_PATTERN}\nSay two neighbouring corners have the only extras, 3 and 4. One of them must be 3 or 4, so together they act like a single cell with those two candidates. With another cell of their house that is 3 or 4 they make a naked pair, and the rest of the house can have neither. Triples and quads work too.`,
  'lesson.unique-rectangle-3.spot':
    'Gather the extra notes of the two corners, and look along their shared house for cells made of the same digits.',

  'lesson.unique-rectangle-4.summary':
    'Two corners must take one digit of the pair, so they cannot take the other.',
  'lesson.unique-rectangle-4.how': `${DEADLY_PATTERN}\nSay two neighbouring corners can only be 1 or 2, and the other two are the only places for 1 in a house. One of those is 1. If the other were 2, the rectangle would hold only 1s and 2s. So neither of them can be 2.`,
  'lesson.unique-rectangle-4.spot':
    'Start from a naked pair and find the two cells across from it. Check whether either digit has no other place in their row, column or box.',

  'lesson.unique-rectangle-5.summary':
    'Opposite corners, or three corners, share a single extra digit.',
  'lesson.unique-rectangle-5.how': `${DEADLY_PATTERN}\nIf the only extra candidate in the rectangle is 3, one of the corners that have it must take it. A cell that sees all those corners cannot be 3. This is type 2 with the extras placed differently.`,
  'lesson.unique-rectangle-5.spot':
    'It is rare. Look for a rectangle whose corners have only three digits between them, then for a cell that sees every corner with the third.',

  'lesson.unique-rectangle-6.summary': 'One digit of the pair forms an X-Wing on the rectangle.',
  'lesson.unique-rectangle-6.how': `${DEADLY_PATTERN}\nSay two opposite corners can only be 1 or 2, and in both rows the 1 can only go in a corner. If it went in either of the other corners it would go in both, leaving 2 for the first two, and the rectangle would hold only 1s and 2s. So those other corners are not 1.`,
  'lesson.unique-rectangle-6.spot':
    'Look for two cells with the same two notes, diagonally across a rectangle, and an X-Wing on one of those digits.',

  'lesson.hidden-rectangle.summary':
    'A rectangle among many notes, given away by where one digit can go.',
  'lesson.hidden-rectangle.how': `${DEADLY_PATTERN}\nSay one corner can only be 1 or 2. Look at the opposite corner: in its row and in its column, 1 can only go in a corner. If that cell were 2, both corners beside it would be 1 and the first would be 2. So it is not 2.`,
  'lesson.hidden-rectangle.spot':
    'Start from a cell with two notes, find a rectangle that has them in its other corners, and check the row and column of the corner opposite.',

  'lesson.bug-plus-one.summary':
    'Every blank but one has two candidates, so that cell takes its extra digit.',
  'lesson.bug-plus-one.how':
    'Imagine that every blank had two candidates, and each candidate appeared exactly twice in its row, column and box. Any solution could be turned into another by taking the other candidate everywhere. Solvers call this a bivalue universal grave, or BUG.\nThat cannot happen in a puzzle with one solution. So if one candidate is all that stands in the way, it must be right.',
  'lesson.bug-plus-one.spot':
    'Near the end, when just one cell has three notes, find the note that appears three times in that cell’s row, column and box.',
} as const;
