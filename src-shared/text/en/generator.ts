export const generator = {
  'generator.cluesNotWhole': 'The number of clues must be a whole number.',
  'generator.killerClues':
    'A Killer has cages in place of clues, so the number of clues cannot be chosen.',
  'generator.tooFewClues': 'No puzzle with fewer than 17 clues has just one solution.',
  'generator.tooManyClues': 'A puzzle needs a blank cell, so it has at most 80 clues.',
  'generator.symmetryUnknown':
    'No puzzle with 17 clues and {symmetry, select, mirror {mirror} other {rotational}} symmetry is known. Ask for more clues, or for no symmetry.',
  'generator.techniqueTooHard':
    'No {level, select, easy {easy} medium {medium} hard {hard} expert {expert} other {evil}} puzzle uses {technique}: that technique belongs to the {needed, select, easy {easy} medium {medium} hard {hard} expert {expert} other {evil}} level.',
  'generator.tooRare':
    'No {level, select, easy {easy } medium {medium } hard {hard } expert {expert } evil {evil } other {}}puzzle{clues, plural, =0 {} other { of # clues}}{symmetry, select, none {} mirror { with mirror symmetry} other { with rotational symmetry}}{needs, select, technique { that uses {technique}} other {}} was found: such puzzles are too rare. {remedy, select, fewer {Try fewer clues.} more {Try more clues.} other {Try another seed.}}',
} as const;
