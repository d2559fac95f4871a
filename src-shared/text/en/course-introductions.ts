import { A_DIGIT } from './fragments.ts';

const THIS_KIND = '{kind, select, row {row} column {column} other {box}}';

/** The lessons that come before any technique: the rules, scanning, notes and Killer's rules. */
export const courseIntroductions = {
  'course.rules.question': `Which digit is missing from this ${THIS_KIND}? Type it.`,
  'course.rules.repeat': `This ${THIS_KIND} already has its {digit}. Try another digit.`,
  'course.rules.praise': `Yes! Now this ${THIS_KIND} has every digit from 1 to 9.`,
  'course.rules.all': 'Those are all the rules',
  'course.rules.finished':
    'This is the same puzzle, finished. Every row, column and box holds 1 to 9, once each.',

  'lesson.scanning.summary': 'Scanning finds the one cell of a box where a digit can go.',
  'lesson.scanning.how':
    'Every box needs every digit. A digit cannot be in a row or a column twice. So each one on the board crosses out the blanks along its row and its column. When just one blank in the box is not crossed out, the digit goes there.',
  'lesson.scanning.spot':
    'Pick a digit that is on the board many times. Find a box that does not have it yet. Run your eye along the rows and columns that already hold it, and into that box.',

  'course.notes.writing': 'Writing notes',
  'course.notes.why': 'In harder puzzles there is too much to remember, so you write it down.',
  'course.notes.look': 'This cell’s row, column and box already hold every digit but {digits}.',
  'course.notes.candidates':
    'Those are its candidates. Written small in the cell, they are called notes.',
  'course.notes.yourTurn': 'Now look along the row, the column and the box of this cell.',
  'course.notes.writeQuestion': 'Three digits still fit it. Type all three.',
  'course.notes.writePraise': 'Yes! One of those three will be its answer.',
  'course.notes.keeping': 'Keeping notes up to date',
  'course.notes.placed': `Later on, you find that the first cell is ${A_DIGIT}.`,
  'course.notes.strikeQuestion': 'Which note must now go from your cell? Type it.',
  'course.notes.strikePraise': 'Yes! Each digit that you place rules out notes around it.',
  'course.notes.stillFits': 'The {digit} still fits. Look at what is new in the row.',
  'course.notes.notNoted': 'The {digit} is not one of this cell’s notes.',
  'course.notes.oneLeft': 'When a cell is down to one note, that note is its answer.',
  'course.notes.words': 'Two useful words',
  'course.notes.house': 'A row, a column or a box is called a house.',
  'course.notes.sees': 'A cell sees every other cell in its three houses.',
  'course.notes.inGame': 'In a game',
  'course.notes.button':
    'Turn on Notes, or press N, and the digits that you type are written small.',
  'course.notes.auto':
    'Or turn on Auto notes, and Nonet writes them all and keeps them up to date.',

  'course.killer.cages': 'Cages',
  'course.killer.usual':
    'Killer keeps the usual rules: every row, column and box holds 1 to 9, once each.',
  'course.killer.outline': 'It adds cages: groups of cells inside a dashed line.',
  'course.killer.sum': 'The digits in a cage add up to the small number in its corner.',
  'course.killer.sumQuestion': 'This cage adds up to {sum}. Which digit is missing? Type it.',
  'course.killer.sumPraise': 'Yes! {a} and {b} make {sum}.',
  'course.killer.wrongSum': '{a} and {b} make {total}, not {sum}. Try another digit.',
  'course.killer.noRepeats': 'No repeats',
  'course.killer.different': 'No digit appears twice in a cage.',
  'course.killer.pairQuestion': 'These two cells add up to 4. Type the two digits that they hold.',
  'course.killer.pairPraise': 'Yes! They hold 1 and 3, though you cannot tell yet which is which.',
  'course.killer.twice': 'With a 2, the other cell would be 2 as well.',
  'course.killer.tooLarge': `With ${A_DIGIT}, the cage would add up to more than 4.`,
  'course.killer.noClues': 'Where to start',
  'course.killer.start':
    'Most Killers have no clues at all, so start from the cages with the smallest and largest sums.',
} as const;
