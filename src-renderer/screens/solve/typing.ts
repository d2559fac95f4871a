import type { Cell, Digit } from '../../../src-shared/puzzle/cells.ts';
import { digitOf, holdsCommand } from '../../board/keys.ts';
import { afterAction, type Draft } from './draft.ts';

export type Layer = 'clues' | 'answers';

export interface Typed {
  readonly draft: Draft;
  /** Why the key did nothing. */
  readonly refusal?: string;
}

export const isPastTheEnd = ({ caret, board }: Draft): boolean => caret.cell >= board.length;

/** The cell that shows as selected. */
export const cursorOf = ({ caret, board }: Draft): Cell => Math.min(caret.cell, board.length - 1);

function write(draft: Draft, layer: Layer, cell: Cell, digit: Digit): Draft {
  if (layer === 'clues') return afterAction(draft, { type: 'set-clues', clues: [{ cell, digit }] });
  if (draft.board[cell].given) return draft;
  return afterAction(draft, { type: 'enter', mode: 'digit', cells: [cell], digit });
}

/** A digit, or 0 for a blank, goes in and the caret moves on: a whole grid is a key for each cell. */
export function afterDigit(draft: Draft, layer: Layer, digit: Digit): Typed {
  if (isPastTheEnd(draft)) {
    const refusal = `All ${draft.board.length} cells are typed. Click a cell to change it.`;
    return { draft, refusal };
  }
  const { cell } = draft.caret;
  const there = draft.board[cell];
  if (layer === 'answers' && there.given && digit && digit !== there.digit) {
    const refusal = `That cell is a printed clue. Type its ${there.digit} or a space to pass it.`;
    return { draft, refusal };
  }
  return { draft: { ...write(draft, layer, cell, digit), caret: { cell: cell + 1, typed: true } } };
}

export function afterErase(draft: Draft, layer: Layer): Typed {
  const cell = cursorOf(draft);
  const refusal =
    layer === 'answers' && draft.board[cell].given
      ? 'That cell is a printed clue. Switch to Printed clues to change it.'
      : undefined;
  return { draft: { ...write(draft, layer, cell, 0), caret: { cell, typed: false } }, refusal };
}

/** Takes back the last key; but on a digit that the user has just picked, it erases that. */
export function afterBackspace(draft: Draft, layer: Layer): Typed {
  const erased = afterErase(draft, layer);
  if (!draft.caret.typed && erased.draft.board !== draft.board) return erased;
  const cell = Math.max(draft.caret.cell - 1, 0);
  return { draft: { ...write(draft, layer, cell, 0), caret: { cell, typed: true } } };
}

/** What a key does to the draft, or undefined for a key that is not for the board. */
export function afterKey(draft: Draft, layer: Layer, event: KeyboardEvent): Typed | undefined {
  if (holdsCommand(event) || event.altKey) return undefined;
  const pressesControl = event.key === ' ' && (event.target as Element).closest('button');
  const skips = event.key === '.' || event.key === ' ' || event.code === 'NumpadDecimal';
  const digit = skips && event.key !== 'Delete' && !pressesControl ? 0 : digitOf(event);
  if (digit !== undefined) return afterDigit(draft, layer, digit);
  if (event.key === 'Backspace') return afterBackspace(draft, layer);
  return event.key === 'Delete' ? afterErase(draft, layer) : undefined;
}
