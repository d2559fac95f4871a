import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';
import type { StorageStatus } from '../../src-shared/storage-status.ts';
import { migrate } from './migrations.ts';

/** Synchronous work on the database. It may be run twice, and must not keep the connection. */
export type Work<Result> = (db: Database) => Result;

export interface Store {
  read<Result>(work: Work<Result>): Result;
  /** One transaction. Where the disk refuses it, it is held in memory and saved later. */
  write<Result>(work: Work<Result>): Result;
  readonly status: StorageStatus;
  onStatus(listener: (status: StorageStatus) => void): void;
  /** All the data was exchanged for a backup's: drop whatever was read before. */
  onReplaced(listener: (cause: 'restored' | 'recovered') => void): void;
  close(): void;
}

export function openStore(folder: string): Store {
  mkdirSync(folder, { recursive: true });
  const db = new Sqlite(join(folder, 'nonet.db'));
  db.pragma('journal_mode = WAL');
  db.pragma('synchronous = FULL');
  migrate(db);
  return {
    read: (work) => work(db),
    write: (work) => db.transaction(work)(db),
    status: { obstacle: null, notice: null },
    onStatus: () => undefined,
    onReplaced: () => undefined,
    close: () => void db.close(),
  };
}
