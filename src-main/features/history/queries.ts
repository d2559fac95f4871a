import type { Database } from 'better-sqlite3';
import { Failure } from '../../../src-shared/failure.ts';
import type { Day, GameRecord } from '../../../src-shared/game/record.ts';
import type { Month } from '../../../src-shared/history/calendar.ts';
import type { PlayedGame } from '../../../src-shared/history/review.ts';
import {
  CHARTED_GAMES,
  GAMES_A_PAGE,
  medianOf,
  type FinishedTime,
  type GameFilter,
  type GamePage,
  type LevelSummary,
  type Overview,
} from '../../../src-shared/history/summary.ts';
import { KIND_IDS, kindOf } from '../../../src-shared/puzzle/kinds.ts';
import { LEVELS, type Level } from '../../../src-shared/puzzle/levels.ts';
import { message } from '../../../src-shared/text/message.ts';
import {
  GAME_COLUMNS,
  readMoves,
  readRecord,
  recordOf,
  type GameRow,
} from '../../store/game-rows.ts';

/** The games whose times are compared with each other. */
interface Group {
  readonly kind: string;
  readonly level: Level;
}

const IN_GROUP = 'kind = @kind AND level = @level';
const WON = `${IN_GROUP} AND status = 'won'`;

const numberFrom = (db: Database, sql: string, values: object = {}): number =>
  db.prepare(sql).pluck().get(values) as number;

/** Two runs of one index, merged: nothing is sorted, however many games there are. */
function medianTime(db: Database, group: Group, finished: number, except = 0): number {
  const middle = db.prepare<object, number>(
    `SELECT elapsed_ms FROM games WHERE ${WON} AND ranked = 0 AND id != @except
     UNION ALL SELECT elapsed_ms FROM games WHERE ${WON} AND ranked = 1 AND id != @except
     ORDER BY 1 LIMIT @count OFFSET @skipped`,
  );
  const skipped = Math.floor((finished - 1) / 2);
  return medianOf(middle.pluck().all({ ...group, except, count: 2 - (finished % 2), skipped }));
}

const latestTimes = (db: Database, group: Group): FinishedTime[] =>
  db
    .prepare<object, Omit<FinishedTime, 'ranked'> & { ranked: number }>(
      `SELECT id, day, elapsed_ms AS elapsedMs, ranked FROM games INDEXED BY games_by_kind_and_date
       WHERE ${WON} ORDER BY played_at DESC, id DESC LIMIT ${CHARTED_GAMES}`,
    )
    .all(group)
    .map((row) => ({ ...row, ranked: row.ranked === 1 }))
    .reverse();

function summaryOf(db: Database, group: Group): LevelSummary {
  const { level } = group;
  const played = numberFrom(db, `SELECT count(*) FROM games WHERE ${IN_GROUP}`, group);
  const finished = numberFrom(db, `SELECT count(*) FROM games WHERE ${WON}`, group);
  if (finished === 0) return { level, played, finished, bestMs: null, medianMs: null, times: [] };
  return {
    level,
    played,
    finished,
    bestMs: numberFrom(db, `SELECT min(elapsed_ms) FROM games WHERE ${WON} AND ranked = 1`, group),
    medianMs: medianTime(db, group, finished),
    times: latestTimes(db, group),
  };
}

/** The named kinds in their usual order, and then the mixes. */
function kindsPlayed(db: Database): Overview['kinds'] {
  const order: readonly string[] = KIND_IDS;
  const placeOf = (kind: string): number =>
    order.includes(kind) ? order.indexOf(kind) : order.length;
  return db
    .prepare<[], Overview['kinds'][number]>(
      'SELECT kind, count(*) AS played FROM games GROUP BY kind',
    )
    .all()
    .sort((a, b) => placeOf(a.kind) - placeOf(b.kind));
}

export function overviewOf(db: Database, asked?: string): Overview {
  const kinds = kindsPlayed(db);
  const latest = db
    .prepare<[], Group & { day: Day }>(
      'SELECT kind, level, day FROM games ORDER BY played_at DESC LIMIT 1',
    )
    .get();
  const kind = (kinds.find((one) => one.kind === asked) ?? latest)?.kind ?? 'classic';
  return {
    kinds,
    kind,
    levels: LEVELS.map((level) => summaryOf(db, { kind, level })),
    daysPlayed: numberFrom(db, 'SELECT count(DISTINCT day) FROM game_days'),
    latest: latest ?? null,
  };
}

/** How many games were played on each day of the month that had any. */
export const daysIn = (db: Database, month: Month): Record<Day, number> =>
  Object.fromEntries(
    db
      .prepare<[string, string], [Day, number]>(
        'SELECT day, count(*) FROM game_days WHERE day BETWEEN ? AND ? GROUP BY day',
      )
      .raw()
      .all(`${month}-01`, `${month}-31`),
  );

/** Latest first. */
export function pageOfGames(db: Database, filter: GameFilter, asked: number): GamePage {
  const conditions = [
    filter.kind && 'kind = @kind',
    filter.level && 'level = @level',
    filter.status && 'status = @status',
    filter.day && 'id IN (SELECT game_id FROM game_days WHERE day = @day)',
  ].filter(Boolean);
  const games = conditions.length > 0 ? `games WHERE ${conditions.join(' AND ')}` : 'games';
  const total = numberFrom(db, `SELECT count(*) FROM ${games}`, filter);
  const page = Math.max(0, Math.min(asked, Math.ceil(total / GAMES_A_PAGE) - 1));
  const order = 'ORDER BY played_at DESC, id DESC';
  // The ids are found first, so that a sort never carries whole rows.
  const rows = db
    .prepare<object, GameRow>(
      `SELECT ${GAME_COLUMNS} FROM games WHERE id IN
         (SELECT id FROM ${games} ${order} LIMIT ${GAMES_A_PAGE} OFFSET @skipped) ${order}`,
    )
    .all({ ...filter, skipped: page * GAMES_A_PAGE });
  return { games: rows.map(recordOf), page, total };
}

export const gamesAfter = (db: Database, id: number, count: number): GameRecord[] =>
  db
    .prepare<[number, number], GameRow>(
      `SELECT ${GAME_COLUMNS} FROM games WHERE id > ? ORDER BY id LIMIT ?`,
    )
    .all(id, count)
    .map(recordOf);

/** A game in progress is refused: its review would give away which digits are wrong. */
export function finishedRecord(db: Database, id: number): GameRecord {
  const record = readRecord(db, id);
  if (!record) throw new Failure('not-found', message('game.gone'));
  if (record.status === 'playing') {
    throw new Failure('invalid', message('game.reviewTooSoon'));
  }
  return record;
}

export const gameToReview = (db: Database, id: number): PlayedGame => ({
  record: finishedRecord(db, id),
  moves: readMoves(db, id),
});

export function medianOfOthers(db: Database, id: number): number | null {
  const { rules, level } = finishedRecord(db, id);
  const group = { kind: kindOf(rules), level };
  const others = numberFrom(db, `SELECT count(*) FROM games WHERE ${WON} AND id != @id`, {
    ...group,
    id,
  });
  return others > 0 ? medianTime(db, group, others, id) : null;
}
