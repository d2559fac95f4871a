import { cellWords } from '../../src-shared/classic/cells.ts';
import { digitsOf, hasDigit, type Mask } from '../../src-shared/puzzle/candidates.ts';
import type { Cell, Digit } from '../../src-shared/puzzle/cells.ts';
import { gridOf, repeatedCells, type GridString } from '../../src-shared/puzzle/grid.ts';
import type { Layout } from '../../src-shared/puzzle/layout.ts';
import { capitalised } from '../../src-shared/wording.ts';

/** How one cell looks. The Board knows nothing of why. */
export interface CellView {
  readonly digit: Digit;
  /** `given` is ink, `pen` the default blue, `solved` a soft italic, `struck` red and crossed out. */
  readonly style?: 'given' | 'pen' | 'solved' | 'struck';
  readonly corner?: Mask;
  readonly centre?: Mask;
  /** The true candidates, each in its own place. They are shown instead of the notes. */
  readonly candidates?: Mask;
  /** The player's colour, 1 to 9. */
  readonly colour?: number;
  readonly repeated?: boolean;
  readonly wrong?: boolean;
  /** 0 to 1, for a heat map. */
  readonly heat?: number;
  /** A few small letters in the lower right corner. */
  readonly badge?: string;
  /** Further words for a screen reader. */
  readonly remark?: string;
}

/** A colour's letter, so that colours can be told apart without seeing them. */
export const colourLetter = (colour: number): string => 'ABCDEFGHI'[colour - 1];

/** Givens in ink and any other digits in pen, with repeats marked. */
export function plainCells(
  layout: Layout,
  givens: GridString,
  digits: GridString = givens,
): CellView[] {
  const given = gridOf(givens);
  const grid = gridOf(digits).map((digit, cell) => given[cell] || digit);
  const repeats = repeatedCells(layout, grid);
  return Array.from(grid, (digit, cell) => ({
    digit,
    style: given[cell] ? 'given' : 'pen',
    repeated: repeats.includes(cell),
  }));
}

/** Whether the digit can be seen in the cell, placed or as a note. */
export const shows = (view: CellView, digit: Digit): boolean =>
  view.digit
    ? view.digit === digit
    : hasDigit(view.candidates ?? (view.corner ?? 0) | (view.centre ?? 0), digit);

const spokenMask = (name: string, mask: Mask | undefined): string | false =>
  !!mask && `${name} ${digitsOf(mask).join(' ')}`;

function spokenNotes(view: CellView): (string | false)[] {
  if (view.candidates !== undefined) return [spokenMask('candidates', view.candidates)];
  return [spokenMask('corner notes', view.corner), spokenMask('centre notes', view.centre)];
}

const SPOKEN_STYLES = { given: 'given', pen: '', solved: 'solved for you', struck: 'taken back' };

/** What a screen reader says, such as `Row 1, column 2, 3, given`. */
export const cellLabel = (cell: Cell, view: CellView): string =>
  [
    capitalised(cellWords(cell)),
    ...(view.digit
      ? [String(view.digit), SPOKEN_STYLES[view.style ?? 'pen']]
      : ['empty', ...spokenNotes(view)]),
    view.colour && `colour ${colourLetter(view.colour)}`,
    view.repeated && 'conflict: repeated digit',
    view.wrong && 'wrong',
    view.remark,
  ]
    .filter(Boolean)
    .join(', ');
