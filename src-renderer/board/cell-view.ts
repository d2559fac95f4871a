import { noteColourIn } from '../../src-shared/puzzle/board-state.ts';
import { cageAt, cellsInUnmetCages, sumCellOf } from '../../src-shared/puzzle/cages.ts';
import { digitsOf, hasDigit, type Mask } from '../../src-shared/puzzle/candidates.ts';
import { symbolOf, type Cell, type Digit } from '../../src-shared/puzzle/cells.ts';
import { gridOf, repeatedCells, type GridString } from '../../src-shared/puzzle/grid.ts';
import type { Layout } from '../../src-shared/puzzle/layout.ts';
import { series, t } from '../../src-shared/text/index.ts';
import { cellText, houseMessage } from '../../src-shared/text/places.ts';
import { capitalised } from '../../src-shared/text/wording.ts';

/** How one cell looks. The Board knows nothing of why. */
export interface CellView {
  readonly digit: Digit;
  /**
   * `given` is ink, `pen` the default blue, `trial` a purple italic, `solved` a soft one, and
   * `struck` red and crossed out.
   */
  readonly style?: 'given' | 'pen' | 'trial' | 'solved' | 'struck';
  readonly corner?: Mask;
  readonly centre?: Mask;
  /** Notes that were struck out. They show faintly where notes can be clicked. */
  readonly struck?: Mask;
  /** As in CellState. */
  readonly noteColours?: string;
  /** The true candidates, each in its own place. They are shown instead of the notes. */
  readonly candidates?: Mask;
  /** The player's colour, 1 to 9. */
  readonly colour?: number;
  /** It can hold the digit that the player is looking for. */
  readonly highlighted?: boolean;
  /** Picked out for having just two candidates. */
  readonly bivalue?: boolean;
  readonly repeated?: boolean;
  /** Its cage can no longer add up. */
  readonly badSum?: boolean;
  readonly wrong?: boolean;
  /** 0 to 1, for a heat map. */
  readonly heat?: number;
  /** A few small letters in the lower right corner. */
  readonly badge?: string;
  /** The player's wrong digit, which this one replaces. It is struck out where a badge would be. */
  readonly corrects?: Digit;
  /** Further words for a screen reader. */
  readonly remark?: string;
}

/** A colour's letter, so that colours can be told apart without seeing them. */
export const colourLetter = (colour: number): string => 'ABCDEFGHI'[colour - 1];

/** Givens in ink and any other digits in pen, with repeats and sums that cannot be met marked. */
export function plainCells(
  layout: Layout,
  givens: GridString,
  digits: GridString = givens,
): CellView[] {
  const given = gridOf(givens);
  const grid = gridOf(digits).map((digit, cell) => given[cell] || digit);
  const repeats = repeatedCells(layout, grid);
  const unmet = cellsInUnmetCages(layout.rules, grid);
  return Array.from(grid, (digit, cell) => ({
    digit,
    style: given[cell] ? 'given' : 'pen',
    repeated: repeats.includes(cell),
    ...(unmet.includes(cell) && { badSum: true }),
  }));
}

/** Whether the digit can be seen in the cell, placed or as a note. */
export const shows = (view: CellView, digit: Digit): boolean =>
  view.digit
    ? view.digit === digit
    : hasDigit(view.candidates ?? (view.corner ?? 0) | (view.centre ?? 0), digit);

function noteLabels(view: CellView): string[] {
  const kinds =
    view.candidates === undefined ? (['corner', 'centre'] as const) : (['candidates'] as const);
  return kinds.flatMap((kind) => {
    const digits = digitsOf(view[kind] ?? 0)
      .map(symbolOf)
      .join(' ');
    return digits ? t(`board.cell.${kind}`, { digits }) : [];
  });
}

const noteColourLabels = (view: CellView): string[] =>
  digitsOf((view.corner ?? 0) | (view.centre ?? 0)).flatMap((digit) => {
    const colour = noteColourIn(view.noteColours ?? '', digit);
    if (!colour) return [];
    return t('board.cell.noteColour', { digit: symbolOf(digit), letter: colourLetter(colour) });
  });

function contentLabels(view: CellView): string[] {
  const { digit, style = 'pen' } = view;
  if (!digit) return [t('board.cell.empty'), ...noteLabels(view), ...noteColourLabels(view)];
  return style === 'pen' ? [symbolOf(digit)] : [symbolOf(digit), t(`board.cell.${style}`)];
}

/** What the lines on the board tell the eye, beyond the usual boxes. */
function groupLabels(layout: Layout, cell: Cell): string[] {
  const cage = cageAt(layout.rules, cell);
  const houses = layout.housesOf[cell]
    .filter((house) => !['row', 'column', 'box'].includes(layout.kindOf(house)))
    .map((house) => t('board.cell.house', { house: houseMessage(layout, house) }));
  if (!cage) return houses;
  const { sum, cells } = cage;
  const first = cellText(layout, sumCellOf(cage));
  return [t('board.cell.cage', { sum, count: cells.length, first }), ...houses];
}

/** What a screen reader says, such as `Row 1, column 2, 3, given`. */
export const cellLabel = (layout: Layout, cell: Cell, view: CellView, isMarked: boolean): string =>
  series([
    capitalised(cellText(layout, cell)),
    ...contentLabels(view),
    view.colour ? t('board.cell.colour', { letter: colourLetter(view.colour) }) : null,
    view.highlighted && t('board.cell.highlighted'),
    view.bivalue && t('board.cell.bivalue'),
    view.repeated && t('board.cell.repeated'),
    view.badSum && t('board.cell.badSum'),
    view.wrong && t('board.cell.wrong'),
    view.corrects ? t('board.cell.corrects', { digit: symbolOf(view.corrects) }) : null,
    ...groupLabels(layout, cell),
    view.remark,
    isMarked && t('board.cell.marked'),
  ]);
