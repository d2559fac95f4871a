// What the keys, the pad and the pointer do on the layers that are drawn rather than typed.
import type { Cell, Digit } from '../../../../src-shared/puzzle/cells.ts';
import type { Layout } from '../../../../src-shared/puzzle/layout.ts';
import { neighboursOf } from '../../../../src-shared/puzzle/neighbours.ts';
import { digitOf, holdsCommand } from '../../../board/keys.ts';
import { cellAfterKey } from '../../../board/selection.ts';
import { isDrawingLayer, type Draft } from '../draft.ts';
import { isForControl, type Typed } from '../typing.ts';
import * as cages from './cages.ts';
import * as regions from './regions.ts';

export interface DrawingTool {
  /** The cursor goes to a cell, and nothing is drawn. */
  readonly move: (draft: Draft, cell: Cell) => Typed;
  readonly arrow: (draft: Draft, cell: Cell) => Typed;
  readonly shiftArrow: (draft: Draft, cell: Cell) => Typed;
  readonly shiftClick: (draft: Draft, cell: Cell) => Typed;
  readonly drag: (draft: Draft, cell: Cell) => Typed;
  readonly digit: (draft: Draft, digit: Digit) => Typed;
  readonly enter: (draft: Draft) => Typed;
  readonly erase: (draft: Draft) => Typed;
  readonly backspace: (draft: Draft) => Typed;
}

const TOOLS: Record<'cages' | 'regions', DrawingTool> = {
  cages: {
    move: cages.afterCageLeft,
    arrow: cages.afterCageArrow,
    shiftArrow: cages.afterCageCell,
    shiftClick: cages.afterCageToggle,
    drag: cages.afterCageDrag,
    digit: cages.afterSumDigit,
    enter: cages.afterCageEnter,
    erase: cages.afterCageErase,
    backspace: cages.afterCageBackspace,
  },
  regions: {
    move: regions.withCursorAt,
    arrow: regions.afterRegionArrow,
    shiftArrow: regions.afterRegionCell,
    shiftClick: regions.afterRegionCell,
    drag: regions.afterRegionCell,
    digit: regions.afterRegionDigit,
    enter: regions.afterRegionEnter,
    erase: regions.afterRegionErase,
    backspace: regions.afterRegionBackspace,
  },
};

export const toolFor = ({ layer }: Draft): DrawingTool | undefined =>
  isDrawingLayer(layer) ? TOOLS[layer] : undefined;

function afterArrow(tool: DrawingTool, draft: Draft, event: KeyboardEvent): Typed {
  const { layout, caret } = draft;
  const cell = cellAfterKey(layout, caret.cell, event.key) ?? caret.cell;
  if (holdsCommand(event)) return tool.move(draft, cell);
  // A line does not wrap round the edge as the cursor does.
  if (!neighboursOf(layout.size, caret.cell).includes(cell)) return { draft };
  return event.shiftKey ? tool.shiftArrow(draft, cell) : tool.arrow(draft, cell);
}

/** Undefined for a key that is not for the board. */
export function afterDrawingKey(
  tool: DrawingTool,
  draft: Draft,
  event: KeyboardEvent,
): Typed | undefined {
  const { key } = event;
  const digit = digitOf(event, draft.layout.size);
  if (event.altKey) return undefined;
  if (digit === undefined && key.startsWith('Arrow')) return afterArrow(tool, draft, event);
  if (holdsCommand(event)) return undefined;
  if (digit !== undefined) return tool.digit(draft, digit);
  if (key === 'Enter' || key === ' ') return isForControl(event) ? undefined : tool.enter(draft);
  if (key === 'Backspace') return tool.backspace(draft);
  return key === 'Delete' || (key === 'Escape' && draft.openCage) ? tool.erase(draft) : undefined;
}

/** The cells up to `to`. A quick drag along a row or a column is not reported in each of them. */
function cellsDragged({ rowOf, columnOf, size }: Layout, from: Cell, to: Cell): Cell[] {
  const step = rowOf(from) === rowOf(to) ? 1 : columnOf(from) === columnOf(to) ? size : undefined;
  if (step === undefined) return [to];
  const length = Math.abs(to - from) / step;
  return Array.from({ length }, (_, index) => from + (index + 1) * step * Math.sign(to - from));
}

/** The drag that began with `start` reaches a cell. The whole of it is one step for Undo. */
export function afterDrag(tool: DrawingTool, start: Draft, draft: Draft, cell: Cell): Typed {
  const dragged = cellsDragged(draft.layout, draft.caret.cell, cell).reduce<Typed>(
    (typed, next) => (typed.refusal ? typed : tool.drag(typed.draft, next)),
    { draft },
  );
  const done = dragged.draft.done.slice(0, start.done.length + 1);
  return { ...dragged, draft: { ...dragged.draft, done } };
}
