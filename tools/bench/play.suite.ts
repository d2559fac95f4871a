import type { Page } from '@playwright/test';
import { Nonet } from '../../e2e/support/app.ts';
import { boardCells, button } from '../../e2e/support/board.ts';
import { KIND_IDS, KINDS, levelsOf } from '../../src-shared/puzzle/kinds.ts';
import { LEVELS } from '../../src-shared/puzzle/levels.ts';
import { createRandom } from '../../src-shared/random.ts';
import { t } from '../../src-shared/text/index.ts';
import { kindName } from '../../src-shared/text/kinds.ts';
import { durationText } from '../../src-shared/text/wording.ts';
import type { Row } from '../report.ts';
import { timed, type Timing } from './paint-timing.ts';
import { median, percentile } from './statistics.ts';

const PRESSES = 300;
/** Long enough for launch to end and the puzzle cache to fill. */
const SETTLING_MS = 12_000;
const CHOOSING_MS = 400;

const against = (name: string, milliseconds: number, limit: number, remark: string): Row => ({
  name,
  measured: `${durationText(milliseconds)} (${remark})`,
  target: `under ${limit} ms`,
  met: milliseconds < limit,
});

/** Each level twice over. The first board after launch also pays for compiling the screen. */
async function* newGames(page: Page): AsyncIterable<Row> {
  const times: number[] = [];
  for (const level of [...LEVELS, ...LEVELS]) {
    if (times.length > 0) await button(page, 'New game').click();
    const choice = page.getByRole('button', { name: new RegExp(`^${t(`level.${level}`)}`) });
    await choice.hover();
    await page.waitForTimeout(CHOOSING_MS);
    times.push((await timed(page, '[role="grid"]', () => choice.click())).paintedMs);
  }
  const [first, ...later] = times;
  yield against('Click to painted board, first after launch', first, 50, 'one game');
  yield against('Click to painted board, median', median(later), 50, `${later.length} games`);
  yield against('Click to painted board, slowest', Math.max(...later), 50, 'all five levels');
}

/** The first game of each kind, at its hardest level, a moment after the kind is chosen. */
async function* firstGamesOfKinds(page: Page): AsyncIterable<Row> {
  for (const kind of KIND_IDS.slice(1)) {
    const [name, level] = [t(kindName(KINDS[kind])), levelsOf(KINDS[kind]).at(-1) ?? 'easy'];
    await button(page, 'New game').click();
    await page.getByRole('radio', { name, exact: true }).check();
    const choice = page.getByRole('button', { name: new RegExp(`^${t(`level.${level}`)}`) });
    await choice.hover();
    await page.waitForTimeout(CHOOSING_MS);
    const { paintedMs } = await timed(page, '[role="grid"]', () => choice.click());
    yield against(`Click to painted board, first ${name}`, paintedMs, 100, `one ${level} game`);
  }
}

/** The costliest everyday move: Auto notes is on, and each digit tidies the written notes under it. */
async function* keyPresses(nonet: Nonet): AsyncIterable<Row> {
  const { page } = nonet;
  const { givens, solution } = await nonet.call<{ givens: string; solution: string }>(
    'play.current',
  );
  const blanks = [...givens].flatMap((given, cell) => (given === '.' ? [cell] : []));
  const random = createRandom(1);
  const timings: Timing[] = [];

  while (timings.length < PRESSES) {
    await button(page, 'More').click();
    await button(page, 'Restart').click();
    await nonet.call('app.changeSettings', { autoNotes: false });
    await button(page, 'Auto notes').and(page.locator('[aria-pressed="false"]')).waitFor();
    await page.keyboard.press('f');
    await button(page, 'Auto notes').click();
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
  const keys = `${PRESSES} keys, Auto notes on`;
  yield against('Key press to painted digit, median', median(painted), 16, keys);
  yield against('Key press to painted digit, 99th percentile', percentile(painted, 0.99), 50, keys);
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
    yield* firstGamesOfKinds(page);
  } finally {
    await nonet.dispose();
  }
}
