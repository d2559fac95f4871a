export const print = {
  'print.nothingPrinted':
    'Nothing was printed ({reason}). Check the printer, or save a PDF and print that.',
  'print.otherCharacters': 'others',
  'print.missingCharacters':
    "The PDF's font has Latin, Greek and Cyrillic letters only, so {standIn} stands for {characters}.",
  'print.saved': 'Saved {name}.',
  'print.savedWithWarning': 'Saved {name}. {warning} Print keeps them.',
  'print.noClassSet': 'A class set can only be made from a classic 9×9 puzzle.',

  'print.page.number': 'No. {number}',
  'print.page.numberAndName': '{number}. {name}',
  'print.page.pupilName': 'Name',
  'print.page.answers': 'Answers',
  'print.page.noSolution': 'No single solution',
  'print.page.ofPages': 'Page {page} of {pages}',
} as const;
