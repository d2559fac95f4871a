import type { Page } from '@playwright/test';
import { Nonet } from '../../e2e/support/app.ts';
import { boardCells, button } from '../../e2e/support/board.ts';
import { LEVEL_NAMES, LEVELS } from '../../src-shared/grid/levels.ts';
import { createRandom } from '../../src-shared/random.ts';
import { durationText } from '../../src-shared/wording.ts';
import type { Row } from '../report.ts';
import { median, percentile } from './statistics.ts';

const PRESSES = 300;
/** Long enough for launch to end and the stock to fill. */
const SETTLING_MS = 8000;

interface Timing {
  /** From the input event to the change in the page: IPC, the commit and the update. */
  readonly changedMs: number;
  /** To the end of the frame that draws it. */
  readonly paintedMs: number;
}

/** Times the next input, in the page, until something matches the selector and has been drawn. */
async function timed(page: Page, selector: string, input: () => Promise<void>): Promise<Timing> {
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

async function* newGames(page: Page): AsyncIterable<Row> {
  for (const level of LEVELS) {
    const choice = page.getByRole('button', { name: new RegExp(`^${LEVEL_NAMES[level]}`) });
    const { paintedMs } = await timed(page, '[role="grid"]', () => choice.click());
    yield { name: `Click to painted board, ${level}`, measured: durationText(paintedMs) };
    if (level !== 'evil') await button(page, 'New game').click();
  }
}

/** The costliest everyday move: every blank is full of notes, and each digit tidies its peers'. */
async function* keyPresses(nonet: Nonet): AsyncIterable<Row> {
  const { page } = nonet;
  const { givens, solution } = await nonet.call<{ givens: string; solution: string }>(
    'play.current',
  );
  const blanks = [...givens].flatMap((given, cell) => (given === '.' ? [cell] : []));
  const random = createRandom(1);
  const timings: Timing[] = [];

  while (timings.length < PRESSES) {
    await button(page, 'Restart').click();
    await page.keyboard.press('f');
    for (const cell of blanks.slice(1, 1 + PRESSES - timings.length)) {
      await boardCells(page).nth(cell).focus();
      // Uneven waits, so that the keys fall all over the screen's refresh cycle.
      await page.waitForTimeout(40 + random.below(17));
      const label = `Row ${Math.floor(cell / 9) + 1}, column ${(cell % 9) + 1}, ${solution[cell]}`;
      timings.push(
        await timed(page, `[aria-label^="${label}"]`, () => page.keyboard.press(solution[cell])),
      );
    }
  }

  const painted = timings.map((timing) => timing.paintedMs);
  for (const [name, value, limit] of [
    ['median', median(painted), 16],
    ['99th percentile', percentile(painted, 0.99), 50],
  ] as const) {
    yield {
      name: `Key press to painted digit, ${name}`,
      measured: `${durationText(value)} (${PRESSES} keys)`,
      target: `under ${limit} ms`,
      met: value < limit,
    };
  }
  const changed = median(timings.map((timing) => timing.changedMs));
  yield { name: 'Of which IPC, commit and update, median', measured: durationText(changed) };
}

export default async function* play(): AsyncIterable<Row> {
  const nonet = new Nonet();
  try {
    const page = await nonet.launch();
    await page.waitForTimeout(SETTLING_MS);
    yield* newGames(page);
    yield* keyPresses(nonet);
  } finally {
    await nonet.dispose();
  }
}
