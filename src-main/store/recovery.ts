/** Finds, in memory, the best data to go on with when the file cannot be used. It writes nothing. */
import { readFileSync, statSync } from 'node:fs';
import type { Database } from 'better-sqlite3';
import { assertOurs } from './checks.ts';
import { loadIntoMemory, openInMemory } from './connections.ts';
import { databaseIn, walOf } from './files.ts';
import { walOwnership } from './image.ts';
import { partsIn, type Incident } from './incidents.ts';
import { problemOf } from './problems.ts';
import { listBackups } from './rotation.ts';
import { salvage } from './salvage.ts';

export interface Recovery {
  readonly db: Database;
  readonly incident: Incident;
}

function unlessFaulty(load: () => Database): Database | undefined {
  try {
    return load();
  } catch (error) {
    if (!problemOf(error)) throw error;
    return undefined;
  }
}

function newestGoodBackup(folder: string): { db?: Database; madeAt?: number } {
  for (const { file, madeAt } of listBackups(folder)) {
    const db = unlessFaulty(() => loadIntoMemory(file));
    if (db) return { db, madeAt: madeAt.getTime() };
  }
  return {};
}

export function fromBackup(folder: string, kind: 'damaged' | 'missing'): Recovery {
  const { db = openInMemory(), madeAt } = newestGoodBackup(folder);
  return { db, incident: { kind, madeAt } };
}

export function fromDamaged(folder: string): Recovery {
  const { db: backup, madeAt } = newestGoodBackup(folder);
  const saved = salvage(databaseIn(folder), backup);
  backup?.close();
  if (!saved) return fromBackup(folder, 'damaged');
  const parts = partsIn(saved.damagedTables);
  return { db: saved.db, incident: { kind: 'salvaged', madeAt, parts } };
}

/**
 * A crash leaves a WAL, and SQLite applies it to whatever file then has the database's name. This
 * gives that file alone, if it is sound and the WAL is not its own.
 */
export function fromOverwritten(file: string): Recovery | undefined {
  const ownership = walOwnership(file);
  if (ownership === 'none') return undefined;
  assertOurs(file);
  if (ownership === 'possible') {
    // Only a file that has changed since the WAL's last commit is worth a full check at launch.
    if (statSync(file).ctimeMs < statSync(walOf(file)).mtimeMs) return undefined;
    if (unlessFaulty(() => loadIntoMemory(file, 'indexes').close())) return undefined;
  }
  const db = unlessFaulty(() => openInMemory(readFileSync(file), 'indexes'));
  return db && { db, incident: { kind: 'overwritten' } };
}
