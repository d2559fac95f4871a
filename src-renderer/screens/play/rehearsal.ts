import { flushSync, mount, unmount } from 'svelte';
import type { GameView } from '../../../src-shared/game/view.ts';
import { startingBoard } from '../../../src-shared/puzzle/board-state.ts';
import GameTable from './GameTable.svelte';
import { Session } from './session.svelte.ts';

const GIVENS = '123456789'.padEnd(81, '.');

/** No saved game has the id 0. */
const standIn = (): GameView => ({
  id: 0,
  givens: GIVENS,
  solution: GIVENS,
  digits: GIVENS,
  position: startingBoard(GIVENS),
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
  begun: false,
  paused: false,
  bestMs: null,
});

let rehearsed = false;

/**
 * Lays out a game and removes it before it can be painted, once, when the page is idle. The first
 * real game then finds its code compiled and its fonts made. Returns the way to call it off.
 */
export function rehearseGame(): () => void {
  const request = requestIdleCallback(() => {
    const main = document.querySelector('main');
    if (rehearsed || !main) return;
    rehearsed = true;
    const target = document.createElement('div');
    // Inert, so that it cannot take the focus; and of the real size, since fonts are made by size.
    target.inert = true;
    target.style.cssText = `position: fixed; width: 100%; height: ${main.clientHeight}px`;
    main.append(target);
    const ignore = (): void => undefined;
    const props = { session: new Session(standIn()), onstart: ignore, onleave: ignore };
    const table = mount(GameTable, { target, props });
    flushSync();
    target.getBoundingClientRect();
    void unmount(table);
    target.remove();
  });
  return () => cancelIdleCallback(request);
}
