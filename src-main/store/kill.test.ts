import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { gameOf } from '../../src-shared/game/game.ts';
import type { Move } from '../../src-shared/game/record.ts';
import { GIVENS, SOLUTION } from '../../src-shared/history/testing/played.ts';
import { createRandom, type Random } from '../../src-shared/random.ts';
import { ActiveGame } from '../features/play/active-game.ts';
import { readMoves } from './game-rows.ts';
import { openStore } from './store.ts';
import type { Shown } from './testing/player.ts';
import { temporaryFolder } from './testing/temporary.ts';

const GAMES = 20;
const KILLS_A_GAME = 10;
const GAMES_AT_ONCE = 4;

/** One bundled file starts sooner than the sources do, which tells over 200 starts. */
async function buildPlayer() {
  const outDir = temporaryFolder();
  symlinkSync(resolve('node_modules'), join(outDir, 'node_modules'), 'junction');
  await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true, external: ['better-sqlite3'] },
    build: {
      ssr: join(import.meta.dirname, 'testing', 'player.ts'),
      outDir,
      emptyOutDir: false,
      rolldownOptions: { output: { entryFileNames: 'player.mjs' } },
    },
  });
  return join(outDir, 'player.mjs');
}

/** The process never waits for us, so the kill lands wherever it has got to by then. */
async function playUntilKilled(folder: string, player: string, random: Random) {
  const child = spawn(process.execPath, [player, folder, String(random.below(2 ** 30))], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const whileOpening = random.below(8) === 0;
  const [lineCount, delayMs] = whileOpening
    ? [1, random.below(30)]
    : [2 + random.below(40), random.below(3)];
  const lines: string[] = [];
  createInterface(child.stdout).on('line', (line) => {
    if (lines.push(line) === lineCount) setTimeout(() => child.kill('SIGKILL'), delayMs);
  });
  await once(child, 'close');
  expect(child.killed).toBe(true);
  return lines.filter((line) => line.endsWith('}')).map((line) => JSON.parse(line) as Shown);
}

function reopen(folder: string) {
  const store = openStore(folder);
  const activeGame = new ActiveGame({ store });
  const view = activeGame.view();
  const log = view ? store.read((db) => readMoves(db, view.id)) : [];
  activeGame.close();
  store.close();
  expect(store.status).toEqual({ obstacle: null, notice: null });
  return { view, log };
}

async function killOneGameRepeatedly(player: string, random: Random) {
  const folder = temporaryFolder();
  let acknowledged: Move[] = [];
  for (let kill = 0; kill < KILLS_A_GAME; kill++) {
    const shown = await playUntilKilled(folder, player, random);
    const outcomes = shown.filter((line) => 'view' in line);
    acknowledged.push(...outcomes.flatMap(({ move }) => move ?? []));
    const { view, log } = reopen(folder);

    // The one move that was committed but not yet answered may be there too.
    expect(log.slice(0, acknowledged.length)).toEqual(acknowledged);
    expect(log.length).toBeLessThanOrEqual(acknowledged.length + 1);
    const last = outcomes.at(-1)?.view;
    if (last) {
      const { board, done, undone } = gameOf({ givens: GIVENS, solution: SOLUTION }, acknowledged);
      expect(last).toMatchObject({
        board,
        canUndo: done.length > 0,
        canRedo: undone.length > 0,
      });
    }
    if (view) {
      const { board, done, undone } = gameOf({ givens: GIVENS, solution: SOLUTION }, log);
      expect(view).toMatchObject({
        board,
        canUndo: done.length > 0,
        canRedo: undone.length > 0,
      });
      expect(view.paused).toBe(true);
      // A second may have passed unshown since the last tick.
      const clockMs = Math.max(0, ...shown.map((line) => ('clockMs' in line ? line.clockMs : 0)));
      expect(clockMs + 1000 - view.elapsedMs).toBeLessThanOrEqual(5000);
    }
    acknowledged = log;
  }
  return acknowledged;
}

test(
  'killed 200 times, a game keeps every move, note and undo step',
  { timeout: 600_000 },
  async () => {
    const player = await buildPlayer();
    const moves: Move[] = [];
    let games = 0;
    await Promise.all(
      Array.from({ length: GAMES_AT_ONCE }, async () => {
        while (games < GAMES)
          moves.push(...(await killOneGameRepeatedly(player, createRandom(games++))));
      }),
    );
    expect(new Set(moves.map(({ kind }) => kind))).toEqual(
      new Set(['digit', 'corner', 'centre', 'colour', 'erase', 'fill-notes', 'undo', 'redo']),
    );
  },
);
