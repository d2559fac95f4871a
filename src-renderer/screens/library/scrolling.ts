/** Browsers cap an element's height at some millions of pixels. Beyond this, scrolling is geared. */
const TALLEST = 8_000_000;
const SPARE_ROWS = 6;

export interface ListSize {
  readonly count: number;
  readonly rowHeight: number;
  readonly viewHeight: number;
}

export const contentHeight = ({ count, rowHeight }: ListSize): number =>
  Math.min(TALLEST, count * rowHeight);

/** Pixels of list for each pixel scrolled. */
function gearOf(size: ListSize): number {
  const full = size.count * size.rowHeight;
  return full <= TALLEST ? 1 : (full - size.viewHeight) / (TALLEST - size.viewHeight);
}

/** The rows to draw, `last` excluded, and how far down the content the first of them goes. */
export function rowsInView(
  size: ListSize,
  scrollTop: number,
): { first: number; last: number; top: number } {
  const { count, rowHeight, viewHeight } = size;
  const scrolled = Math.max(0, Math.min(scrollTop, contentHeight(size) - viewHeight));
  const offset = scrolled * gearOf(size);
  const first = Math.max(0, Math.floor(offset / rowHeight) - SPARE_ROWS);
  const last = Math.min(count, Math.ceil((offset + viewHeight) / rowHeight) + SPARE_ROWS);
  return { first, last, top: scrolled + first * rowHeight - offset };
}

/** The nearest scroll position at which this row is wholly in view. */
export function scrollToShow(size: ListSize, scrollTop: number, row: number): number {
  const gear = gearOf(size);
  const atTop = (row * size.rowHeight) / gear;
  const atBottom = ((row + 1) * size.rowHeight - size.viewHeight) / gear;
  return Math.min(atTop, Math.max(atBottom, scrollTop));
}
