/** The few special words that lessons and hints use. */
export const glossary = {
  'glossary.candidate.term': 'Candidate',
  'glossary.candidate.meaning': 'A digit that could still go in a cell. Notes record them.',
  'glossary.house.term': 'House',
  'glossary.house.meaning': 'A row, a column or a box: nine cells that hold each digit once.',
  'glossary.line.term': 'Line',
  'glossary.line.meaning': 'A row or a column.',
  'glossary.sees.term': 'Sees',
  'glossary.sees.meaning': 'Two cells see each other if they share a row, a column or a box.',
  'glossary.link.term': 'Link',
  'glossary.link.meaning':
    'One step of a chain: “if not this, then that”, or “if this, then not that”.',
  'glossary.shortCell.term': 'r4c7',
  'glossary.shortCell.meaning': 'Row 4, column 7, counting from the top left.',
} as const;
