import { existsSync, statSync } from 'node:fs';
import type { Database } from 'better-sqlite3';
import { Failure } from '../../src-shared/failure.ts';
import { isLasting, type SaveObstacle, type StorageStatus } from '../../src-shared/ipc/storage.ts';
import { message } from '../../src-shared/text/message.ts';
import { assertWhole } from './checks.ts';
import { loadIntoMemory, openInMemory, openOnDisk, writeToDisk } from './connections.ts';
import { problemOf, isSqliteError, type StoreProblem } from './problems.ts';
import { bringBack, databaseIn, moveIntoPlace, setAside, walOf } from './files.ts';
import { Flusher } from './flusher.ts';
import { backUpOnClosing, bestReplacement } from './recovery.ts';
import { listBackups } from './rotation.ts';

/** Synchronous work on the database. It may be run twice, and must not keep the connection. */
export type Work<Result> = (db: Database) => Result;
export type Replacement = 'restored' | 'recovered';

const RETRY_MS = 3000;

function problemOrThrow(error: unknown): StoreProblem {
  const problem = problemOf(error);
  if (!problem) throw error;
  return problem;
}

/** Unlike `existsSync`, this does not take a folder that cannot be read for an empty one. */
const isMissing = (file: string): boolean => !statSync(file, { throwIfNoEntry: false });

/**
 * The one database. Whenever its file cannot be used, a copy in memory stands in for it until it
 * can, so that no feature needs code of its own for a full or read-only disk.
 */
export class Store {
  readonly folder: string;
  readonly file: string;
  #db!: Database;
  #status: StorageStatus = { obstacle: null, notice: null };
  #revision = 0;
  #working = false;
  #damageAwaitsSettingAside = false;
  #retry: NodeJS.Timeout | undefined;
  readonly #flusher = new Flusher();
  readonly #statusListeners: ((status: StorageStatus) => void)[] = [];
  readonly #replacementListeners: ((cause: Replacement) => void)[] = [];

  constructor(folder: string) {
    this.folder = folder;
    this.file = databaseIn(folder);
    this.#open();
  }

  get status(): StorageStatus {
    return this.#status;
  }

  /** Grows with every write. */
  get revision(): number {
    return this.#revision;
  }

  read<Result>(work: Work<Result>): Result {
    return this.#guarded(work, 'read');
  }

  /** One transaction. Where the disk refuses it, it is held in memory and saved later. */
  write<Result>(work: Work<Result>): Result {
    this.#revision++;
    const result = this.#guarded((db) => db.transaction(work).immediate(db), 'write');
    this.#flusher.afterWrite(this.#db);
    return result;
  }

  onStatus(listener: (status: StorageStatus) => void): void {
    this.#statusListeners.push(listener);
  }

  /** All the data was exchanged for a backup's: drop whatever was read before. */
  onReplaced(listener: (cause: Replacement) => void): void {
    this.#replacementListeners.push(listener);
  }

  /** Tries now to save what is held in memory. It is tried again every few seconds anyway. */
  resumeSaving(): void {
    const { obstacle } = this.#status;
    if (obstacle && !isLasting(obstacle)) this.#save();
  }

