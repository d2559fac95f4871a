import { statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { Failure } from '../../src-shared/failure.ts';
import { message, type Message } from '../../src-shared/text/message.ts';
import { liveBytesOf, sizeOf } from './checks.ts';
import type { Copier, CopyFault } from './copying.ts';
import { BadValueError, StoreError, problemOf, type StoreProblem } from './problems.ts';
import { discard, familyOf, moveIntoPlace, stagingFor } from './files.ts';
import { withoutWal } from './image.ts';
import { withScratchBeside } from './leftovers.ts';
import { keepBackup, listBackups, stagingForBackup } from './rotation.ts';
import type { Store } from './store.ts';

export interface Copiers {
  readonly copyLiveDatabase: Copier;
  readonly copyBackup: Copier;
}

const MINUTE_MS = 60_000;

/** A minute for each megabyte, so that a huge database does not wear out the disk. */
const intervalFor = (bytes: number): number =>
  Math.min(60, Math.max(2, bytes / 2 ** 20)) * MINUTE_MS;

const SAVE_CAUSES: Readonly<Record<StoreProblem, Message>> = {
  full: message('file.cause.diskFull'),
  'read-only': message('backup.cause.placeReadOnly'),
  locked: message('backup.cause.locked'),
  'disk-error': message('backup.cause.notWritten'),
  damaged: message('backup.cause.badCopy'),
  newer: message('backup.cause.newerData'),
  unreadable: message('backup.cause.unreadableData'),
  'not-upgraded': message('backup.cause.notUpgraded'),
};

const RESTORE_CAUSES: Readonly<Record<StoreProblem, Message>> = {
  ...SAVE_CAUSES,
  'read-only': message('backup.cause.unreadableOrReadOnly'),
  'disk-error': message('backup.cause.notRead'),
  damaged: message('backup.cause.notBackup'),
  newer: message('backup.cause.newerBackup'),
};

/** A problem becomes a failure fit to show. Any other error is passed on as it is. */
function failureOf(error: unknown, reasonFor: (problem: StoreProblem) => Message): unknown {
  const problem = problemOf(error);
  return problem ? new Failure('file', reasonFor(problem), { cause: error }) : error;
}

function throwIfFaulty(fault: CopyFault | null): void {
  if (fault?.place) throw new BadValueError(fault.place);
  if (fault) throw new StoreError(fault.problem, 'the copy failed');
}

function isSameFile(a: string, b: string): boolean {
  const [first, second] = [a, b].map((file) =>
    statSync(file, { bigint: true, throwIfNoEntry: false }),
  );
  return first && second ? first.dev === second.dev && first.ino === second.ino : a === b;
}

/** Backs the store up, by itself and on request, and restores it: one job at a time. */
export class Backups {
  readonly #store: Store;
  readonly #copiers: Copiers;
  #queue: Promise<unknown> = Promise.resolve();
  #backedUpRevision = 0;
  #triedAt: number | undefined;

  constructor(store: Store, copiers: Copiers) {
    this.#store = store;
    this.#copiers = copiers;
  }

  /** Call it often. It makes a backup if the data has changed and the last one is old enough. */
  backUpIfDue(now: Date): Promise<void> {
    return this.#inTurn(async () => {
      this.#store.watchFile();
      if (this.#store.status.obstacle) return;
      const newest = listBackups(this.#store.folder).at(0);
      if (newest && this.#store.revision === this.#backedUpRevision) return;
      const last = this.#triedAt ?? newest?.madeAt.getTime();
      const interval = intervalFor(this.#store.read(liveBytesOf));
      if (last === undefined || Math.abs(now.getTime() - last) >= interval) await this.#rotate(now);
    });
  }

  /** An automatic backup out of turn, after a change too large to leave until the next. */
  backUpNow(now: Date): Promise<void> {
    return this.#inTurn(async () => {
      if (!this.#store.status.obstacle) await this.#rotate(now);
    });
  }

  /** Whatever was at that path stays whole unless the new backup is. */
  saveTo(file: string): Promise<void> {
    return this.#inTurn(async () => {
      try {
        this.#refuseOwn(file);
        await withScratchBeside(file, this.#store.folder, async (scratch) => {
          await writeFile(scratch, '');
          const { changes } = this.#store.unsaved;
          await this.#copyTo(scratch);
          moveIntoPlace(scratch, file);
          this.#store.unsaved.clear(changes);
        });
      } catch (error) {
        if (problemOf(error) === 'damaged') this.#store.recoverIfDamaged();
        throw failureOf(error, (problem) =>
          message('backup.notSaved', { cause: SAVE_CAUSES[problem] }),
        );
      }
    });
  }

  /** Checks the backup first. Returns the folder where the data that it replaces is kept. */
  restoreFrom(file: string): Promise<string> {
    return this.#inTurn(async () => {
      const staged = stagingFor(this.#store.file, 'restoring');
      try {
        this.#refuseOwn(file);
        this.#requireSaving();
        throwIfFaulty(await this.#copiers.copyBackup({ from: file, to: staged }));
        this.#requireSaving();
        return this.#store.adopt(staged);
      } catch (error) {
        discard(staged);
        throw failureOf(error, (problem) => {
          const cause =
            error instanceof BadValueError
              ? message('backup.cause.badValue', { place: error.place })
              : RESTORE_CAUSES[problem];
          return message('backup.notRestored', { name: basename(file), cause });
        });
      }
    });
  }

  async #rotate(now: Date): Promise<void> {
    const { folder, revision } = this.#store;
    this.#triedAt = now.getTime();
    try {
      const staged = stagingForBackup(folder, 'running', this.#store.read(sizeOf));
      await this.#copyTo(staged);
      keepBackup(folder, staged, now);
      this.#backedUpRevision = revision;
    } catch (error) {
      if (problemOf(error) === 'damaged') this.#store.recoverIfDamaged();
      else if (!problemOf(error)) throw error;
    }
  }

  async #copyTo(to: string): Promise<void> {
    this.#store.watchFile();
    // What the disk has refused exists only in memory, and is the most in need of a backup.
    const image = this.#store.read((db) => (db.memory ? db.serialize() : undefined));
    if (image) return writeFile(to, withoutWal(image), { flush: true });
    throwIfFaulty(await this.#copiers.copyLiveDatabase({ from: this.#store.file, to }));
  }

  #refuseOwn(file: string): void {
    if (familyOf(this.#store.file).some((own) => isSameFile(own, file))) {
      throw new Failure('invalid', message('backup.ownFile'));
    }
  }

  #requireSaving(): void {
    this.#store.resumeSaving();
    if (this.#store.status.obstacle) {
      throw new Failure('storage', message('backup.notSaving'));
    }
  }

  #inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(job);
    this.#queue = result.catch(() => undefined);
    return result;
  }
}
