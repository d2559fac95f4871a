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
