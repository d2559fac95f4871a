/**
 * Calls back when the control that has the keyboard is removed or disabled, as a card's buttons
 * are by their own press. Returns the way to stop.
 */
export function onFocusLost(refocus: () => void): () => void {
  let held = document.activeElement;
  const remember = (): void => void (held = document.activeElement);
  const observer = new MutationObserver(() => {
    const isGone = held !== null && (!held.isConnected || held.matches(':disabled'));
    if (!isGone || ![held, document.body].includes(document.activeElement)) return;
    held = null;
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
