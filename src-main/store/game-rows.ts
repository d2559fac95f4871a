import type { Database } from 'better-sqlite3';
import type { GameRecord, Help, Move, MoveKind } from '../../src-shared/game/record.ts';
import type { CellState, Change } from '../../src-shared/puzzle/board-state.ts';
import { digitAt, type GridString } from '../../src-shared/puzzle/grid.ts';
import { kindOf } from '../../src-shared/puzzle/kinds.ts';
import { statement } from './statements.ts';
import { rulesFrom, storedRules } from './stored-rules.ts';

/** What `SELECT ${GAME_COLUMNS} FROM games` gives. */
export type GameRow = Omit<GameRecord, 'rules' | 'help' | 'replay'> & {
  rules: string;
  help: string;
  replay: number;
};

export const GAME_COLUMNS = `id, rules, givens, solution, digits, level, origin, title, daily,
  status, help, replay, elapsed_ms AS elapsedMs, started_at AS startedAt, played_at AS playedAt, day`;

export const recordOf = (row: GameRow): GameRecord => ({
  ...row,
  rules: rulesFrom(row.rules),
  help: JSON.parse(row.help) as Help[],
  replay: row.replay !== 0,
});

/** Empty values at the end are left off, so a field can be added without a migration. */
type StoredCell = [
  digit?: number,
  corner?: number,
  centre?: number,
  colour?: number,
  ruledOut?: number,
  struck?: number,
  noteColours?: string,
  struckCombinations?: string,
];
type StoredChange = [cell: number, before: StoredCell, after: StoredCell];

function packed(state: CellState): StoredCell[number][] {
  const { digit, corner, centre, colour, ruledOut, struck, noteColours, struckCombinations } =
    state;
  const values: StoredCell = [
    digit,
    corner,
    centre,
    colour,
    ruledOut,
    struck,
    noteColours,
    struckCombinations,
  ];
  return values.slice(0, values.findLastIndex(Boolean) + 1);
}

function unpacked(values: StoredCell, given: boolean): CellState {
  const [
    digit = 0,
    corner = 0,
    centre = 0,
    colour = 0,
    ruledOut = 0,
    struck = 0,
    noteColours = '',
    struckCombinations = '',
  ] = values;
  return {
    digit,
    given,
    revealedOver: null,
    corner,
    centre,
    colour,
    ruledOut,
    struck,
    noteColours,
    struckCombinations,
  };
}

const changesText = (changes: readonly Change[]): string =>
  JSON.stringify(changes.map(({ cell, before, after }) => [cell, packed(before), packed(after)]));

/** A game's givens never change, so its moves do not store which cells hold them. */
const changesOf = (text: string, givens: GridString): Change[] =>
  (JSON.parse(text) as StoredChange[]).map(([cell, before, after]) => ({
    cell,
    before: unpacked(before, digitAt(givens, cell) !== 0),
    after: unpacked(after, digitAt(givens, cell) !== 0),
  }));

export function readRecord(db: Database, id: number): GameRecord | undefined {
  const row = db
    .prepare<[number], GameRow>(`SELECT ${GAME_COLUMNS} FROM games WHERE id = ?`)
    .get(id);
  return row && recordOf(row);
}

export const readMoves = (db: Database, id: number): Move[] =>
  db
    .prepare<[number], { kind: MoveKind; atMs: number; changes: string; givens: GridString }>(
      `SELECT moves.kind, at_ms AS atMs, changes, givens FROM moves JOIN games ON games.id = game_id
       WHERE game_id = ? ORDER BY number`,
    )
    .all(id)
    .map(({ givens, ...row }) => ({ ...row, changes: changesOf(row.changes, givens) }));

/**
 * Brings a game's rows up to date, inside the caller's transaction. It asks the database which
 * moves it lacks, so it also catches up after writes that failed.
 */
export function writeGame(db: Database, record: GameRecord, log: readonly Move[]): void {
  statement(
    db,
    `INSERT INTO games (id, givens, solution, digits, level, origin, title, daily, status, help,
       replay, elapsed_ms, started_at, played_at, day, kind, rules)
     VALUES (@id, @givens, @solution, @digits, @level, @origin, @title, @daily, @status, @help,
       @replay, @elapsedMs, @startedAt, @playedAt, @day, @kind, @rules)
     ON CONFLICT (id) DO UPDATE SET digits = @digits, status = @status, help = @help,
       replay = @replay, elapsed_ms = @elapsedMs, played_at = @playedAt, day = @day`,
  ).run({
    ...record,
    kind: kindOf(record.rules),
    rules: storedRules(record.rules),
    help: JSON.stringify(record.help),
    replay: Number(record.replay),
  });

  const stored = statement<number | null>(db, 'SELECT max(number) FROM moves WHERE game_id = ?')
    .pluck()
    .get(record.id);
  const insert = statement(
    db,
    'INSERT INTO moves (game_id, number, kind, at_ms, changes) VALUES (?, ?, ?, ?, ?)',
  );
  for (let number = (stored ?? 0) + 1; number <= log.length; number++) {
    const { kind, atMs, changes } = log[number - 1];
    insert.run(record.id, number, kind, atMs, changesText(changes));
  }
  if (log.length > 0 || record.status !== 'playing') {
    statement(db, 'INSERT OR IGNORE INTO game_days VALUES (?, ?)').run(record.id, record.day);
  }
}
