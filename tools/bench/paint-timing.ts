import type { Page } from '@playwright/test';

export interface Timing {
  /** From the input event to the change in the page: IPC, the commit and the update. */
  readonly changedMs: number;
  /** To the end of the frame that draws it. */
  readonly paintedMs: number;
}

/** Times the next input, in the page, until something matches the selector and has been drawn. */
export async function timed(
  page: Page,
  selector: string,
  input: () => Promise<void>,
): Promise<Timing> {
  const watch = await page.evaluateHandle((wanted) => {
    const timing = new Promise<Timing>((resolve) => {
      let start = 0;
      const heard = new AbortController();
      for (const type of ['keydown', 'click']) {
        addEventListener(type, (event) => (start = event.timeStamp), {
          capture: true,
          signal: heard.signal,
        });
      }
      const observer = new MutationObserver(() => {
        if (!document.querySelector(wanted)) return;
        const changedMs = performance.now() - start;
        observer.disconnect();
        heard.abort();
        // A message posted from a frame's callback arrives once that frame has been painted.
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve({ changedMs, paintedMs: performance.now() - start });
        requestAnimationFrame(() => port2.postMessage(null));
      });
      observer.observe(document.body, { subtree: true, childList: true, attributes: true });
    });
    return { timing };
  }, selector);
  await input();
  return watch.evaluate(({ timing }) => timing);
}
