import type { Candidate, Cell } from '../../src-shared/puzzle/cells.ts';
import type { Selection } from './selection.ts';

/**
 * Tells a click on a note from a click that only selects its cell. Notes fill their cell, so they
 * can be clicked only in the one that the last click selected.
 */
export class NoteClicks {
  #clicked = $state<Cell>();
  #pressedAgain = false;

  /** The cell whose notes can be clicked. */
  cellIn(selection: Selection): Cell | undefined {
    return selection.length === 1 && selection[0] === this.#clicked ? this.#clicked : undefined;
  }

  /** Give it the selection as it was before the press. */
  press(cell: Cell, selection: Selection): void {
    this.#pressedAgain = this.cellIn(selection) === cell;
    this.#clicked = cell;
  }

  /** Somebody who has been typing clicks a cell to come back to it, not to change it. */
  forget(): void {
    this.#clicked = undefined;
  }

  isMeant(click: MouseEvent, selection: Selection): boolean {
    return this.#pressedAgain && click.detail <= 1 && this.cellIn(selection) !== undefined;
  }
}

export function noteUnder({ target }: MouseEvent, cell: Cell | undefined): Candidate | undefined {
  const digit = Number((target as HTMLElement).dataset.note);
  return digit && cell !== undefined ? { cell, digit } : undefined;
}
