import type { Cell } from '../../src-shared/puzzle/cells.ts';
import type { Layout } from '../../src-shared/puzzle/layout.ts';

type Pointer = Pick<MouseEvent, 'clientX' | 'clientY'>;
type Box = Pick<DOMRect, 'left' | 'top' | 'width' | 'height'>;

/** A drag must come this near a cell's middle, so that a diagonal one skips the cells beside it. */
export const DRAG_REACH = 0.42;

/** The cell under the pointer, on a board drawn in `box`. `reach` is from its middle, in cells. */
export function cellUnder(
  layout: Layout,
  box: Box,
  { clientX, clientY }: Pointer,
  reach = Infinity,
): Cell | undefined {
  const x = ((clientX - box.left) / box.width) * layout.size;
  const y = ((clientY - box.top) / box.height) * layout.size;
  if (Math.min(x, y) < 0 || Math.max(x, y) >= layout.size) return undefined;
  if (Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) > reach) return undefined;
  return layout.cellAt(Math.floor(y), Math.floor(x));
}
