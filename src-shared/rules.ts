export interface Rule {
  readonly title: string;
  readonly text: string;
}

export const GOAL = 'Fill every empty cell with a digit from 1 to 9.';

/** The three rules, by the kind of house that each is about. */
export const RULES: Readonly<Record<'row' | 'column' | 'box', Rule>> = {
  row: { title: 'Rows', text: 'Each row, from left to right, holds every digit exactly once.' },
  column: {
    title: 'Columns',
    text: 'Each column, from top to bottom, holds every digit exactly once.',
  },
  box: {
    title: 'Boxes',
    text: 'Each box, a 3×3 square inside the thick lines, holds every digit exactly once.',
  },
};

/** What a first-timer needs to know beyond the rules. */
export const ADVICE: readonly Rule[] = [
  { title: 'Clues', text: 'The digits printed at the start are the clues. They never change.' },
  {
    title: 'One answer',
    text: 'A proper puzzle has exactly one solution. You never need to guess, and there are no sums.',
  },
  {
    title: 'How to start',
    text: 'Pick a digit that appears often, and a box that lacks it. Rule out the rows and columns that already hold it. If just one cell is left in the box, the digit goes there.',
  },
];
