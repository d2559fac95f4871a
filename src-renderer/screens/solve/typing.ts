import type { Cell, Digit } from '../../../src-shared/puzzle/cells.ts';
import { message, type Message } from '../../../src-shared/text/message.ts';
import { digitOf, holdsCommand } from '../../board/keys.ts';
import { afterAction, firstCaret, hasClues, START, type Draft, type Layer } from './draft.ts';

export interface Typed {
  readonly draft: Draft;
  /** Why the key did nothing, or less than was meant. */
  readonly refusal?: Message;
}

/** Where the next answer lands: past any clues, unless those are being typed as well. */
function targetOf({ board, layer, caret }: Draft): Cell {
  let { cell } = caret;
  if (layer !== 'answers' || !caret.typed || caret.copying) return cell;
  while (board[cell]?.given) cell++;
  return cell;
}

/** The cell that shows as selected. */
export const cursorOf = (draft: Draft): Cell => Math.min(targetOf(draft), draft.board.length - 1);

export const withLayer = (draft: Draft, layer: Layer): Draft => ({
  ...draft,
  layer,
  caret: firstCaret(draft.rules, layer),
  openCage: undefined,
  entered: draft.entered || (layer === 'answers' && hasClues(draft)),
});

function write(draft: Draft, cell: Cell, digit: Digit): Draft {
  if (draft.layer === 'clues') {
    return afterAction(draft, { type: 'set-clues', clues: [{ cell, digit }] });
  }
  if (draft.board[cell].given) return draft;
  return afterAction(draft, { type: 'enter', mode: 'digit', cells: [cell], digit });
}

/** The caret moves on from a cell. One key on a picked cell is a correction, not a run of typing. */
function past(draft: Draft, cell: Cell, copying = draft.caret.copying): Typed {
  const { layout, board } = draft;
  const caret = { cell: cell + 1, typed: true, copying };
  const target = targetOf({ ...draft, caret });
  const rowEnded = layout.rowOf(target) > layout.rowOf(cell);
  const entered = target >= board.length || (draft.entered && !draft.caret.typed);
  return { draft: { ...draft, caret: { ...caret, rowEnded }, entered } };
}

const allTyped = (draft: Draft): Typed => ({
  draft: { ...draft, entered: true },
  refusal: message('typing.allTyped', { count: draft.board.length }),
});

/** A digit, or 0 for a blank, goes in and the caret moves on. */
export function afterDigit(draft: Draft, digit: Digit): Typed {
  const { board, caret, layer } = draft;
  const meetsClue = layer === 'answers' && board[caret.cell]?.given;
  if (meetsClue && caret.copying !== false && digit === board[caret.cell].digit) {
    return past(draft, caret.cell, true);
  }
  const cell = targetOf(draft);
  if (cell >= board.length) return allTyped(draft);
  if (layer === 'answers' && board[cell].given && digit) {
    return { draft, refusal: message('typing.passClue', { digit: board[cell].digit }) };
  }
  return past(write(draft, cell, digit), cell, cell > caret.cell ? false : caret.copying);
}

/** The caret moves on, and the cell stays as it is. */
function afterSpace(draft: Draft): Typed {
  const cell = targetOf(draft);
  if (cell >= draft.board.length) return { draft: { ...draft, entered: true } };
  return past(draft, cell, cell > draft.caret.cell ? false : draft.caret.copying);
}

/** Ends the row. After the row's own last key, it only confirms. */
function afterEnter(draft: Draft): Typed {
  const { layout, caret } = draft;
  const last = layout.cellAt(layout.rowOf(cursorOf(draft)), layout.size - 1);
  const next = caret.rowEnded ? draft : past(draft, last).draft;
  return { draft: { ...next, caret: { ...next.caret, rowEnded: false } } };
}

export function afterErase(draft: Draft): Typed {
  const cell = cursorOf(draft);
  const isClue = draft.layer === 'answers' && draft.board[cell].given;
  return {
    draft: { ...write(draft, cell, 0), caret: { cell, typed: false } },
    refusal: isClue ? message('typing.isClue') : undefined,
  };
}

/** Takes back the last key; but on a digit that the user has just picked, it erases that. */
function afterBackspace(draft: Draft): Typed {
  const { board, caret, layer } = draft;
  const erased = afterErase(draft);
  if (!caret.typed && erased.draft.board !== board) return erased;
  const takesKey = (cell: Cell): boolean =>
    layer === 'clues' || caret.copying === true || !board[cell].given;
  const cell = board.findLastIndex((_, cell) => cell < caret.cell && takesKey(cell));
  if (cell < 0) return { draft: { ...draft, caret: START } };
  const back = { cell, typed: true, copying: caret.copying };
  return { draft: { ...write(draft, cell, 0), caret: back, entered: false } };
}

/** Space and Enter press the button or link that has the keyboard. */
export const isForControl = ({ target }: KeyboardEvent): boolean =>
  Boolean((target as Element | null)?.closest('button, a'));

/** What a key does to the draft, or undefined for a key that is not for the board. */
export function afterKey(draft: Draft, event: KeyboardEvent): Typed | undefined {
  const { key, code } = event;
  if (holdsCommand(event) || event.altKey) return undefined;
  if (key === ' ' || key === 'Enter') {
    if (isForControl(event)) return undefined;
    return key === ' ' ? afterSpace(draft) : afterEnter(draft);
  }
  const isBlank = key === '.' || (code === 'NumpadDecimal' && key !== 'Delete');
  const digit = isBlank ? 0 : digitOf(event, draft.layout.size);
  if (digit !== undefined) return digit > draft.layout.size ? undefined : afterDigit(draft, digit);
  if (key === 'Backspace') return afterBackspace(draft);
  return key === 'Delete' ? afterErase(draft) : undefined;
}
