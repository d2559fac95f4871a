import { screen, type BrowserWindow, type Rectangle } from 'electron';
import * as v from 'valibot';
import type { Store } from '../store/store.ts';
import { storedValue } from '../store/values.ts';

/** The outer size, which a 1080p laptop has room for at 200%. */
export const SMALLEST = { width: 800, height: 500 };
const USUAL = { width: 1160, height: 800 };
const SETTLE_MS = 400;

const integer = v.pipe(v.number(), v.integer());
const placeSchema = v.nullable(
  v.object({
    bounds: v.object({ x: integer, y: integer, width: integer, height: integer }),
    maximised: v.boolean(),
  }),
);

const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(value, most));

/** The screen that the window was on may have shrunk or gone. */
function onScreen(bounds: Rectangle): Rectangle {
  const area = screen.getDisplayMatching(bounds).workArea;
  const width = Math.min(bounds.width, area.width);
  const height = Math.min(bounds.height, area.height);
  return {
    x: clamp(bounds.x, area.x, area.x + area.width - width),
    y: clamp(bounds.y, area.y, area.y + area.height - height),
    width,
    height,
  };
}

/** Where a window opens for the first time. */
export function firstPlace(): Rectangle {
  const { x, y, width, height } = screen.getPrimaryDisplay().workArea;
  const corner = { x: x + ((width - USUAL.width) >> 1), y: y + ((height - USUAL.height) >> 1) };
  return onScreen({ ...USUAL, ...corner });
}

/** Puts a window where the last one was, and keeps note of where it goes. */
export function keepInRememberedPlace(window: BrowserWindow, store: Store): void {
  const stored = storedValue(store, 'window', placeSchema, null);
  const place = stored.get();
  if (place) window.setBounds(onScreen(place.bounds));
  if (place?.maximised) window.maximize();

  let timer: NodeJS.Timeout | undefined;
  function remember(): void {
    clearTimeout(timer);
    if (window.isDestroyed() || window.isMinimized()) return;
    stored.set({ bounds: window.getNormalBounds(), maximised: window.isMaximized() });
  }
  function rememberSoon(): void {
    clearTimeout(timer);
    timer = setTimeout(remember, SETTLE_MS);
  }
  window.on('resize', rememberSoon).on('move', rememberSoon).on('close', remember);
}
