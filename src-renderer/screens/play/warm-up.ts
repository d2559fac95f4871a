import { flushSync, mount, unmount } from 'svelte';
import type { GameView } from '../../../src-shared/game/view.ts';
import { startingBoard } from '../../../src-shared/puzzle/board-state.ts';
import { gridStringOf } from '../../../src-shared/puzzle/grid.ts';
import { CLASSIC } from '../../../src-shared/puzzle/layout.ts';
import Game from './Game.svelte';
import { GameClient } from './game-client.svelte.ts';

const GIVENS = gridStringOf(CLASSIC.cells.map((cell) => CLASSIC.digits[cell] ?? 0));

/** No saved game has the id 0. */
const dummyGame = (): GameView => ({
  id: 0,
  rules: CLASSIC.rules,
  givens: GIVENS,
  solution: GIVENS,
  digits: GIVENS,
  board: startingBoard(GIVENS),
  level: 'easy',
  origin: 'generated',
  title: null,
  daily: null,
  status: 'playing',
  help: [],
  replay: false,
  elapsedMs: 0,
  startedAt: 0,
  playedAt: 0,
  day: '',
  canUndo: false,
  canRedo: false,
  paused: false,
  bestMs: null,
});

let warmedUp = false;

/**
 * Lays out a game and removes it before it can be painted, once, when the page is idle. The first
 * real game then finds its code compiled and its fonts made. Returns the way to call it off.
 */
export function warmUpGame(): () => void {
  const request = requestIdleCallback(() => {
    const main = document.querySelector('main');
    if (warmedUp || !main) return;
    warmedUp = true;
    const target = document.createElement('div');
    // Inert, so that it cannot take the focus; and of the real size, since fonts are made by size.
    target.inert = true;
    target.style.cssText = `position: fixed; width: 100%; height: ${main.clientHeight}px`;
    main.append(target);
    const ignore = (): void => undefined;
    const props = { game: new GameClient(dummyGame()), onstart: ignore, onleave: ignore };
    const mounted = mount(Game, { target, props });
    flushSync();
    target.getBoundingClientRect();
    void unmount(mounted);
    target.remove();
  });
  return () => cancelIdleCallback(request);
}
