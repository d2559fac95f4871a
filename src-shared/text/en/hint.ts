/** A hint's stages, and the key to its marks. */
export const hint = {
  'hint.look.title': 'Where to look',
  'hint.look.lastPlace':
    'Look at {houses}. Which digits does it lack, and where could each one go?',
  'hint.look.lastDigit': 'Look at the blanks in {houses}, one at a time. What could each one hold?',
  'hint.look.intersection': 'Look at {houses}. Where could each of its missing digits go?',
  'hint.look.nakedSubset': 'Look at {houses}, and compare what its blanks could hold.',
  'hint.look.hiddenSubset':
    'Look at {houses}, and compare the places where its missing digits could go.',
  'hint.look.fish': 'Look at where the {digit}s can go in {houses}.',
  'hint.look.chainFromCell':
    'Start from a cell with just two candidates in {houses}, and see where each one leads.',
  'hint.look.chainFromDigit':
    'Start from the places for {digit} in {houses}, and see where each one leads.',
  'hint.look.wing':
    'Look for a cell with few candidates in {houses}, and at the cells that it sees.',
  'hint.look.rectangle': 'Look at {houses}, for cells that have the same two candidates in common.',
  'hint.look.bug': 'Count the candidates of every blank, and look closely at {houses}.',
  'hint.look.sets': 'Look at {houses}, for groups of cells with few candidates between them.',
  'hint.look.forcing': 'Try out the possibilities in {houses}, and follow each as far as it goes.',

  'hint.wrongDigit.whereTitle': 'First, a wrong digit',
  'hint.wrongDigit.where': 'One of your digits in {house} is not in the solution.',
  'hint.wrongDigit.title': 'A wrong digit',
  'hint.wrongDigit.text': 'The {digit} in {cell} is wrong.',
  'hint.missingNote.whereTitle': 'First, a missing note',
  'hint.missingNote.where': 'A cell in {house} has notes, but its answer is not among them.',
  'hint.missingNote.title': 'A missing note',
  'hint.missingNote.text': 'The notes in {cell} leave out a digit that is still possible there.',
  'hint.reveal.title': 'Logic runs out here',
  'hint.reveal.text': 'No technique that Nonet knows gets further. It can reveal {cell}.',
  'hint.solved.title': 'Nothing left to do',
  'hint.solved.text': 'Every cell is right.',

  'hint.next.name': 'Name it',
  'hint.next.show': 'Show me',
  'hint.next.apply': 'Apply',
  'hint.next.applyAndGoOn': 'Apply and go on',
  'hint.next.erase': 'Take it out',
  'hint.next.restoreNote': 'Put it back',
  'hint.next.reveal': 'Reveal it',
  'hint.next.done': 'Done',

  'hint.key.true': 'would be true',
  'hint.key.false': 'would be false',
  'hint.key.pattern': 'the pattern',
  'hint.key.otherSide': 'its other side',
  'hint.key.supposed': 'supposed',
  'hint.key.fin': 'fin',
  'hint.key.furtherPart': 'a further part',
  'hint.key.placed': 'goes in',
  'hint.key.ruledOut': 'ruled out',
  'hint.key.strongLink': 'if not this, then that',
  'hint.key.weakLink': 'if this, then not that',
} as const;
