/** What salvaging knows of games and the Library: how to keep rows whose neighbours are lost. */
import type { Database } from 'better-sqlite3';
import { gameOf, isSolved, type Game } from '../../src-shared/game/game.ts';
import type { GameRecord, Move } from '../../src-shared/game/record.ts';
import { changesBetween, digitsIn } from '../../src-shared/puzzle/board-state.ts';
import { digitAt, gridStringOf } from '../../src-shared/puzzle/grid.ts';
import { kindOf } from '../../src-shared/puzzle/kinds.ts';
import { COLLECTION_NAMES } from '../../src-shared/stored-names.ts';
import { readMoves, readRecord, writeGame } from './game-rows.ts';
import { within, type Gap } from './readable-rows.ts';
import { rulesFrom } from './stored-rules.ts';
import { isBad } from './value-checks.ts';

const RECOVERED = COLLECTION_NAMES.recoveredPuzzles;

/** A bad value that can be worked out again is no reason to lose its row. */
export function repairDerivedValues(db: Database): void {
  db.function('kind_of', (rules: string) => kindOf(rulesFrom(rules)));
  for (const table of ['games', 'library_puzzles']) {
    db.exec(`
      UPDATE ${table} SET kind = kind_of(rules)
      WHERE ${isBad(table, ['kind'])} AND NOT (${isBad(table, ['rules'])})`);
  }
  db.exec(`
    UPDATE games SET day = coalesce(date(played_at / 1000, 'unixepoch', 'localtime'), day)
    WHERE ${isBad('games', ['day'])};

    UPDATE OR REPLACE game_days SET day = coalesce((SELECT day FROM games WHERE id = game_id), day)
    WHERE ${isBad('game_days', ['day'])};

    UPDATE library_puzzles
    SET status = NULL, level = NULL, rating = NULL, hardest = NULL, techniques = NULL
    WHERE ${isBad('library_puzzles', ['status', 'level', 'rating', 'hardest'])}`);
}

/** Finds a collection for the puzzles that have lost theirs, or their entry in it. */
export function repairLibrary(db: Database, entriesWereLost: boolean): void {
  db.exec(`
    INSERT OR IGNORE INTO collections (id, name, source)
    SELECT DISTINCT collection_id, '${RECOVERED}', 'recovered ' || collection_id
    FROM library_entries WHERE collection_id NOT IN (SELECT id FROM collections)`);
  const unlisted = 'library_puzzles WHERE id NOT IN (SELECT puzzle_id FROM library_entries)';
  if (entriesWereLost && db.prepare(`SELECT 1 FROM ${unlisted}`).get()) {
    db.exec(`
      INSERT INTO collections (name, source) VALUES ('${RECOVERED}', hex(randomblob(16)));
      INSERT INTO library_entries (collection_id, puzzle_id, number)
      SELECT (SELECT max(id) FROM collections), id, row_number() OVER (ORDER BY id) FROM ${unlisted}`);
  }
  db.exec(`DELETE FROM ${unlisted}`);
}

/** A game's row that came from a backup knows nothing of the moves made since. */
function caughtUp(record: GameRecord, game: Game, elapsedMs: number): GameRecord {
  const help = game.log.flatMap(({ kind }) =>
    kind === 'hint' || kind === 'reveal' || kind === 'rewind' ? [kind] : [],
  );
  return {
    ...record,
    digits: gridStringOf(digitsIn(game.board)),
    status: isSolved(game) ? 'won' : record.status,
    help: [...new Set([...record.help, ...help])],
    elapsedMs,
  };
}

function repairGame(db: Database, id: number): void {
  db.prepare(
    `DELETE FROM moves WHERE game_id = @id AND number IN
       (SELECT number FROM
         (SELECT number, row_number() OVER (ORDER BY number) AS place FROM moves WHERE game_id = @id)
        WHERE number <> place)`,
  ).run({ id });
  const record = readRecord(db, id);
  if (!record) return;
  const game = gameOf(record, readMoves(db, id));
  const { board, log } = game;
  const lastMoveMs = log.at(-1)?.atMs ?? 0;
  if (lastMoveMs > record.elapsedMs) return writeGame(db, caughtUp(record, game, lastMoveMs), log);

  const reached = board.map((state, cell) =>
    state.given ? state : { ...state, digit: digitAt(record.digits, cell) },
  );
  const lost: Move = {
    kind: 'import',
    atMs: record.elapsedMs,
    changes: changesBetween(board, reached),
  };
  if (lost.changes.length > 0) writeGame(db, record, [...log, lost]);
}

/**
 * Makes each game's row and its log agree, going by whichever is the later. A log ends at its first
 * lost move, and one more move then puts back the digits that the game had.
 */
export function repairGames(db: Database, gaps: readonly Gap[]): void {
  for (const gap of gaps) {
    const games = db.prepare<Gap, number>(`SELECT id FROM games WHERE ${within('id', gap)}`);
    for (const id of games.pluck().all(gap)) repairGame(db, id);
  }
}
