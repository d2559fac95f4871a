import type { Database } from 'better-sqlite3';
import type { Help, Origin } from '../../src-shared/game/record.ts';
import { OUTCOMES } from '../../src-shared/ipc/paper.ts';
import { LEVELS } from '../../src-shared/puzzle/levels.ts';
import { TECHNIQUE_IDS } from '../../src-shared/puzzle/techniques.ts';
import { StoreError } from './problems.ts';
import { isCount, isDay, isGrid, isListOf, isMoment, isOneOf } from './value-conditions.ts';

/** Does not compile once the type has a member that is not listed. */
const everyOf = <Name extends string>(names: Record<Name, 0>): string[] => Object.keys(names);

const HELP = everyOf<Help>({
  hint: 0,
  reveal: 0,
  check: 0,
  rewind: 0,
  mistakes: 0,
  'head-start': 0,
});
const ORIGINS = everyOf<Origin>({ generated: 0, daily: 0, entered: 0 });

/**
 * What the app relies on and the tables do not enforce, in the latest format: for each table and
 * column, SQL that is false of a bad row. SQLite's own check does not look inside a value.
 */
const VALUE_CHECKS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  collections: { unfinished_of: isCount('unfinished_of') },

  deleted_daily_wins: {
    daily: isDay('daily'),
    level: isOneOf('level', LEVELS),
    elapsed_ms: isCount('elapsed_ms'),
  },

  game_days: { day: isDay('day') },

  games: {
    givens: isGrid('givens', '.'),
    solution: isGrid('solution', ''),
    digits: isGrid('digits', '.'),
    level: isOneOf('level', LEVELS),
    origin: isOneOf('origin', ORIGINS),
    daily: isDay('daily'),
    help: isListOf('help', isOneOf('item.value', HELP)),
    elapsed_ms: isCount('elapsed_ms'),
    started_at: isMoment('started_at'),
    played_at: isMoment('played_at'),
    day: isDay('day'),
  },

  library_entries: { notes: isListOf('notes', "item.type = 'integer'") },

  library_puzzles: {
    givens: isGrid('givens', '.'),
    level: isOneOf('level', LEVELS),
    hardest: isOneOf('hardest', TECHNIQUE_IDS),
  },

  moves: { changes: 'json_valid(changes)' },

  seen_solutions: { grid: isGrid('grid', '.', 'grid') },

  papers: {
    started_at: isMoment('started_at'),
    givens: isGrid('givens', '.'),
    board: "iif(json_valid(board), board ->> 'givens' IS givens, false)",
    doubts: isListOf('doubts', "item.type = 'object'"),
    level: isOneOf('level', LEVELS),
    outcome: isOneOf('outcome', OUTCOMES),
    outcome_count: isCount('outcome_count'),
  },

  stock: {
    givens: isGrid('givens', '.'),
    solution: isGrid('solution', ''),
    level: isOneOf('level', LEVELS),
    daily: isDay('daily'),
  },
};

export function assertGoodValues(db: Database): void {
  for (const [table, checks] of Object.entries(VALUE_CHECKS)) {
    for (const [column, check] of Object.entries(checks)) {
      if (db.prepare(`SELECT 1 FROM ${table} WHERE NOT (${check})`).get()) {
        throw new StoreError('damaged', `a value in ${table}.${column} is garbled`);
      }
    }
  }
}
