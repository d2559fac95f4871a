import type { PrintedBoard } from '../print/board.ts';
import type { BoardText } from '../puzzle/board-text.ts';
import { parsedPuzzleOf } from './board-text.ts';

/** The formats that are drawn, not written: they show everything, and cannot be read back. */
export const PICTURES = {
  svg: { label: 'Picture (SVG)', extension: 'svg', keepsProgress: true, keepsNotes: true },
  png: { label: 'Picture (PNG)', extension: 'png', keepsProgress: true, keepsNotes: true },
} as const;

export function printedBoardOf(board: BoardText): PrintedBoard {
  const { givens, placed, notes } = parsedPuzzleOf(board);
  return { givens, entries: placed, notes };
}
