import { existsSync, statSync } from 'node:fs';
import type { Database } from 'better-sqlite3';
import { Failure } from '../../src-shared/failure.ts';
import { isLasting, type SaveObstacle, type StorageStatus } from '../../src-shared/ipc/storage.ts';
import { message } from '../../src-shared/text/message.ts';
import { SMALL_BYTES, isDamaged, liveBytesOf } from './checks.ts';
import { CLOSING_BACKUP_BYTES, backUpOnClosing, reclaimSpace } from './closing.ts';
import { loadIntoMemory, openInMemory, openOnDisk, writeToDisk } from './connections.ts';
import { problemOf, problemOrThrow, isSqliteError, type StoreProblem } from './problems.ts';
import {
  bringBack,
  databaseIn,
  familyOf,
  identityOf,
  moveIntoPlace,
  setAside,
  walOf,
  type AsideReason,
} from './files.ts';
import { Flusher } from './flusher.ts';
import {
  forgetIncident,
  keepIncident,
  keptIncident,
  noticeOf,
  type Incident,
} from './incidents.ts';
import { clearLeftovers, finishReplacing } from './leftovers.ts';
import { fromBackup, fromDamaged, fromOverwritten, type Recovery } from './recovery.ts';
import { listBackups } from './rotation.ts';
import { UnsavedWork } from './unsaved.ts';

/** Synchronous work on the database. It may be run twice, and must not keep the connection. */
export type Work<Result> = (db: Database) => Result;
export type Replacement = 'restored' | 'recovered';

const RETRY_MS = 3000;

/** Compacting this much takes about as long as the deletion that called for it. */
const QUICK_COMPACTION_BYTES = 4 * SMALL_BYTES;

/** Unlike `existsSync`, this does not take a folder that cannot be read for an empty one. */
const isMissing = (file: string): boolean => !statSync(file, { throwIfNoEntry: false });

/**
 * The one database. Whenever its file cannot be used, a copy in memory stands in for it until it
 * can, so that no feature needs code of its own for a full or read-only disk.
 */
export class Store {
  readonly folder: string;
  readonly file: string;
  readonly unsaved = new UnsavedWork();
  #db!: Database;
  #status: StorageStatus = { obstacle: null, notice: null };
  #revision = 0;
  #working = false;
  #closing = false;
  /** Why the files must go to `set-aside` before anything is written in their place. */
  #asideReason: AsideReason | undefined;
  #fileIdentity: string | undefined;
  /** What went wrong in this run, until the player dismisses its notice. */
  #unread: Incident | undefined;
  #retry: NodeJS.Timeout | undefined;
  readonly #flusher = new Flusher();
  readonly #statusListeners: ((status: StorageStatus) => void)[] = [];
  readonly #replacementListeners: ((cause: Replacement) => void)[] = [];

