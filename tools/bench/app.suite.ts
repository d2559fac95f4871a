import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { _electron, type ElectronApplication } from '@playwright/test';
import { ELECTRON, Nonet, ROOT, SANDBOX_FLAGS, windowEnvironment } from '../../e2e/support/app.ts';
import { button } from '../../e2e/support/board.ts';
import { SAMPLES } from '../../src-shared/testing/samples.ts';
import { durationText } from '../../src-shared/text/wording.ts';
import type { Row } from '../report.ts';
import { EMPTY_WINDOW, launchMs } from './launch.ts';
import { timed } from './paint-timing.ts';
import { median } from './statistics.ts';

const LAUNCHES = 9;
const GAMES = 200;
/** Long enough for launch to end, the puzzle cache to fill and its worker to be let go. */
const SETTLING_MS = 10_000;
const IDLE_MS = 10_000;

const metricsOf = (electron: ElectronApplication): Promise<{ mb: number; cpuMs: number }> =>
  electron.evaluate(({ app }) =>
    app.getAppMetrics().reduce(
      (sum, { memory, cpu }) => ({
        mb: sum.mb + memory.workingSetSize / 1024,
        cpuMs: sum.cpuMs + (cpu.cumulativeCPUUsage ?? Number.NaN) * 1000,
      }),
      { mb: 0, cpuMs: 0 },
    ),
  );

async function atRest(electron: ElectronApplication): Promise<{ mb: number; cpuShare: number }> {
  await sleep(SETTLING_MS);
  const before = await metricsOf(electron);
  await sleep(IDLE_MS);
  const { mb, cpuMs } = await metricsOf(electron);
  return { mb, cpuShare: (cpuMs - before.cpuMs) / IDLE_MS };
}

async function emptyAtRest(folder: string): ReturnType<typeof atRest> {
  const electron = await _electron.launch({
    executablePath: ELECTRON,
    args: [EMPTY_WINDOW, `--user-data-dir=${folder}`, ...SANDBOX_FLAGS],
    env: windowEnvironment(),
  });
  await electron.firstWindow();
  return atRest(electron).finally(() => electron.close());
}

const against = (name: string, unit: string, ours: number, empty: number, most: number): Row => ({
  name,
  measured: `${(ours / empty).toFixed(2)}× (${ours.toFixed(0)} ${unit} to ${empty.toFixed(0)})`,
  target: `at most ${most}×`,
  met: ours / empty <= most,
});

async function* launches(nonet: Nonet, emptyFolder: string): AsyncIterable<Row> {
  const [empty, english, german, japanese]: number[][] = [[], [], [], []];
  for (let round = 0; round < LAUNCHES; round++) {
    empty.push(await launchMs(EMPTY_WINDOW, emptyFolder));
    english.push(await launchMs(ROOT, nonet.dataFolder));
    german.push(await launchMs(ROOT, nonet.dataFolder, 'de'));
    japanese.push(await launchMs(ROOT, nonet.dataFolder, 'ja'));
  }
  const row = (name: string, times: number[]): Row =>
    against(name, 'ms', median(times), median(empty), 1.3);
  yield row('Launch to the board, against an empty window', english);
  yield row('The same in German', german);
  yield row('The same in Japanese', japanese);
}

async function solveRow(nonet: Nonet): Promise<Row> {
  const { page } = nonet;
  await nonet.go('Solve');
  const times: number[] = [];
  for (const { givens } of Object.values(SAMPLES)) {
    await button(page, 'Clear').click();
    await page.keyboard.type(givens);
    const click = (): Promise<void> => button(page, 'Solve').click();
    times.push((await timed(page, '[aria-label$="solved for you"]', click)).paintedMs);
  }
  const ms = median(times);
  return {
    name: 'Solve, click to painted grid',
    measured: durationText(ms),
    target: 'under 50 ms',
    met: ms < 50,
  };
}

/** Each game is started, given notes and a few digits, and left for the next. */
async function playGames({ page }: Nonet, count: number): Promise<void> {
  for (let game = 0; game < count; game++) {
    await button(page, 'New game').click();
    await page.getByRole('button', { name: /^Medium/ }).click();
    await button(page, 'Pause').waitFor();
    for (const key of ['f', ...'123456']) {
      await page.keyboard.press(key);
      await page.keyboard.press('ArrowRight');
    }
  }
}

async function settledMb({ electron, page }: Nonet): Promise<number> {
  await sleep(4000);
  await page.requestGC();
  return (await metricsOf(electron)).mb;
}

export default async function* app(flags: readonly string[]): AsyncIterable<Row> {
  const nonet = new Nonet();
  const emptyFolder = join(nonet.folder, 'empty');
  try {
    await (await nonet.launch()).getByRole('button', { name: /^Medium/ }).click();
    await sleep(SETTLING_MS);
    await nonet.quit();
    yield* launches(nonet, emptyFolder);
    if (flags.includes('--launch-only')) return;

    const empty = await emptyAtRest(emptyFolder);
    await nonet.launch();
    const paused = await atRest(nonet.electron);
    yield against('Memory, against an empty window', 'MB', paused.mb, empty.mb, 1.25);
    const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;
    yield {
      name: 'Share of a core used while paused',
      measured: `${percent(paused.cpuShare)} (empty window ${percent(empty.cpuShare)})`,
    };

    await playGames(nonet, GAMES / 4);
    const early = await settledMb(nonet);
    await playGames(nonet, GAMES);
    const late = await settledMb(nonet);
    yield {
      name: `Memory after ${GAMES / 4} games, and after ${GAMES} more`,
      measured: `${early.toFixed(0)} MB, ${late.toFixed(0)} MB`,
      target: 'flat (within 5%)',
      met: late < early * 1.05,
    };
    yield await solveRow(nonet);
  } finally {
    await nonet.dispose();
  }
}
