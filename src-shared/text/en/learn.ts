/** Learn's reference cards, and what its pages share. */
export const learn = {
  'learn.needsOneSolution': 'Only a puzzle with exactly one solution can be explained.',
  'learn.noStepThere': 'That point of the game has no step to find.',
  'learn.back':
    '{screen, select, play {Back to the game} history {Back to the review} other {Back to the puzzle}}',
  'learn.allLessons': 'All lessons',
  'learn.title': 'Learn',
  'learn.subtitle': 'From the rules to the hardest chains.',
  'learn.keyboardHelp': 'Keyboard help',
  'learn.reference': 'Reference',
  'learn.rules': 'Learn the rules',
  'learn.glossary': 'Words used in the lessons',
  'learn.level.easy': 'All that an easy puzzle needs, with no notes.',
  'learn.level.medium': 'Looking at one cell, and at where a box meets a line.',
  'learn.level.hard': 'Digits that share a few cells. Notes help from here on.',
  'learn.level.expert': 'Patterns that reach across the board.',
  'learn.level.evil': 'Chains of “if this, then that”.',

  'learn.settingUp': 'Setting up the board…',
  'learn.noPosition': 'The board could not be set up',
  'learn.previousLesson': 'Previous lesson',
  'learn.nextLesson': 'Next lesson',
  'learn.firstLesson': 'First lesson',
  'learn.play': 'Play',
  'learn.stepByStep': 'Step by step',
  'learn.anotherExample': 'Another example',
  'learn.practise': 'Practise',

  'learn.idea': 'The idea',
  'learn.howToSpot': 'How to spot it',
  'learn.onThisBoard': 'On this board',
  'learn.notation': 'r4c7 is short for row 4, column 7.',
  'learn.spot.where':
    'Before you go on, look for yourself: where could the {digit} go in {houses}?',
  'learn.spot.digits': 'On this board, try the {digit}s. They are highlighted.',
  'learn.spot.places': 'On this board, follow the {digit}s. Every place for one is highlighted.',
  'learn.spot.bivalue': 'On this board, start from the cells with two notes. They are highlighted.',
} as const;
