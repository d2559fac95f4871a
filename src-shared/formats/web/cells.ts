// What the 81 elements of a grid hold: clues, answers and notes.
import { digitOf, firstStrayCell, inPlainSymbols, maskIn } from '../symbols.ts';
import { withProgress } from '../position.ts';
import type { ParsedPuzzle } from '../reading.ts';
import { elementsIn, labelsOf, type Element } from './tree.ts';

/** A run of text in a cell, and how the page presents it. */
interface Piece {
  readonly text: string;
  readonly fontSize: number;
  readonly isNote: boolean;
  readonly isEditable: boolean;
  readonly isCalledClue: boolean;
}

type Setting = Pick<Piece, 'isNote' | 'isEditable' | 'isCalledClue'>;

const PLAIN: Setting = { isNote: false, isEditable: false, isCalledClue: false };
const NOTE_LABEL = /\b(notes?|pencil(marks?)?|candidates?|cands?|marks)\b/;
const CLUE_LABEL = /\b(givens?|clue|fixed|prefilled|preset|initial)\b/;
const FIELD = /^(input|textarea|select)$/;
const RISING_DIGITS = /^(?=..)1?2?3?4?5?6?7?8?9?$/;

/** A digit this much smaller than the grid's largest is a note. */
const NOTE_SIZE = 0.7;

function shownIn(element: Element): Element['children'] {
  const { tag, attributes, children } = element;
  if (tag === 'input') return [attributes.value ?? ''];
  if (tag === 'img') return /^\d$/.test(attributes.alt ?? '') ? [attributes.alt ?? ''] : [];
  if (tag !== 'select') return children;
  const options = elementsIn(element);
  return (options.find((option) => 'selected' in option.attributes) ?? options[0])?.children ?? [];
}

function piecesOf(element: Element, outer = PLAIN): Piece[] {
  const { tag, attributes, fontSize } = element;
  const labels = labelsOf(element);
  const isLocked = 'readonly' in attributes || 'disabled' in attributes;
  const isField = FIELD.test(tag) || (attributes.contenteditable ?? 'false') !== 'false';
  const isRowOfNotes = tag === 'tr' && elementsIn(element).length > 1;
  const setting = {
    isNote: outer.isNote || isRowOfNotes || /^(small|su[bp])$/.test(tag) || NOTE_LABEL.test(labels),
    isEditable: outer.isEditable || (isField && !isLocked),
    isCalledClue: outer.isCalledClue || CLUE_LABEL.test(labels),
  };
  return shownIn(element).flatMap((child) => {
    if (typeof child !== 'string') return piecesOf(child, setting);
    const text = inPlainSymbols(child).trim();
    return text ? [{ text, fontSize, ...setting }] : [];
  });
}

const joinedText = (pieces: readonly Piece[]): string => pieces.map(({ text }) => text).join(' ');

/** A cell's text without its notes. */
export const cellText = (cell: Element | undefined): string =>
  cell ? joinedText(piecesOf(cell).filter(({ isNote }) => !isNote)).replace(/\s+/g, ' ') : '';

/** Nothing, unless every cell is a digit, notes or a blank, and there is a clue. */
export function puzzleIn(elements: readonly (Element | undefined)[]): ParsedPuzzle | undefined {
  const pieces = elements.map((element) => (element ? piecesOf(element) : []));
  const largest = pieces
    .flat()
    .reduce((most, { text, fontSize }) => (digitOf(text) ? Math.max(most, fontSize) : most), 0);
  const isSmall = (piece: Piece): boolean => piece.isNote || piece.fontSize < NOTE_SIZE * largest;
  const cells = pieces.map((all) => {
    const large = all.filter((piece) => !isSmall(piece));
    const text = joinedText(large).replace(/[\s,]/g, '');
    return RISING_DIGITS.test(text)
      ? { text: '', large: [], notes: maskIn(joinedText(all)) }
      : { text, large, notes: maskIn(joinedText(all.filter(isSmall))) };
  });
  if (firstStrayCell(cells.map(({ text }) => text)) >= 0) return undefined;

  const digits = Uint8Array.from(cells, ({ text }) => digitOf(text));
  const digitsWhere = (suits: (piece: Piece) => boolean): Uint8Array =>
    digits.map((digit, cell) => (cells[cell].large.some(suits) ? digit : 0));
  // Where the page tells no clues from answers, all are clues.
  const givens = [
    digitsWhere(({ isCalledClue }) => isCalledClue),
    digitsWhere(({ isEditable }) => !isEditable),
    digits,
  ].find((grid) => grid.some(Boolean));
  const notes = Uint16Array.from(cells, (cell) => cell.notes);
  return givens && withProgress(givens, digits, notes);
}
