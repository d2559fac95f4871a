import type { Page } from '@playwright/test';
import { Nonet } from '../../e2e/support/app.ts';
import { button } from '../../e2e/support/board.ts';
import { SAMPLES } from '../../src-shared/lab/samples.ts';
import type { Row } from '../report.ts';
import { median, percentile } from './statistics.ts';

const MEASURING_MS = 2500;

/** Plays from the start at a speed, and counts the frames that the window draws meanwhile. */
async function frameRate(page: Page, name: string, play: string, speed: number): Promise<Row> {
  await button(page, 'Reset').click();
  await page.getByRole('slider', { name: 'Speed' }).fill(String(speed));
  await button(page, play).click();
  const gaps = await page.evaluate(async (duration) => {
    const times = [await new Promise<number>(requestAnimationFrame)];
    while (times[times.length - 1] - times[0] < duration) {
      times.push(await new Promise<number>(requestAnimationFrame));
    }
    return times.slice(1).map((time, index) => time - times[index]);
  }, MEASURING_MS);
  // It fails if the run has ended, when the frames would have been those of a still picture.
  await button(page, 'Pause').click({ timeout: 2000 });
  const rate = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);
  return {
    name,
    measured: `${rate.toFixed(1)} a second; 95% in ${percentile(gaps, 0.95).toFixed(0)} ms`,
    target: '60 frames a second',
    met: Math.round(rate) >= 59,
  };
}

/** How long the page waits for the verdict that Check shows. */
const checkTimes = (page: Page): Promise<number[]> =>
  page.evaluate(async (givens) => {
    const times: number[] = [];
    for (let round = 0; round <= 30; round++) {
      const start = performance.now();
      const { ok } = await Reflect.get(window, 'nonet').call('solve.examine', { givens });
      if (!ok) throw new Error('The check was refused.');
      if (round > 0) times.push(performance.now() - start);
    }
    return times;
  }, SAMPLES.mustGuess.puzzle);

export async function* inTheWindow(): AsyncIterable<Row> {
  const nonet = new Nonet();
  try {
    const page = await nonet.launch();
    await nonet.go('Lab');
    const idle = await checkTimes(page);
    await button(page, 'Choose a puzzle…').click();
    await page.getByRole('button', { name: /^Built against/ }).click();

    yield await frameRate(page, 'Watch, flat out, on a run that is new', 'Steps', 10);
    await page.getByLabel('Algorithm').selectOption('forward-checking');
    yield await frameRate(page, 'Watch, candidates, 30 steps a second', 'Steps', 4);

    await page.getByRole('radio', { name: 'Race' }).check();
    await button(page, 'Add an algorithm').click();
    await page.getByLabel('Algorithm 3').selectOption('improved');
    await page.getByLabel('Algorithm 4').selectOption('annealing');
    yield await frameRate(page, 'A race of four, flat out', 'Race', 10);

    await button(page, 'Race').click();
    const busy = await checkTimes(page);
    yield {
      name: 'A check during that race, and with the Lab at rest',
      measured: `median ${median(busy).toFixed(1)} ms, and ${median(idle).toFixed(1)} ms`,
      target: 'under 50 ms',
      met: median(busy) < 50,
    };
  } finally {
    await nonet.dispose();
  }
}
