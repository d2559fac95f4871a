import { recordRulesOf } from '../../../src-shared/formats/record-line.ts';
import { dayOf } from '../../../src-shared/game/days.ts';
import { isRanked, type GameRecord, type GameStatus } from '../../../src-shared/game/record.ts';
import { kindOf } from '../../../src-shared/puzzle/kinds.ts';
import type { Level } from '../../../src-shared/puzzle/levels.ts';
import { isClassic } from '../../../src-shared/puzzle/rules.ts';
import { saveFile } from '../../files/save-file.ts';
import type { Store } from '../../store/store.ts';
import { gamesAfter } from './queries.ts';

/** Small enough that a move made during a long export does not wait. */
const BATCH = 250;

/** Tells a spreadsheet that the file is UTF-8. */
const BYTE_ORDER_MARK = '\uFEFF';

/** Text that a spreadsheet would run as a formula, or round as a number. It gets an apostrophe. */
const NOT_TAKEN_AS_TEXT = /^\s*[=+\-@＝＋－＠]|^[\t\r\n]|^(?=.{16})\d*\.?\d*$/;

const twoDigits = (value: number): string => String(Math.floor(value)).padStart(2, '0');

/** Always with hours, because a spreadsheet reads `4:52` as four hours. */
const hoursText = (seconds: number): string =>
  `${Math.floor(seconds / 3600)}:${twoDigits((seconds / 60) % 60)}:${twoDigits(seconds % 60)}`;

const momentText = (time: number): string =>
  `${dayOf(time)} ${new Date(time).toTimeString().slice(0, 8)}`;

/** Some spreadsheets split at semicolons or tabs, which would start a new cell inside a title. */
const hasSeparator = (value: unknown): boolean => typeof value === 'string' && /[;\t]/.test(value);

const yesOrNo = (truth: boolean): string => (truth ? 'yes' : 'no');

/** Programs read these values, so they do not follow the window's wording or language. */
const LEVEL_VALUES: Readonly<Record<Level, string>> = {
  easy: 'Easy',
  medium: 'Medium',
  hard: 'Hard',
  expert: 'Expert',
  evil: 'Evil',
};

const RESULT_VALUES: Readonly<Record<GameStatus, string>> = {
  won: 'Finished',
  playing: 'In progress',
  'given-up': 'Given up',
};

/** Programs read this file: add columns at the end, and change none. */
const COLUMNS: Readonly<Record<string, (game: GameRecord) => string | number | null>> = {
  Game: (game) => game.id,
  Started: (game) => momentText(game.startedAt),
  'Last played': (game) => momentText(game.playedAt),
  Level: (game) => LEVEL_VALUES[game.level],
  Result: (game) => RESULT_VALUES[game.status],
  Time: (game) => hoursText(game.elapsedMs / 1000),
  Seconds: (game) => game.elapsedMs / 1000,
  Help: (game) => game.help.join(' '),
  Replay: (game) => yesOrNo(game.replay),
  'Counts for best': (game) => yesOrNo(isRanked(game)),
  Daily: (game) => game.daily,
  Title: (game) => game.title,
  Puzzle: (game) => game.givens,
  Kind: (game) => kindOf(game.rules),
  Rules: ({ rules }) => (isClassic(rules) ? null : JSON.stringify(recordRulesOf(rules))),
};

/** Writes every game, oldest first, and returns how many. A failure leaves the old file whole. */
export async function exportHistory(store: Store, file: string): Promise<number> {
  const { default: papa } = await import('papaparse');
  const csvOf = (rows: unknown[][]): string =>
    `${papa.unparse(rows, { escapeFormulae: NOT_TAKEN_AS_TEXT, quotes: hasSeparator })}\r\n`;

  let count = 0;
  async function* chunks(): AsyncGenerator<string> {
    yield BYTE_ORDER_MARK + csvOf([Object.keys(COLUMNS)]);
    for (let lastId = 0; ;) {
      const games = store.read((db) => gamesAfter(db, lastId, BATCH));
      if (games.length === 0) return;
      count += games.length;
      lastId = games[games.length - 1].id;
      yield csvOf(games.map((game) => Object.values(COLUMNS).map((valueOf) => valueOf(game))));
    }
  }

  await saveFile(file, chunks());
  return count;
}
