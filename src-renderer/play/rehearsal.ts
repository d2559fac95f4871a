import { flushSync, mount, unmount } from 'svelte';
import Board from '../board/Board.svelte';
import { plainCells } from '../board/cell-view.ts';

let rehearsed = false;

/**
 * Lays out a board and removes it before it can be painted, once, when the page is idle. The first
 * real board then finds its code compiled and its font loaded. Returns the way to call it off.
 */
export function rehearseBoard(): () => void {
  const request = requestIdleCallback(() => {
    if (rehearsed) return;
    rehearsed = true;
    const target = document.body.appendChild(document.createElement('div'));
    const board = mount(Board, {
      target,
      props: { cells: plainCells('123456789'.padEnd(81, '.')) },
    });
    flushSync();
    target.getBoundingClientRect();
    void unmount(board);
    target.remove();
  });
  return () => cancelIdleCallback(request);
}
