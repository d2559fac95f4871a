import { open } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from 'better-sqlite3';
import { problemOf } from './problems.ts';
import { walOf } from './files.ts';
import { formatOf } from './migrations.ts';

const WRITES_A_CHECKPOINT = 100;
const LULL_MS = 2000;
/** Long enough for the move to be painted before the flush takes a share of the processor. */
const FLUSH_AFTER_MS = 50;

/**
 * Keeps the slow part of saving away from the player's moves. A commit only writes to the WAL,
 * which any crash of the app survives. This flushes it just after, against a power cut.
 */
export class Flusher {
  #flushing = false;
  #unflushed = false;
  #writes = 0;
  #lull: NodeJS.Timeout | undefined;

  afterWrite(db: Database): void {
    if (db.memory) return;
    this.#unflushed = true;
    if (!this.#flushing) void this.#flush(walOf(db.name));
    clearTimeout(this.#lull);
    if (++this.#writes < WRITES_A_CHECKPOINT) return;
    this.#lull = setTimeout(() => this.#checkpoint(db), LULL_MS).unref();
  }

  /** SQLite holds no lock on the WAL itself, so opening and closing it here releases none. */
  async #flush(wal: string): Promise<void> {
    this.#flushing = true;
    while (this.#unflushed) {
      await sleep(FLUSH_AFTER_MS, undefined, { ref: false });
      this.#unflushed = false;
      try {
        const file = await open(wal, 'r+');
        await file.datasync().finally(() => file.close());
      } catch {
        // Either closing has emptied the WAL, or the disk has a problem that the next write will meet.
      }
    }
    this.#flushing = false;
  }

  #checkpoint(db: Database): void {
    this.#writes = 0;
    if (!db.open) return;
    try {
      db.pragma('wal_checkpoint(PASSIVE)');
      // The first commit after a checkpoint waits for the disk, so let it be one that does nothing.
      db.pragma(`user_version = ${formatOf(db)}`);
    } catch (error) {
      if (!problemOf(error)) throw error;
    }
  }
}
