import { setTimeout as pause } from 'node:timers/promises';
import { cancelled } from '../../../src-shared/failure.ts';
import type { Store, Work } from '../../store/store.ts';

/** One transaction of a long job. */
export type Write = <Result>(work: Work<Result>) => Promise<Result>;

/** Runs long changes one at a time, in short writes. */
export class Jobs {
  readonly #store: Store;
  readonly #onEnd: () => void;
  #last: Promise<unknown> = Promise.resolve();
  /** Aborted when the database closes or is exchanged: the ids that a job holds then mean nothing. */
  #database = new AbortController();

  constructor(store: Store, onEnd: () => void) {
    this.#store = store;
    this.#onEnd = onEnd;
    store.onReplaced(() => {
      this.#database.abort();
      this.#database = new AbortController();
    });
  }

  /** It fails as cancelled once the present database is no longer the one in use. */
  writer(): Write {
    const { signal } = this.#database;
    return async (work) => {
      // Whatever the window has asked meanwhile, a move above all, goes first.
      await pause(1);
      if (signal.aborted) throw cancelled();
      return this.#store.write(work);
    };
  }

  run<Result>(job: (write: Write) => Promise<Result>): Promise<Result> {
    const [{ signal }, write] = [this.#database, this.writer()];
    const result = this.#last.then(() => job(write)).finally(() => signal.aborted || this.#onEnd());
    // The caller hears of a failure; the next job need not.
    this.#last = result.catch(() => undefined);
    return result;
  }

  close(): void {
    this.#database.abort();
  }
}
