/** Whether the control that had the keyboard has been removed or disabled. */
export const isFocusLost = (): boolean =>
  document.activeElement?.matches('body, :disabled') ?? true;
