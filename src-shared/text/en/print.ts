export const print = {
  'print.nothingPrinted':
    'Nothing was printed ({reason}). Check the printer, or save a PDF and print that.',
  'print.otherCharacters': 'others',
  'print.missingCharacters':
    "The PDF's font has Latin, Greek and Cyrillic letters only, so {standIn} stands for {characters}.",
  'print.saved': 'Saved {name}.',
  'print.savedWithWarning': 'Saved {name}. {warning} Print keeps them.',
} as const;
