let kept:
  | { readonly scrollTop: number; readonly scrollHeight: number; readonly control: string }
  | undefined;

/** An attachment for the list: coming back finds it scrolled and focused as it was left. */
export function keepPlace(list: HTMLElement): (() => void) | undefined {
  const scroller = list.closest('.scroller');
  if (!scroller) return undefined;
  if (kept) {
    scroller.scrollTop = kept.scrollTop;
    // In a window of another size, that offset may no longer show the control.
    const preventScroll = scroller.scrollHeight === kept.scrollHeight;
    document.getElementById(kept.control)?.focus({ preventScroll });
  }
  const note = ({ target }: Event): void => {
    const control = target instanceof Element ? target.closest('button')?.id : undefined;
    const { scrollTop, scrollHeight } = scroller;
    kept = { scrollTop, scrollHeight, control: control ?? kept?.control ?? '' };
  };
  const stop = new AbortController();
  for (const type of ['scroll', 'click'])
    scroller.addEventListener(type, note, { signal: stop.signal });
  return () => stop.abort();
}
