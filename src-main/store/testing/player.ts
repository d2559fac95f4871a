/**
 * A process that plays at random until it is killed. It prints a line for everything that a window
 * would have been shown. Its clock is a fast one, so that seconds of play take milliseconds.
 */
import { writeSync } from 'node:fs';
import { Failure } from '../../../src-shared/failure.ts';
import type { GameAction } from '../../../src-shared/game/actions.ts';
import type { Move } from '../../../src-shared/game/record.ts';
import type { GameView } from '../../../src-shared/game/view.ts';
import { BLANKS, GIVENS, SOLUTION } from '../../../src-shared/history/testing/played.ts';
import { createRandom } from '../../../src-shared/random.ts';
import { ActiveGame } from '../../features/play/active-game.ts';
import type { Time } from '../../features/play/time.ts';
import { openStore } from '../store.ts';

export type Shown =
  | { readonly clockMs: number }
  | { readonly move: Move | null; readonly view: GameView | null }
  | { readonly opening: true };

const [folder, seed] = process.argv.slice(2);
const random = createRandom(seed);
const oneOf = <Item>(items: readonly Item[]) => items[random.below(items.length)];
const show = (shown: Shown) => writeSync(1, `${JSON.stringify(shown)}\n`);

let now = 0;
let timer: { dueAt: number; work: () => void } | undefined;
const time: Time = {
  monotonic: () => now,
  wall: () => Date.now(),
  after(milliseconds, work) {
    timer = { dueAt: now + milliseconds, work };
    return () => (timer = undefined);
  },
};

function think(milliseconds: number) {
  const until = now + milliseconds;
  while (timer && timer.dueAt <= until) {
    const { dueAt, work } = timer;
    [now, timer] = [dueAt, undefined];
    work();
  }
  now = until;
}

function anyAction(): GameAction {
  const cells = [oneOf(BLANKS), oneOf(BLANKS)].slice(random.below(2));
  const digit = 1 + random.below(9);
  const mode = oneOf(['digit', 'corner', 'centre', 'colour'] as const);
  if (random.below(3) > 0) return { type: 'enter', mode, cells, digit };
  return oneOf<GameAction>([
    { type: 'undo' },
    { type: 'undo' },
    { type: 'redo' },
    { type: 'erase', mode, cells },
    { type: 'fill-notes', mode: 'centre' },
  ]);
}

show({ opening: true });
const store = openStore(folder);
// Frequent checkpoints, so that many kills fall inside one.
store.read((db) => db.pragma('wal_autocheckpoint = 20'));
const activeGame = new ActiveGame({
  store,
  time,
  onTick: ({ elapsedMs }) => show({ clockMs: elapsedMs }),
});
const { id } =
  activeGame.view() ??
  activeGame.begin({ givens: GIVENS, solution: SOLUTION, level: 'easy', origin: 'entered' });
activeGame.setPaused('player', false);

for (;;) {
  think(random.below(12_000));
  try {
    const { move } = activeGame.act(id, anyAction());
    show({ move, view: activeGame.view() });
  } catch (error) {
    if (!(error instanceof Failure && error.code === 'invalid')) throw error;
  }
}
