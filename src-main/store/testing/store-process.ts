/** A process with a store and a game in it, for tests that take its disk away. */
import Sqlite from 'better-sqlite3';
import { BLANKS, enter, GIVENS, SOLUTION } from '../../../src-shared/history/testing/played.ts';
import { errorText } from '../../../src-shared/text/index.ts';
import { ActiveGame } from '../../features/play/active-game.ts';
import { readMoves } from '../game-rows.ts';
import { Backups } from '../backups.ts';
import * as copiers from '../copying.ts';
import { openStore, type Store } from '../store.ts';

const NOBODY = 65534;
let store: Store;
let activeGame: ActiveGame;

const commands = {
  /** Root may write anywhere, whatever the permissions say. */
  giveUpRoot() {
    if (process.getuid?.() !== 0) return;
    // The addon is loaded on first use, from a folder that only root may be able to read.
    new Sqlite(':memory:').close();
    process.setuid?.(NOBODY);
  },
  open(folder: string) {
    store = openStore(folder);
    activeGame = new ActiveGame({ store });
    return store.status;
  },
  /** Makes one more move, and answers with how many the database now holds. */
  move() {
    const { id } =
      activeGame.view() ??
      activeGame.begin({ givens: GIVENS, solution: SOLUTION, level: 'easy', origin: 'entered' });
    const count = () => store.read((db) => readMoves(db, id).length);
    activeGame.setPaused('player', false);
    activeGame.act(id, enter(BLANKS[count()]));
    return { moves: count(), obstacle: store.status.obstacle };
  },
  retry() {
    store.resumeSaving();
    return store.status.obstacle;
  },
  nextStatus: () => new Promise((resolve) => store.onStatus(resolve)),
  backUp: (file: string) => new Backups(store, copiers).saveTo(file),
  close: () => store.close(),
};

export type Command = keyof typeof commands;

process.on('message', async ([command, path]: [Command, string]) => {
  try {
    process.send?.({ answer: await commands[command](path) });
  } catch (error) {
    process.send?.({ error: errorText(error) });
  }
});
