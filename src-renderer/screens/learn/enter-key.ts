import { isScreenKey } from '../../ui/focus.ts';

/** Enter does a page's main action from anywhere but a control. Holding it skips nothing. */
export function takeEnter(event: KeyboardEvent): boolean {
  const isOnControl = event.target instanceof Element && event.target.closest('button:enabled, a');
  if (event.key !== 'Enter' || event.repeat || isOnControl || !isScreenKey(event)) return false;
  // Or this same press would go on to click whichever button the next page focuses.
  event.preventDefault();
  return true;
}
