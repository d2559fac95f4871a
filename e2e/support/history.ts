import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test as base, type Page } from '@playwright/test';
import type { GameRecord, Move } from '../../src-shared/game/record.ts';
import { ELECTRON, Nonet, ROOT } from './app.ts';

/** As `test`, but the app is not launched, so that its data can be prepared first. */
export const testUnlaunched = base.extend<{ nonet: Nonet }>({
  // Playwright reads a fixture's needs from this pattern, so it must stand even when empty.
  // eslint-disable-next-line no-empty-pattern
  nonet: async ({}, use) => {
    const nonet = new Nonet();
    try {
      await use(nonet);
    } finally {
      await nonet.dispose();
    }
    expect(nonet.errors).toEqual([]);
  },
});

export function storeGames(nonet: Nonet, games: GameRecord[], moves?: readonly Move[]): void {
  execFileSync(
    ELECTRON,
    [join(ROOT, 'src-main/features/history/testing/seed.ts'), nonet.dataFolder],
    {
      env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
      input: JSON.stringify({ games, moves }),
    },
  );
}

export function launchWithGames(
  nonet: Nonet,
  games: GameRecord[],
  moves?: readonly Move[],
): Promise<Page> {
  storeGames(nonet, games, moves);
  return nonet.launch();
}
