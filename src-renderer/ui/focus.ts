export const isDialogOpen = (): boolean => document.querySelector('dialog[open]') !== null;

export const isTextField = (target: EventTarget | null): boolean =>
  target instanceof Element &&
  target.matches('textarea, input:not([type="checkbox"], [type="radio"], [type="range"])');

/** Whether a key is free for the screen's own shortcuts, rather than meant for a field or dialog. */
export const isScreenKey = (event: KeyboardEvent): boolean =>
  !event.defaultPrevented &&
  !isDialogOpen() &&
  !isTextField(event.target) &&
  !(event.target instanceof HTMLSelectElement);

/** As `onmousedown`: a click on a control leaves the keyboard on the board. */
export const keepFocus = (event: MouseEvent): void => event.preventDefault();

/**
 * An attachment. When the focused control inside the element is removed or disabled, the focus goes
 * to the first of these selectors that matches, rather than to nothing.
 */
export const focusFallsBackTo =
  (...selectors: string[]) =>
  (element: HTMLElement): (() => void) => {
    let last: Element | undefined;
    const remember = ({ target }: FocusEvent): void => void (last = target as Element);
    const observer = new MutationObserver(() => {
      if (!last || (last.isConnected && !last.matches(':disabled'))) return;
      if (document.activeElement !== document.body && document.activeElement !== last) return;
      const matches = selectors.map((selector) => element.querySelector<HTMLElement>(selector));
      matches.find(Boolean)?.focus({ preventScroll: true });
    });
    element.addEventListener('focusin', remember);
    observer.observe(element, { subtree: true, childList: true, attributeFilter: ['disabled'] });
    return () => {
      element.removeEventListener('focusin', remember);
      observer.disconnect();
    };
  };
