import type { Database } from 'better-sqlite3';
import type { StuckPoint } from '../../src-shared/course/games.ts';
import { LESSON_IDS } from '../../src-shared/course/lessons.ts';
import { STAGES } from '../../src-shared/course/progress.ts';
import type { Help, Origin } from '../../src-shared/game/record.ts';
import { PAPER_STATUSES } from '../../src-shared/ipc/paper.ts';
import { COLOUR_COUNT } from '../../src-shared/puzzle/board-state.ts';
import { KIND_IDS } from '../../src-shared/puzzle/kinds.ts';
import { LEVELS } from '../../src-shared/puzzle/levels.ts';
import { ALL_TECHNIQUE_IDS } from '../../src-shared/puzzle/techniques.ts';
import type { Status } from '../../src-shared/puzzle/verdict.ts';
import { BadValueError } from './problems.ts';
import {
  isCount,
  isDay,
  isGrid,
  isListOf,
  isMask,
  isMoment,
  isOneOf,
  isRules,
  sideOf,
} from './value-conditions.ts';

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
const STUCK_REASONS = everyOf<StuckPoint['reason']>({ stall: 0, hint: 0 });
const STATUSES = everyOf<Status>({ unique: 0, multiple: 0, unsolvable: 0, conflict: 0 });

const SOLVES_GIVENS = `${isGrid('solution', '')} AND solution GLOB replace(givens, '.', '?')`;
const FITS_RULES =
  "kind = 'classic' OR rules <> '' AND kind <> '' AND kind NOT GLOB '*[^a-z0-9-]*'";
const ENTRY_GIVENS = '(SELECT givens FROM library_puzzles WHERE id = puzzle_id)';
const MOVE_GIVENS = '(SELECT givens FROM games WHERE id = game_id)';

type Checks = Readonly<Record<string, Readonly<Record<string, string>>>>;

/**
 * What the app relies on and the tables do not enforce, in the latest format: for each table and
 * column, SQL that is false of a bad row. SQLite's own check does not look inside a value.
 */
export const VALUE_CHECKS: Checks = {
  collections: { id: isCount('id'), unfinished_of: isCount('unfinished_of') },

  current_game: {},

  deleted_daily_wins: {
    daily: isDay('daily'),
    kind: isOneOf('kind', KIND_IDS),
    level: isOneOf('level', LEVELS),
    elapsed_ms: isCount('elapsed_ms'),
  },

  game_days: { day: isDay('day') },

  games: {
    // The next game's id comes from the sequence, and must not be that of one in History.
    id: `id BETWEEN 1 AND min(1e15, coalesce((SELECT seq FROM sqlite_sequence WHERE name = 'games'), 0))`,
    givens: isGrid('givens', '.'),
    solution: isGrid('solution', ''),
    digits: isGrid('digits', '.'),
    rules: isRules('rules'),
    kind: FITS_RULES,
    level: isOneOf('level', LEVELS),
    origin: isOneOf('origin', ORIGINS),
    daily: isDay('daily'),
    help: isListOf('help', isOneOf('item.value', HELP)),
    elapsed_ms: isCount('elapsed_ms'),
    started_at: isMoment('started_at'),
    played_at: isMoment('played_at'),
    day: isDay('day'),
  },

  lesson_progress: {
    lesson: isOneOf('lesson', LESSON_IDS),
    stage: isOneOf('stage', STAGES),
    found: isCount('found'),
    reviews: isCount('reviews'),
    due_at: isMoment('due_at'),
    followed_at: isMoment('followed_at'),
    found_at: isMoment('found_at'),
    game_id: isCount('game_id'),
  },

  library_entries: {
    // The list holds them in 32 bits.
    id: 'id BETWEEN 1 AND 4e9',
    number: isCount('number'),
    digits: `digits IS NULL OR ${isGrid('digits', '.', ENTRY_GIVENS)}`,
    notes: `notes IS NULL OR ${isListOf('notes', `item.type = 'integer' AND ${isMask('item.value')}`)}
      AND json_array_length(notes) = length(${ENTRY_GIVENS})`,
  },

  library_puzzles: {
    givens: isGrid('givens', '.'),
    rules: isRules('rules'),
    kind: FITS_RULES,
    status: `${isOneOf('status', STATUSES)} AND (status NOTNULL OR techniques IS NULL)`,
    level: `${isOneOf('level', LEVELS)} AND (level NOTNULL OR status IS NOT 'unique')`,
    rating: 'rating BETWEEN 0 AND 100',
    hardest: isOneOf('hardest', ALL_TECHNIQUE_IDS),
  },

  moves: { at_ms: isCount('at_ms'), changes: 'json_valid(changes)' },

  seen_solutions: {
    grid: isGrid('grid', '.', 'grid'),
    rules: `rules = '' OR ${isRules('rules', 'grid')}`,
  },

  paper_photos: { reading: 'length(reading) <= 256' },

  papers: {
    started_at: isMoment('started_at'),
    givens: isGrid('givens', '.'),
    // Not isRules, since a paper's may be half drawn.
    board: `CASE WHEN json_valid(board) THEN board ->> 'givens' IS givens
      AND coalesce(board ->> '$.rules.size', 9) IS ${sideOf('givens')}
      AND ${isGrid("(board ->> 'digits')", '.')} ELSE false END`,
    doubts: isListOf('doubts', "item.type = 'object'"),
    level: isOneOf('level', LEVELS),
    outcome: isOneOf('outcome', PAPER_STATUSES),
    outcome_count: isCount('outcome_count'),
  },

  stock: {
    givens: isGrid('givens', '.'),
    solution: SOLVES_GIVENS,
    rules: isRules('rules'),
    kind: isOneOf('kind', KIND_IDS),
    level: isOneOf('level', LEVELS),
    daily: isDay('daily'),
  },

  // A value that does not fit its schema gives way to its fallback when it is read.
  stored_values: {},

  studied_games: {
    used: isListOf('used', isOneOf('item.value', ALL_TECHNIQUE_IDS)),
    stuck: isListOf(
      'stuck',
      `CASE WHEN item.type = 'object' THEN ${isOneOf("item.value ->> 'technique'", ALL_TECHNIQUE_IDS)}
        AND ${isCount("item.value ->> 'frame'")}
        AND ${isOneOf("item.value ->> 'reason'", STUCK_REASONS)} END`,
    ),
  },
};

