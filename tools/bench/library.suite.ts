import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { Nonet } from '../../e2e/support/app.ts';
import { streamPuzzles } from '../../src-shared/formats/read.ts';
import { joinedBy } from '../../src-shared/formats/testing/layouts.ts';
import { transformsOf } from '../../src-shared/formats/testing/transforms.ts';
import type { LibraryQuery, LibraryOverview } from '../../src-shared/library.ts';
import { SAMPLES } from '../../src-shared/testing/samples.ts';
import { counted, durationText } from '../../src-shared/text/wording.ts';
import type { Row } from '../report.ts';
import { percentile } from './statistics.ts';

const COUNT = 100_000;
const CHUNK_BYTES = 65_536;
const FRAME_MS = 1000 / 60;
const { givens, solution } = SAMPLES.medium;

const within = (name: string, milliseconds: number, target: number): Row => ({
  name,
  measured: durationText(milliseconds),
  target: `under ${durationText(target)}`,
  met: milliseconds < target,
});

async function* reading(): AsyncGenerator<Row> {
  const shapes = [
    ['bare lines', `${givens}\n`, 2_000_000],
    ['puzzle,solution', `${givens},${solution}\n`, 100_000],
    ['nine rows', `Grid\n${joinedBy(givens, '').join('\n')}\n`, 20_000],
  ] as const;
  for (const [name, entry, count] of shapes) {
    const perChunk = Math.floor(CHUNK_BYTES / entry.length);
    const chunks = Array<Uint8Array>(Math.ceil(count / perChunk)).fill(
      Buffer.from(entry.repeat(perChunk)),
    );
    let read = 0;
    const start = performance.now();
    for await (const batch of streamPuzzles(chunks)) {
      for (const item of batch)
        read += item.kind === 'packed' ? item.cells.length / 81 : Number(item.kind === 'puzzle');
    }
    const microseconds = (1000 * (performance.now() - start)) / read;
    const target = name === 'bare lines' && { target: 'under 0.5 µs', met: microseconds < 0.5 };
    yield { name: `Read a puzzle: ${name}`, measured: `${microseconds.toFixed(2)} µs`, ...target };
  }
}

/** Asks main a trifle again and again during the import: each wait is what a move would wait. */
const importWhileAsking = (page: Page): Promise<{ totalMs: number; waits: number[] }> =>
  page.evaluate(async () => {
    const { call } = Reflect.get(window, 'nonet');
    const state = { isDone: false };
    const start = performance.now();
    void call('library.chooseImport').finally(() => (state.isDone = true));
    const waits: number[] = [];
    while (!state.isDone) {
      const asked = performance.now();
      await call('app.startup');
      waits.push(performance.now() - asked);
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
    return { totalMs: performance.now() - start, waits };
  });

/** The time between frames while the list moves by three rows in each. */
const scrollingFrames = (page: Page): Promise<number[]> =>
  page.getByRole('listbox', { name: 'Puzzles' }).evaluate(async (list) => {
    const frames: number[] = [];
    list.scrollTop = list.scrollHeight / 2;
    let last = await new Promise(requestAnimationFrame);
    while (frames.length < 240) {
      list.scrollTop += 150;
      const now = await new Promise(requestAnimationFrame);
      frames.push(now - last);
      last = now;
    }
    return frames;
  });

const QUERIES: Record<string, Partial<LibraryQuery>> = {
  'in order': {},
  'by level': { sort: 'level' },
  'not played, with pointing': { played: false, technique: 'pointing' },
};

async function* inWindow(nonet: Nonet): AsyncGenerator<Row> {
  const file = join(nonet.folder, 'large.txt');
  writeFileSync(file, transformsOf(givens, COUNT).join('\n'));
  const page = await nonet.launch();
  await nonet.answerDialogsWith(file);
  const { totalMs, waits } = await importWhileAsking(page);
  yield within(`Import ${counted(COUNT, 'puzzle')}`, totalMs, 15_000);
  yield within('A call to main meanwhile, 99th percentile', percentile(waits, 0.99), 50);

  const unrated = async (): Promise<number> =>
    (await nonet.call<LibraryOverview>('library.overview')).unrated;
  const [before, start] = [await unrated(), performance.now()];
  await page.waitForTimeout(5000);
  const perSecond = (1000 * (before - (await unrated()))) / (performance.now() - start);
  yield {
    name: 'Rating medium puzzles',
    measured: `${counted(Math.round(perSecond), 'puzzle')} a second`,
  };

  for (const [name, query] of Object.entries(QUERIES)) {
    const milliseconds = await page.evaluate(async (asked) => {
      const begun = performance.now();
      await Reflect.get(window, 'nonet').call('library.find', {
        sort: 'order',
        descending: false,
        ...asked,
      });
      return performance.now() - begun;
    }, query);
    yield within(`List them all, ${name}`, milliseconds, 300);
  }

  await nonet.go('Library');
  await page.getByRole('option', { name: /Puzzle 1\b/ }).waitFor();
  const frames = await scrollingFrames(page);
  yield within(
    'A frame while scrolling and rating, median',
    percentile(frames, 0.5),
    1.1 * FRAME_MS,
  );
  yield within(
    'A frame while scrolling and rating, 95th percentile',
    percentile(frames, 0.95),
    2.1 * FRAME_MS,
  );
}

export default async function* library(): AsyncGenerator<Row> {
  yield* reading();
  const nonet = new Nonet();
  try {
    yield* inWindow(nonet);
  } finally {
    await nonet.dispose();
  }
}