  constructor(folder: string) {
    this.folder = folder;
    this.file = databaseIn(folder);
    finishReplacing(this.file);
    this.#open();
    if (!this.#db.memory) clearLeftovers(folder);
    const kept = this.read(keptIncident);
    if (kept) this.write(forgetIncident);
    if (kept && !this.#status.notice) this.#report({ notice: noticeOf(kept, folder) });
    this.#unread = undefined;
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
    this.watchFile();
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

  dismissNotice(): void {
    this.#unread = undefined;
    this.#report({ notice: null });
  }

  /** For when a copy has failed its check: the problem may lie with the copy, so look again. */
  recoverIfDamaged(): void {
    if (this.#isOnDisk() && isDamaged(this.#db, 'moves')) this.#recover();
  }

  /** If the file has been deleted or replaced, saves again from the connection, which still has it. */
  watchFile(): void {
    if (this.#working || !this.#isOnDisk() || this.#fileIdentity === undefined) return;
    if ((identityOf(this.file) ?? this.#fileIdentity) === this.#fileIdentity) return;
    if (!this.#moveIntoMemory()) return this.#recover();
    this.#carryOnWith({ db: this.#db, incident: { kind: 'removed' } }, 'removed');
  }

  /** After much was deleted. A large database is left until closing. */
  reclaimSpace(): void {
    if (this.#isOnDisk() && this.read(liveBytesOf) <= QUICK_COMPACTION_BYTES)
      reclaimSpace(this.#db);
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
    this.#unread = undefined;
    this.#report({
      notice: message('backup.restored', { folder: aside }),
    });
    this.#announce('restored');
    return aside;
  }

  close(): void {
    if (!this.#db.open) return;
    this.#closing = true;
    this.resumeSaving();
    this.watchFile();
    const isDue = this.#revision > 0 && this.read(liveBytesOf) <= CLOSING_BACKUP_BYTES;
    if (isDue && this.#isOnDisk() && isDamaged(this.#db, 'pages')) this.#recover();
    if (this.#isOnDisk()) reclaimSpace(this.#db);
    if (isDue && this.#isOnDisk()) backUpOnClosing(this.#db, this.folder);
    const unread = this.#unread;
    if (unread) this.write((db) => keepIncident(db, unread));
    clearTimeout(this.#retry);
    this.#db.close();
  }

  #isOnDisk(): boolean {
    return this.#db.open && !this.#db.memory;
  }

  #open(): void {
    try {
      if (!isMissing(this.file)) {
        const overwritten = fromOverwritten(this.file);
        if (overwritten) this.#carryOnWith(overwritten, 'overwritten');
        else this.#openFile();
      } else if (existsSync(walOf(this.file)) || listBackups(this.folder).length > 0) {
        this.#carryOnWith(fromBackup(this.folder, 'missing'), 'damaged');
      } else {
        // Made in memory and moved into place whole, so an empty file always means damage.
        this.#db = openInMemory();
        this.#save();
      }
    } catch (error) {
      const problem = problemOrThrow(error);
      if (problem === 'damaged') this.#replaceDamaged();
      else this.#openCopy(problem);
    }
  }

  #openFile(): void {
    this.#db = openOnDisk(this.file);
    this.#fileIdentity = identityOf(this.file);
  }

  #openCopy(obstacle: SaveObstacle): void {
    try {
      this.#db = loadIntoMemory(this.file);
      this.#obstruct(obstacle);
    } catch (error) {
      const problem = problemOrThrow(error);
      if (problem === 'damaged') return this.#replaceDamaged();
      this.#db = openInMemory();
      this.#obstruct(isLasting(problem) ? problem : 'unreadable');
    }
  }

  #recover(): void {
    this.#db.close();
    this.#replaceDamaged();
    if (!this.#closing) this.#announce('recovered');
  }

  #replaceDamaged(): void {
    this.#carryOnWith(fromDamaged(this.folder), 'damaged');
  }

  #carryOnWith({ db, incident }: Recovery, asideReason: AsideReason): void {
    this.#db = db;
    this.#asideReason = asideReason;
    this.#unread = incident;
    this.#report({ notice: noticeOf(incident, this.folder) });
    this.#save();
  }

  #save(): void {
    const held = this.#db;
    try {
      if (this.#asideReason && familyOf(this.file).some(existsSync)) {
        setAside(this.file, this.#asideReason);
      }
      this.#asideReason = undefined;
      writeToDisk(held, this.file);
      this.#openFile();
    } catch (error) {
      const problem = problemOrThrow(error);
      return this.#obstruct(problem === 'damaged' ? 'disk-error' : problem);
    }
    held.close();
    this.unsaved.clear();
    this.#report({ obstacle: null });
  }

  #obstruct(obstacle: SaveObstacle): void {
    this.unsaved.watch(this.#db);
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
      if (problem !== 'damaged' && this.#moveIntoMemory()) {
        this.#obstruct(problem);
        return this.#run(work);
      }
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
    if (error instanceof SyntaxError) return isDamaged(this.#db, 'moves') ? 'damaged' : undefined;
    // The work may have read some other file, whose problems are not the database's.
    return isSqliteError(error) ? problemOf(error) : undefined;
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
  #moveIntoMemory(): boolean {
    const onDisk = this.#db;
    try {
      this.#db = openInMemory(onDisk.serialize());
    } catch (error) {
      if (problemOf(error) === 'damaged') return false;
      throw error;
    }
    onDisk.close();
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
