import { expect, test as base, type Page } from '@playwright/test';
import { saveGames } from '../../src-main/history/testing/games.ts';
import { openStore } from '../../src-main/store/store.ts';
import type { GameRecord, Move } from '../../src-shared/game/record.ts';
import { Nonet } from './app.ts';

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
  const store = openStore(nonet.dataFolder);
  saveGames(store, games, moves);
  store.close();
}

export function launchWithGames(nonet: Nonet, games: GameRecord[], moves?: readonly Move[]): Promise<Page> {
  storeGames(nonet, games, moves);
  return nonet.launch();
}
