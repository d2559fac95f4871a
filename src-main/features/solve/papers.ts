import { randomUUID } from 'node:crypto';
import type { Database } from 'better-sqlite3';
import type {
  PaperStatus,
  Paper,
  PaperList,
  PaperWithPhoto,
  Photo,
} from '../../../src-shared/ipc/paper.ts';
import { answerIn, digitsIn, hasAnswers } from '../../../src-shared/puzzle/board-state.ts';
import { unpackBoard } from '../../../src-shared/puzzle/board-text.ts';
import { cageAt } from '../../../src-shared/puzzle/cages.ts';
import { filledCount, gridOf } from '../../../src-shared/puzzle/grid.ts';
import { recipeOf } from '../../../src-shared/puzzle/kinds.ts';
import type { Level } from '../../../src-shared/puzzle/levels.ts';
import { rulesProblems } from '../../../src-shared/puzzle/rules-problems.ts';
import { CLASSIC_RULES, rulesKey } from '../../../src-shared/puzzle/rules.ts';
import type { Doubt, PrintDoubt } from '../../../src-shared/scan/scan.ts';
import { markSeen } from '../../store/seen-solutions.ts';
import { statement } from '../../store/statements.ts';

interface Row {
  readonly key: string;
  readonly started_at: number;
  readonly board: string;
  readonly doubts: string;
  readonly level: Level | null;
  readonly outcome: PaperStatus['kind'];
  readonly outcome_count: number;
}

/** With more clues and cages changed than this, it is another puzzle rather than a correction. */
const MOST_CORRECTIONS = 4;

function paperOf(row: Row): Paper {
  const doubts: (Doubt | PrintDoubt)[] = JSON.parse(row.doubts);
  const printDoubts = doubts.filter((doubt) => 'kind' in doubt);
  return {
    key: row.key,
    startedAt: row.started_at,
    board: JSON.parse(row.board),
    doubts: doubts.filter((doubt) => 'reason' in doubt),
    ...(printDoubts.length > 0 && { printDoubts }),
    level: row.level,
    outcome: { kind: row.outcome, count: row.outcome_count },
  };
}

function storedPaper(db: Database, key: string): Paper | undefined {
  const row = statement<Row>(db, 'SELECT * FROM papers WHERE key = ?').get(key);
  return row && paperOf(row);
}

const hasPhoto = (db: Database, key: string): boolean =>
  statement(db, 'SELECT 1 FROM paper_photos WHERE key = ?').get(key) !== undefined;

export function findPaper(db: Database, key: string): PaperWithPhoto | undefined {
  const paper = storedPaper(db, key);
  const photos = statement<Photo>(db, 'SELECT image, reading FROM paper_photos WHERE key = ?');
  return paper && { ...paper, photo: photos.get(key) };
}

/** The newest first. */
export const listPapers = (db: Database, skip: number, count: number): PaperList => ({
  papers: statement<Row>(db, 'SELECT * FROM papers ORDER BY started_at DESC LIMIT ? OFFSET ?')
    .all(count, skip)
    .map(paperOf),
  total: db.prepare('SELECT count(*) FROM papers').pluck().get() as number,
});

export function removePaper(db: Database, key: string): void {
  statement(db, 'DELETE FROM papers WHERE key = ?').run(key);
}

function write(db: Database, paper: Paper): void {
  const { key, startedAt, board, doubts, printDoubts = [], level, outcome } = paper;
  // Not REPLACE, which would delete the photo.
  statement(
    db,
    `INSERT INTO papers VALUES (?, ?, ?, ?, ?, ?, ?, ?)
     ON CONFLICT DO UPDATE SET givens = excluded.givens, board = excluded.board,
       doubts = excluded.doubts, level = excluded.level,
       outcome = excluded.outcome, outcome_count = excluded.outcome_count`,
  ).run(
    key,
    startedAt,
    board.givens,
    JSON.stringify(board),
    JSON.stringify([...doubts, ...printDoubts]),
    level,
    outcome.kind,
    outcome.count,
  );
}

