import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { Nonet } from '../../e2e/support/app.ts';
import { exportHistory } from '../../src-main/features/history/csv.ts';
import { overviewOf, pageOfGames } from '../../src-main/features/history/queries.ts';
import { manyGames, saveGames } from '../../src-main/features/history/testing/games.ts';
import { openStore } from '../../src-main/store/store.ts';
import { BLANKS, played, steadily } from '../../src-shared/history/testing/played.ts';
import { counted, durationText } from '../../src-shared/text/wording.ts';
import type { Row } from '../report.ts';
import { median, millisecondsOf } from './statistics.ts';

const SIZES = [
  { count: 10_000, targetMs: 200, launches: 3 },
  { count: 100_000, targetMs: 1000, launches: 1 },
];
const DAYS = 3650;
/** Long enough for launch to end and the puzzle cache to fill. */
const SETTLING_MS = 4000;

/** Every game gets a whole game's moves, so that the file is as large as it would really be. */
function fill(folder: string, count: number): void {
  const store = openStore(folder);
  const [first, ...others] = manyGames(count, DAYS, Date.now());
  saveGames(store, [first], played(steadily(BLANKS)).moves);
  saveGames(store, others);
  store.write((db) =>
    db.exec(`CREATE TEMP TABLE one_game AS SELECT number, kind, at_ms, changes FROM moves;
      INSERT INTO moves SELECT id, one_game.* FROM games NOT INDEXED CROSS JOIN one_game WHERE id > 1`),
  );
  store.close();
}

/** From the click until the figures, the chart, the calendar and the games have been drawn. */
const timeOpening = (page: Page): Promise<number> =>
  page.evaluate(async () => {
    const parts = [
      'figure circle',
      '[aria-label="Days played"] td button',
      '[aria-label="Games"] td',
    ];
    const start = performance.now();
    [...document.querySelectorAll('a')]
      .find((link) => link.textContent.trim() === 'History')
      ?.click();
    do await new Promise(requestAnimationFrame);
    while (!parts.every((part) => document.querySelector(part)));
    // A task queued from a frame's callback runs once that frame has been painted.
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - start;
  });

async function* inTheWindow(
  nonet: Nonet,
  games: string,
  { targetMs, launches }: (typeof SIZES)[number],
): AsyncIterable<Row> {
  const first: number[] = [];
  const again: number[] = [];
  for (let launch = 0; launch < launches; launch++) {
    const page = await nonet.launch();
    await page.waitForTimeout(SETTLING_MS);
    first.push(await timeOpening(page));
    await nonet.go('Play');
    again.push(await timeOpening(page));
    await nonet.quit();
  }
  yield {
    name: `Open History first after launch, ${games}`,
    measured: durationText(median(first)),
    target: `under ${durationText(targetMs)}`,
    met: median(first) < targetMs,
  };
  yield { name: `Open History again, ${games}`, measured: durationText(median(again)) };
}

async function* inTheStore(nonet: Nonet, games: string): AsyncIterable<Row> {
  let start = performance.now();
  const store = openStore(nonet.dataFolder);
  const opening = durationText(performance.now() - start);
  const megabytes = Math.round(statSync(store.file).size / 2 ** 20);
  yield { name: `Open the database, ${games}`, measured: `${opening} (${megabytes} MB)` };

  const figures = millisecondsOf(() => store.read(overviewOf));
  yield { name: `Query the figures by level, ${games}`, measured: durationText(figures) };
  const oldest = millisecondsOf(() => store.read((db) => pageOfGames(db, { status: 'won' }, 1e9)));
  yield { name: `Query the oldest finished games, ${games}`, measured: durationText(oldest) };

  start = performance.now();
  await exportHistory(store, join(nonet.folder, 'history.csv'));
  yield { name: `Export CSV, ${games}`, measured: durationText(performance.now() - start) };
  store.close();
}

export default async function* (): AsyncIterable<Row> {
  for (const size of SIZES) {
    const { count } = size;
    const nonet = new Nonet();
    try {
      fill(nonet.dataFolder, count);
      yield* inTheWindow(nonet, counted(count, 'game'), size);
      yield* inTheStore(nonet, counted(count, 'game'));
    } finally {
      await nonet.dispose();
    }
  }
}
