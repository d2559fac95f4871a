import type { Database } from 'better-sqlite3';
import * as v from 'valibot';
import { message, type Message } from '../../src-shared/text/message.ts';

const incidentSchema = v.object({
  /** `overwritten`: after a crash, while Nonet was closed. `removed`: while it ran. */
  kind: v.picklist(['salvaged', 'damaged', 'missing', 'overwritten', 'removed']),
  /** When the backup was made, if one was used. */
  madeAt: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(2.5e14))),
  /** What could not all be read. */
  parts: v.optional(v.array(v.picklist(['games', 'library', 'course', 'other']))),
});

/** What went wrong with the database, and what was done about it. */
export type Incident = v.InferOutput<typeof incidentSchema>;
type Part = NonNullable<Incident['parts']>[number];

export const INCIDENT_KEY = 'storage.incident';

/** Nobody misses the puzzles that were made ahead, which game was open, or what is worked out again. */
const UNMISSED = ['stock', 'current_game', 'studied_games'];

function partOf(table: string): Part {
  if (/^(game|moves|deleted_daily_wins)/.test(table)) return 'games';
  if (table === 'lesson_progress') return 'course';
  return /^(library|collections)/.test(table) ? 'library' : 'other';
}

export const partsIn = (tables: readonly string[]): Part[] => [
  ...new Set(tables.filter((table) => !UNMISSED.includes(table)).map(partOf)),
];

function salvageNotice({ madeAt, parts = [] }: Incident, folder: string): Message {
  if (parts.length === 0) return message('storage.salvagedAll', { folder });
  const values = { folder, parts: parts.map((part) => message(`storage.part.${part}`)) };
  return madeAt === undefined
    ? message('storage.salvagedAlone', values)
    : message('storage.salvagedWithBackup', { ...values, madeAt });
}

export function noticeOf(incident: Incident, folder: string): Message {
  const { kind, madeAt } = incident;
  switch (kind) {
    case 'salvaged':
      return salvageNotice(incident, folder);
    case 'damaged':
      return madeAt === undefined
        ? message('storage.damagedAfresh', { folder })
        : message('storage.damagedRestored', { madeAt, folder });
    case 'missing':
      return madeAt === undefined
        ? message('storage.missingAfresh')
        : message('storage.missingRestored', { madeAt });
    case 'overwritten':
      return message('storage.overwritten', { folder });
    case 'removed':
      return message('storage.removed');
  }
}

/** For an incident that the player may not have heard of before quitting. */
export function keepIncident(db: Database, incident: Incident): void {
  db.prepare('REPLACE INTO stored_values VALUES (?, ?)').run(
    INCIDENT_KEY,
    JSON.stringify(incident),
  );
}

export function keptIncident(db: Database): Incident | undefined {
  const json = db.prepare('SELECT json FROM stored_values WHERE key = ?').pluck().get(INCIDENT_KEY);
  const kept = v.safeParse(v.pipe(v.string(), v.parseJson(), incidentSchema), json);
  return kept.success ? kept.output : undefined;
}

export function forgetIncident(db: Database): void {
  db.prepare('DELETE FROM stored_values WHERE key = ?').run(INCIDENT_KEY);
}
