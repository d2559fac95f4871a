/** The usual limit. Where the system allows longer, its own click count says so. */
const DOUBLE_CLICK_MS = 500;
const MOUSE_REACH_PX = 6;
const FINGER_REACH_PX = 24;
const EVENTS_OF_A_PRESS = [
  'pointerdown',
  'mousedown',
  'pointerup',
  'mouseup',
  'click',
  'dblclick',
] as const;

interface Press {
  readonly event: PointerEvent;
  /** The dialog, menu or view of a screen that it landed in. */
  readonly view: Element | null;
  readonly button: Element | null;
}

function pressOf(event: PointerEvent): Press {
  const closest = (selector: string): Element | null =>
    event.target instanceof Element ? event.target.closest(selector) : null;
  return { event, view: closest('dialog, [popover], main > *'), button: closest('button') };
}

function follows({ event: second }: Press, { event: first }: Press): boolean {
  const reach = second.pointerType === 'touch' ? FINGER_REACH_PX : MOUSE_REACH_PX;
  return (
    second.timeStamp - first.timeStamp <= DOUBLE_CLICK_MS &&
    Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) <= reach
  );
}

/**
 * Drops the second press of a double click where the first has brought something else under the
 * pointer: another screen, a dialog, or whatever took the place of the button.
 */
export function guardAgainstDoubleClicks(): void {
  let earlier: Press | undefined;
  let latest: Press | undefined;
  let dropping = false;

  function onPointerDown(event: PointerEvent): void {
    // A third press is still measured against the one that was meant.
    if (!dropping) earlier = latest;
    latest = pressOf(event);
    dropping = earlier !== undefined && latest.view !== earlier.view && follows(latest, earlier);
  }

  // Only a mouse event has the click count.
  function onMouseDown({ detail }: MouseEvent): void {
    if (detail !== 2 || !earlier || !latest) return;
    dropping ||= latest.view !== earlier.view || earlier.button?.isConnected === false;
  }

  // A key between two presses shows that each was meant. One that is held down repeats by itself.
  function onKeyDown({ repeat }: KeyboardEvent): void {
    if (!repeat) earlier = latest = undefined;
  }

  function drop(event: MouseEvent): void {
    const isFromKeyboard = event.type === 'click' && event.detail === 0;
    if (!dropping || isFromKeyboard) return;
    event.stopImmediatePropagation();
    // Cancelling the pointer event would keep back the mouse event, which is what moves the focus.
    if (event.type !== 'pointerdown') event.preventDefault();
  }

  addEventListener('pointerdown', onPointerDown, { capture: true });
  addEventListener('mousedown', onMouseDown, { capture: true });
  addEventListener('keydown', onKeyDown, { capture: true });
  for (const type of EVENTS_OF_A_PRESS) addEventListener(type, drop, { capture: true });
}
