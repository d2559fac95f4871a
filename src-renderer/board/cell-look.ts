import type { Cell, Digit } from '../../src-shared/puzzle/cells.ts';
import type { Layout } from '../../src-shared/puzzle/layout.ts';
import type { Tone } from '../../src-shared/puzzle/marks.ts';
import type { CellView } from './cell-view.ts';

/** All that a cell is drawn from: its view, and what the Board adds to it. */
export interface CellLook extends CellView {
  readonly layout: Layout;
  readonly cell: Cell;
  readonly selected: boolean | undefined;
  readonly isShaded: boolean;
  readonly isCursor: boolean;
  readonly isPeer: boolean;
  readonly inSelectedCage: boolean;
  readonly tone: Tone | undefined;
  /** Its cage's colour, from 0, for when cages are tinted. */
  readonly tint: number | undefined;
  readonly highlightDigit: Digit;
  readonly clickableNotes: boolean;
  readonly showsStruck: boolean;
  /** Its notes need not keep their own places, since no mark or click has to find them. */
  readonly mayPackNotes: boolean;
}

function agreesWith<Look extends object>(look: Look, other: Look): boolean {
  for (const key in look) if (look[key] !== other[key]) return false;
  return true;
}

/** The next looks, with the old object wherever it says the same. Svelte then leaves that cell alone. */
export const keepingUnchanged = <Look extends object>(
  drawn: readonly Look[],
  next: readonly Look[],
): Look[] =>
  next.map((look, cell) => {
    const old = drawn.at(cell);
    return old && agreesWith(old, look) && agreesWith(look, old) ? old : look;
  });
