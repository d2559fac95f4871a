/** The easy, medium and hard techniques: all that a newspaper puzzle needs. */
export const lessonBasics = {
  'lesson.full-house.summary': 'A row, column or box has just one blank left.',
  'lesson.full-house.how':
    'Every row, column and box holds each digit from 1 to 9 once. When eight of its cells are filled, the last one takes the digit that is missing.',
  'lesson.full-house.spot':
    'Look for a row, column or box that is nearly full. Count from 1 to 9 until you reach the digit that is not there.',

  'lesson.hidden-single.summary': 'A digit has only one place left in a row, column or box.',
  'lesson.hidden-single.how':
    'Each box needs every digit, and so does each row and column. Once a digit is on the board, it cannot go anywhere else in that row, column or box.\nIf that leaves just one blank where the digit fits, it goes there, even though other digits might seem to fit that cell too.',
  'lesson.hidden-single.spot':
    'Scan the boxes first, a digit at a time. When that finds nothing, take a row or column with few blanks, and list its missing digits. For each digit, rule out the blanks that already have it in a crossing line or in their box.',

  'lesson.naked-single.summary': 'Only one digit fits a cell.',
  'lesson.naked-single.how':
    'A cell cannot repeat any digit in its row, its column or its box. When those hold eight different digits between them, the cell takes the ninth.',
  'lesson.naked-single.spot':
    'Choose a blank where a well-filled row crosses a well-filled column. Count from 1 to 9, and skip each digit that is in its row, column or box. If just one is left, you have found it.',

  'lesson.pointing.summary': 'Inside a box, all the places for a digit lie in one row or column.',
  'lesson.pointing.how':
    'Sometimes all the places for a digit in a box lie in one row. You cannot tell yet which of them is right. But the box must have the digit, so it will be somewhere in that part of the row.\nA row has each digit only once, so the rest of the row cannot have it. The same goes for a column.',
  'lesson.pointing.spot':
    'While you look for hidden singles, notice when a digit has two or three places in a box and they are in line. Follow that line into the next boxes.',

  'lesson.claiming.summary': 'In a row or column, all the places for a digit lie inside one box.',
  'lesson.claiming.how':
    'This is pointing, the other way round. If all the places for a digit in a row lie in one box, the row must take its digit from that box.\nThe box has the digit only once, so its other two rows cannot have it. The same goes for a column.',
  'lesson.claiming.spot':
    'Take a row or column and a digit that it lacks. If the places for it are bunched in one box, look at the rest of that box.',

  'lesson.naked-pair.summary': 'Two cells of a house have the same two candidates and no others.',
  'lesson.naked-pair.how':
    'Say two cells of a row can each be only 1 or 2. If one is 1 the other is 2, and the other way round, so they use up both digits.\nNo other cell of that row can then be 1 or 2. It works the same in a column or a box.',
  'lesson.naked-pair.spot':
    'Look only at the cells with two notes. Find two that match, in one row, column or box.',

  'lesson.hidden-pair.summary': 'Two digits can only go in the same two cells of a house.',
  'lesson.hidden-pair.how':
    'Say 1 and 2 each have just two places in a house, and they are the same two cells. Both digits must go somewhere, so they fill those cells.\nAny other candidate in the two cells is ruled out. The pair is called hidden because those other candidates disguise it.',
  'lesson.hidden-pair.spot':
    'In one house, note the digits that have just two places. Two of them that share their places are a pair.',

  'lesson.naked-triple.summary': 'Three cells of a house have only three candidates between them.',
  'lesson.naked-triple.how':
    'Three cells of one house need three different digits. If they have only three to choose from, they use up all three, and the rest of the house can have none of them.\nNo cell needs to have all three. Cells with 1 or 2, 2 or 3, and 1 or 3 make a triple.',
  'lesson.naked-triple.spot':
    'In one house, look only at cells with two or three notes, and find three of them that share the same three digits.',

  'lesson.hidden-triple.summary': 'Three digits can only go in the same three cells of a house.',
  'lesson.hidden-triple.how':
    'If three digits have only three cells of a house to go in, they fill those cells, and every other candidate there is ruled out.\nA digit does not have to be a candidate in all three cells. What counts is that none of them has a place anywhere else in the house.',
  'lesson.hidden-triple.spot':
    'In a house with many blanks, list the digits that have two or three places, and look for three whose places overlap.',

  'lesson.naked-quad.summary': 'Four cells of a house have only four candidates between them.',
  'lesson.naked-quad.how':
    'Four cells of one house need four different digits. If they have only four to choose from, they use up all four, and the rest of the house can have none of them.',
  'lesson.naked-quad.spot':
    'Look in houses with eight or nine blanks, for four cells whose notes all come from the same four digits. With fewer blanks, a smaller hidden set does the same job.',

  'lesson.hidden-quad.summary': 'Four digits can only go in the same four cells of a house.',
  'lesson.hidden-quad.how':
    'If four digits have only four cells of a house to go in, they fill those cells, and every other candidate there is ruled out.',
  'lesson.hidden-quad.spot':
    'It is rare, and is only ever needed in a house with nine blanks. Look for four digits that are all kept out of the same five cells.',
} as const;