  /** For when a copy has failed its check: the problem may lie with the copy, so look again. */
  recoverIfDamaged(): void {
    if (this.#db.open && !this.#db.memory && this.#isDamaged()) this.#recover();
  }

  /** Puts a checked database in the present one's place, and returns where that one is kept. */
  adopt(staged: string): string {
    this.#db.close();
    let aside: string | undefined;
    try {
      aside = setAside(this.file, 'before-restore');
      moveIntoPlace(staged, this.file);
    } catch (error) {
      if (aside) bringBack(aside, this.file);
      throw error;
    } finally {
      this.#open();
    }
    this.#report({
      notice: message('backup.restored', { folder: aside }),
    });
    this.#announce('restored');
    return aside;
  }

  close(): void {
    if (!this.#db.open) return;
    this.resumeSaving();
    clearTimeout(this.#retry);
    if (this.#revision > 0 && !this.#db.memory) backUpOnClosing(this.#db, this.folder);
    this.#db.close();
  }

  #open(): void {
    try {
      if (!isMissing(this.file)) this.#db = openOnDisk(this.file);
      else if (existsSync(walOf(this.file)) || listBackups(this.folder).length > 0) {
        this.#replaceLost('missing');
      } else {
        // Made in memory and moved into place whole, so an empty file always means damage.
        this.#db = openInMemory();
        this.#save();
      }
    } catch (error) {
      const problem = problemOrThrow(error);
      if (problem === 'damaged') this.#replaceLost('damaged');
      else this.#openCopy(problem);
    }
  }

  #openCopy(obstacle: SaveObstacle): void {
    try {
      this.#db = loadIntoMemory(this.file);
      this.#obstruct(obstacle);
    } catch (error) {
      const problem = problemOrThrow(error);
      if (problem === 'damaged') return this.#replaceLost('damaged');
      this.#db = openInMemory();
      this.#obstruct(isLasting(problem) ? problem : 'unreadable');
    }
  }

  #recover(): void {
    this.#db.close();
    this.#replaceLost('damaged');
    this.#announce('recovered');
  }

  #replaceLost(loss: 'damaged' | 'missing'): void {
    const { db, notice } = bestReplacement(this.folder, loss);
    this.#db = db;
    this.#damageAwaitsSettingAside = loss === 'damaged';
    this.#report({ notice });
    this.#save();
  }

  #save(): void {
    const held = this.#db;
    try {
      if (this.#damageAwaitsSettingAside) setAside(this.file, 'damaged');
      this.#damageAwaitsSettingAside = false;
      writeToDisk(held, this.file);
      this.#db = openOnDisk(this.file);
    } catch (error) {
      const problem = problemOrThrow(error);
      return this.#obstruct(problem === 'damaged' ? 'disk-error' : problem);
    }
    held.close();
    this.#report({ obstacle: null });
  }

  #obstruct(obstacle: SaveObstacle): void {
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => this.resumeSaving(), RETRY_MS).unref();
    this.#report({ obstacle });
  }

  #guarded<Result>(work: Work<Result>, kind: 'read' | 'write'): Result {
    // Only the outermost work can be run again, so only that one handles a problem.
    if (this.#working) return work(this.#db);
    try {
      return this.#run(work);
    } catch (error) {
      const problem = this.#problemBehind(error);
      if (!problem) throw error;
      if (problem !== 'damaged' && this.#moveIntoMemory(problem)) return this.#run(work);
      this.#recover();
      if (kind === 'read') return this.#run(work);
      throw new Failure('storage', message('storage.changeLost'), {
        cause: error,
      });
    }
  }

  #problemBehind(error: unknown): StoreProblem | undefined {
    if (this.#db.memory) return undefined;
    // Stored JSON that will not parse may be the first sign of damage.
    if (error instanceof SyntaxError) return this.#isDamaged() ? 'damaged' : undefined;
    // The work may have read some other file, whose problems are not the database's.
    return isSqliteError(error) ? problemOf(error) : undefined;
  }

  #isDamaged(): boolean {
    try {
      // The pages in SQLite's cache may be better than those on the disk.
      this.#db.pragma('shrink_memory');
      assertWhole(this.#db, 'indexes');
      return false;
    } catch (error) {
      return problemOrThrow(error) === 'damaged';
    }
  }

  #run<Result>(work: Work<Result>): Result {
    this.#working = true;
    try {
      return work(this.#db);
    } finally {
      this.#working = false;
    }
  }

  /** False where the database turns out to be damaged. */
  #moveIntoMemory(obstacle: SaveObstacle): boolean {
    const onDisk = this.#db;
    try {
      this.#db = openInMemory(onDisk.serialize());
    } catch (error) {
      if (problemOf(error) === 'damaged') return false;
      throw error;
    }
    onDisk.close();
    this.#obstruct(obstacle);
    return true;
  }

  #report(change: Partial<StorageStatus>): void {
    const before = this.#status;
    const status = { ...before, ...change };
    if (status.obstacle === before.obstacle && status.notice === before.notice) return;
    this.#status = status;
    for (const listener of this.#statusListeners) listener(status);
  }

  #announce(cause: Replacement): void {
    this.#revision++;
    for (const listener of this.#replacementListeners) listener(cause);
  }
}

/** Always gives a working store, whatever state the folder and its disk are in. */
export const openStore = (folder: string): Store => new Store(folder);