/** The same clues, entered before and never worked on, need no entry of their own. */
function removeBareCopies(db: Database, { key, board }: Paper): void {
  const rulesOf = ({ rules = CLASSIC_RULES }: Paper['board']): string => rulesKey(rules);
  const copies = statement<Row>(db, 'SELECT * FROM papers WHERE givens = ? AND key <> ?')
    .all(board.givens, key)
    .map(paperOf);
  for (const copy of copies) {
    const isBare = !copy.board.digits && !copy.board.notes && !hasPhoto(db, copy.key);
    if (isBare && rulesOf(copy.board) === rulesOf(board)) removePaper(db, copy.key);
  }
}

/** Solve, Recent and History say unasked whether a paper's answers are right, as a Check would. */
const hasCheckedAnswers = ({ board, level, outcome }: Paper): boolean =>
  outcome.kind === 'to-go' ||
  outcome.kind === 'correct' ||
  (level !== null && hasAnswers(unpackBoard(board)));

function hasNewAnswers(paper: Paper, earlier: Paper): boolean {
  const before = unpackBoard(earlier.board);
  return unpackBoard(paper.board).some(
    (state, cell) => answerIn(state) && state.digit !== before[cell]?.digit,
  );
}

/** How many of a stored paper's clues and cages are gone or different. Other houses count as one. */
function changesSince({ board: stored }: Paper, { board }: Paper): number {
  const [before, after] = [stored, board].map(({ rules = CLASSIC_RULES }) => rules);
  const digits = digitsIn(unpackBoard(board));
  const clues = gridOf(stored.givens).filter((clue, cell) => clue !== 0 && clue !== digits[cell]);
  const cages = (before.cages ?? []).filter(({ sum, cells }) => {
    const now = cageAt(after, cells[0]);
    return now?.sum !== sum || String(now.cells) !== String(cells);
  });
  const [houses, housesNow] = [before, after].map((rules) => rulesKey({ ...rules, cages: [] }));
  return clues.length + cages.length + Number(houses !== housesNow);
}

/** Fewer cells than one row has hold a digit, or are in a drawn cage or region. */
function isHardlyBegun({ board }: Paper): boolean {
  const { rules = CLASSIC_RULES } = board;
  const caged = rules.cages?.flatMap(({ cells }) => cells).length ?? 0;
  const inRegions = recipeOf(rules).jigsaw ? filledCount(gridOf(rules.regions ?? '')) : 0;
  return filledCount(digitsIn(unpackBoard(board))) + caged + inRegions < rules.size;
}

/**
 * Keeps a paper as it now stands, unless it has hardly been begun. A proper puzzle is never lost to
 * typing over it: it stays until the changed clues are proper too, or is kept beside them once they
 * are plainly another puzzle or have answers of their own.
 */
export function keepPaper(db: Database, { photo, ...paper }: PaperWithPhoto): void {
  const { key, board } = paper;
  const isTyped = !photo && !hasPhoto(db, key);
  const stored = storedPaper(db, key);
  // Half-drawn rules belong in a paper alone: anywhere else they would count as damage.
  const hasSoundRules = rulesProblems(board.rules ?? CLASSIC_RULES).length === 0;
  if (hasSoundRules && hasCheckedAnswers(paper)) markSeen(db, [board.givens], board.rules);

  if (isTyped && stored?.level) {
    const changed = changesSince(stored, paper);
    const isBroken = changed > 0 && !paper.level;
    if (changed > MOST_CORRECTIONS || (isBroken && hasNewAnswers(paper, stored))) {
      write(db, { ...stored, key: randomUUID() });
    } else if (isBroken) return;
  }
  if (isTyped && !paper.level && isHardlyBegun(paper)) {
    return removePaper(db, key);
  }

  write(db, paper);
  if (paper.level) removeBareCopies(db, paper);
  if (photo) {
    statement(db, 'REPLACE INTO paper_photos VALUES (?, ?, ?)').run(
      key,
      photo.reading,
      photo.image,
    );
  }
}
