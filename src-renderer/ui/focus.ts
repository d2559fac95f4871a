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
 * Calls back when the control that has the keyboard is removed or disabled, as a card's buttons
 * are by their own press, and after each later change until something has it.
 * Returns the way to stop.
 */
export function onFocusLost(refocus: () => void): () => void {
  let held = document.activeElement;
  const remember = (): void => void (held = document.activeElement);
  const observer = new MutationObserver(() => {
    const isGone = held !== null && (!held.isConnected || held.matches(':disabled'));
    if (!isGone || ![held, document.body].includes(document.activeElement)) return;
    refocus();
  });
  observer.observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ['disabled'],
  });
  document.addEventListener('focusin', remember);
  return () => {
    observer.disconnect();
    document.removeEventListener('focusin', remember);
  };
}
