import { isScreenKey } from '../../ui/focus.ts';

/** Enter does a page's main action from anywhere but a control. Holding it skips nothing. */
export const isEnterForPage = (event: KeyboardEvent): boolean =>
  event.key === 'Enter' &&
  !event.repeat &&
  isScreenKey(event) &&
  !(event.target instanceof Element && event.target.closest('button:enabled, a'));