/** `at` is 1 for the cell before the move, and 2 for after. Values that are left off are 0. */
function isCellState(at: 1 | 2): string {
  const field = (index: number): string => `coalesce(item.value ->> '$[${at}][${index}]', 0)`;
  return `json_type(item.value, '$[${at}]') = 'array'
    AND ${field(0)} BETWEEN 0 AND coalesce(${sideOf(MOVE_GIVENS)}, 16)
    AND ${isMask(field(1))} AND ${isMask(field(2))} AND ${isMask(field(4))}
    AND ${field(3)} BETWEEN 0 AND ${COLOUR_COUNT}`;
}

/**
 * For restoring and salvaging only: these are too slow for launching, or a fault spoils no more
 * than its own game. Each takes the place of its column's check above.
 */
const THOROUGH_CHECKS: Checks = {
  games: { solution: SOLVES_GIVENS },

  moves: {
    number: `number = 1 OR number > 1 AND EXISTS (SELECT 1 FROM moves AS earlier
      WHERE earlier.game_id = moves.game_id AND earlier.number = moves.number - 1)`,
    kind: "kind <> '' AND kind NOT GLOB '*[^a-z-]*'",
    changes: isListOf(
      'changes',
      `CASE WHEN item.type = 'array' THEN json_type(item.value, '$[0]') = 'integer'
        AND item.value ->> 0 BETWEEN 0 AND coalesce(length(${MOVE_GIVENS}), 256) - 1
        AND ${isCellState(1)} AND ${isCellState(2)} END`,
    ),
  },
};

/** SQL for the name of a row's first bad column, or null. */
function badColumnIn(table: string, isThorough: boolean): string {
  const checks = { ...VALUE_CHECKS[table], ...(isThorough && THOROUGH_CHECKS[table]) };
  const cases = Object.entries(checks).map(([name, sql]) => `WHEN NOT (${sql}) THEN '${name}'`);
  return cases.length > 0 ? `CASE ${cases.join(' ')} END` : 'NULL';
}

export function assertGoodValues(db: Database, isThorough: boolean): void {
  for (const table of Object.keys(VALUE_CHECKS)) {
    const sql = `SELECT ${badColumnIn(table, isThorough)} AS bad FROM ${table} WHERE bad NOTNULL`;
    const column = db.prepare<[], string>(sql).pluck().get();
    if (column) throw new BadValueError(`${table}.${column}`);
  }
}

/** SQL for the rows in which any of these columns is bad. */
export const isBad = (table: string, columns: readonly string[]): string =>
  columns.map((column) => `NOT (${VALUE_CHECKS[table][column]})`).join(' OR ');

/** Gives the `key` column of each row that it removes. */
export const removeBadRows = (db: Database, table: string, key: string): unknown[] =>
  db
    .prepare(`DELETE FROM ${table} WHERE ${badColumnIn(table, true)} NOTNULL RETURNING ${key}`)
    .pluck()
    .all();
