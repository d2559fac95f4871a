import { A_DIGIT } from './fragments.ts';

export const solve = {
  'solve.title': 'Check a puzzle',
  'solve.subtitle': 'From the paper, a book or a website.',
  'solve.drop': 'Drop a photo, PDF or puzzle file here',
  'solve.dropDetail': 'Nonet reads the clues and your handwriting.',
  'solve.dropDetailDrawn': 'Nonet reads cages, sums and regions too.',
  'solve.scan': 'Scan photo…',
  'solve.open': 'Open…',
  'solve.openTitle.any': 'Open a puzzle or a photo',
  'solve.openTitle.photo': 'Read a photo',
  'solve.fileKind.any': 'Puzzles and photos',
  'solve.fileKind.photo': 'Photos and PDFs',
  'solve.paste': 'Paste',
  'solve.nothingToPaste': 'There is nothing to paste. Copy a puzzle or a picture of one first.',
  'solve.dropping': 'Drop a puzzle or a photo of one',
  'solve.onlyFirstFile': 'Of the {count, number} files, only the first was opened.',
  'solve.recent': 'Recent',

  'solve.new': 'New puzzle',
  'solve.check': 'Check',
  'solve.solve': 'Solve',
  'solve.clear': 'Clear',
  'solve.cleared': 'Cleared. Undo brings it back.',
  'solve.hint': 'Hint',
  'solve.reveal': 'Reveal cell',
  'solve.play': 'Play this',
  'solve.walk': 'Walk through the solution',
  'solve.watch': 'Watch in the Lab',
  'solve.export': 'Copy, save or keep in the Library…',
  'solve.print': 'Print…',
  'solve.labIsClassic': 'The Lab works with classic 9×9 puzzles only.',
  'solve.enterFirst': 'Enter a puzzle first.',
  'solve.walking': 'Working through the puzzle…',
  'solve.notExplained': 'The puzzle could not be explained',

  'solve.oneSolution': 'One solution · {level}',
  'solve.oneSolutionNeeds':
    'One solution · {level} · {needs, select, singles {no tricks needed} locked {notes will help} cages {needs cage sums} totals {needs row and box totals} pairs {needs pairs} triples {needs groups of three} quads {needs groups of four} chains {needs long reasoning} other {needs advanced patterns}}',
  'solve.cluesSoFar':
    '{count, plural, =0 {No clues yet} one {# clue so far} other {# clues so far}}',
  'solve.clueCount': '{count, plural, =0 {No clues} one {# clue} other {# clues}}',
  'solve.digitCount': '{count, plural, one {# digit} other {# digits}}',

  'solve.pending': 'Checking…',
  'solve.judging': 'Looking for solutions…',
  'solve.noVerdict': 'Not checked',
  'solve.gaveUp': 'Too many possibilities to check',
  'solve.cancelledDetail': 'The search was cancelled. Press Check to start it again.',
  'solve.looksLike.x': 'Is this an X Sudoku?',
  'solve.looksLike.windoku': 'Is this a Windoku?',
  'solve.looksLikeDetail.x':
    'These clues have one solution only if the two long diagonals also hold 1 to 9. Are the diagonals marked in your paper?',
  'solve.looksLikeDetail.windoku':
    'These clues have one solution only if four extra boxes also hold 1 to 9. Are such boxes shaded in your paper?',
  'solve.itIs': 'Yes, it’s {kind}',
  'solve.itIsClassic': 'No, it’s classic',

  'solve.noClues': 'No clues yet',
  'solve.noCluesDetail': 'An empty grid has many solutions. Type the clues, or drop a photo here.',
  'solve.ready': 'The puzzle is ready',
  'solve.readyDetail': 'Add what you wrote, and Nonet checks it without giving anything away.',
  'solve.noAnswers': 'The clues look right',
  'solve.noAnswersDetail':
    'These {count} clues have exactly one solution. There are no answers to check yet.',
  'solve.noAnswersToKiller':
    'This Killer has exactly one solution. There are no answers to check yet.',
  'solve.enterAnswers': 'Enter my answers',
  'solve.allCorrect': 'All correct',
  'solve.allCorrectDetail': 'The puzzle is complete, and every answer is right. Well done.',
  'solve.finished': 'Finished',
  'solve.finishedDetail':
    '{count, plural, one {The puzzle is complete, with one digit from Nonet.} other {The puzzle is complete, with # digits from Nonet.}}',
  'solve.endedWrong': 'Something is wrong',
  'solve.endedWrongDetail':
    'Every cell is filled, but at least one of your answers is not in the solution.',
  'solve.completeDetail': 'The grid is complete and valid: no digit repeats anywhere.',
  'solve.missedClueFull':
    'Your answers make a valid grid. A printed clue was probably missed, or typed as an answer.',
  'solve.answersFit': 'Your answers fit so far',
  'solve.missedCluePartial':
    'They lead to a valid grid. A printed clue was probably missed, or typed as an answer.',
  'solve.findMissedClue': 'Find the missed clue',

  'solve.oneLayer.unique': 'Right so far',
  'solve.oneLayer.multiple': 'No repeats so far',
  'solve.oneLayer.unsolvable': 'No repeats, but something is wrong',
  'solve.oneLayer.conflict': 'Some digits repeat',
  'solve.oneLayerDetail.unique':
    'If some of these {count} digits are your own answers, they all fit.',
  'solve.oneLayerDetail.multiple':
    'These {count} digits look like clues and answers together. They can be finished in more than one way, so a clue may be missing.',
  'solve.oneLayerDetail.unsolvable':
    'These {count} digits look like clues and answers together, and the grid cannot be finished. Mark the printed ones to find out which answers are wrong.',
  'solve.oneLayerDetail.conflict':
    'These {count} digits look like clues and answers together. The repeats are underlined. Mark the printed ones to find out which answers are wrong.',
  'solve.mark': 'Mark which were printed',
  'solve.allPrinted': 'All are clues',
  'solve.marking': 'Which were printed?',
  'solve.markingDetail':
    'Click each printed clue, or move to it and press <kbd>Space</kbd>. Clues turn bold, and your answers stay blue.',
  'solve.marked': '{count, plural, =0 {None marked yet} other {# marked as printed}}',
  'solve.markingDone': 'Done',

  'solve.solved': 'Solved in {time}',
  'solve.solvedDetail': 'The clues are bold, and Nonet’s digits are slanted.',
  'solve.solvedNoClues': 'Nonet’s digits are slanted.',
  'solve.solvedCorrects':
    '{count, plural, one {One answer of yours was wrong, and is struck out.} other {# answers of yours were wrong, and are struck out.}}',
  'solve.showHow': 'Show how, step by step',
  'solve.oneOfSeveral': 'One of several solutions',
  'solve.oneOfSeveralDetail':
    'This may not be your paper’s answer: the shaded cells could hold other digits.',
  'solve.revealClue': 'That cell is a clue. Pick the cell that you would like revealed.',
  'solve.revealed': `It is ${A_DIGIT}`,
  'solve.revealedRight': 'Your {digit} is right',
  'solve.revealedWrong': 'Your {answer} was wrong',
  'solve.revealedDetail': `The solution has ${A_DIGIT} in {cell}.`,

  'solve.pastedText': 'The pasted text',
  'solve.reading': 'Reading…',
  'solve.unread': '{name} could not be read',
  'solve.partlyRead': 'Part of it could not be read',
  'solve.nearMiss': 'Nearly a puzzle',
  'solve.nearMissDetail':
    'The rest is on the board. Compare it with the original, and fix it here.',

  'filePicker.title': '{name} holds {count, plural, one {# puzzle} other {# puzzles}}',
  'filePicker.pick': 'Pick one to open, or keep them all in the Library.',
  'filePicker.pickFromFirst':
    'Pick one to open from the first {count, number}, or keep them all in the Library.',
  'filePicker.unread': '{count, plural, one {# part} other {# parts}} could not be read',
  'filePicker.puzzle': 'Puzzle {number}',
  'filePicker.puzzleOf': '{name}, puzzle {number}',
  'filePicker.open': 'Open',
  'filePicker.addAll': 'Add all to the Library',

  'walkthrough.title': 'Walk-through',
  'walkthrough.summary': '{level} · {count, plural, one {# step} other {# steps}}',
  'walkthrough.step': 'Step',
  'walkthrough.stepOf': 'Step {step} of {count}',
  'walkthrough.solved': 'Solved by logic alone',
  'walkthrough.stuck': 'No technique works here',
  'walkthrough.stuckDetail':
    'No technique that Nonet knows gets further. Close this, and use Reveal cell to go on.',
  'walkthrough.techniques': 'Techniques needed',
  'walkthrough.nextUse': 'Go to its next use',
  'walkthrough.back': 'Back',
  'walkthrough.next': 'Next',

  'typing.invitation': 'Or just start typing',
  'typing.keys': '<kbd>Space</kbd> skips a cell. <kbd>Enter</kbd> starts the next row.',
  'typing.letters':
    '{size, plural, =10 {Type A for 10.} other {Type A to {last} for 10 to #.}} If your paper uses 0 as a digit, type {last} for it.',
  'typing.end': 'Typed them all? Press <strong>Check</strong>.',
  'typing.clues': 'Type the printed clues, row by row',
  'typing.answers': 'Type your answers: clues are skipped',
  'typing.answersOnly': 'Type your answers, row by row',
  'typing.layer': 'What you are entering',
  'typing.layer.clues': 'Printed clues',
  'typing.layer.answers': 'My answers',
  'typing.shortLayer.regions': 'Regions',
  'typing.shortLayer.cages': 'Cages',
  'typing.shortLayer.clues': 'Clues',
  'typing.shortLayer.answers': 'Answers',
  'typing.undo': 'Undo',
  'typing.redo': 'Redo',
  'typing.erase': 'Erase',
  'typing.allTyped': 'All {count} cells are typed. Click a cell to change it.',
  'typing.passClue': 'That cell is a printed clue. Type its {digit} or a space to skip it.',
  'typing.isClue': 'That cell is a printed clue. Switch to Printed clues to change it.',
} as const;
