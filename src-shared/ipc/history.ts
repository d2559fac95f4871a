import * as v from 'valibot';
import type { Day } from '../game/record.ts';
import type { PlayedGame } from '../history/review.ts';
import type { GamePage, Overview } from '../history/summary.ts';
import type { Hint } from '../puzzle/hint.ts';
import type { TechniqueId } from '../puzzle/techniques.ts';
import { level, nothing, rowId, takes, text, wholeNumber } from './method.ts';

const month = v.pipe(v.string(), v.regex(/^\d{4}-\d\d$/));
const kind = v.optional(text(100));
const game = v.strictObject({ id: rowId });
const filter = v.strictObject({
  kind,
  level: v.optional(level),
  status: v.optional(v.picklist(['playing', 'won', 'given-up'])),
  day: v.optional(v.pipe(v.string(), v.isoDate())),
});

export const historyMethods = {
  /** With the figures of that kind if it has been played, or else of the latest game's. */
  'history.overview': takes(kind).gives<Overview>(),
  'history.days': takes(month).gives<Record<Day, number>>(),
  'history.games': takes(v.strictObject({ filter, page: wholeNumber(0, 1e9) })).gives<GamePage>(),
  'history.game': takes(game).gives<PlayedGame>(),
  /** The hint that was open at each of the game's stalls. */
  'history.easiestMoves': takes(game).gives<Hint[]>(),
  /** Those that the walk-through of the game's puzzle uses, easiest first. */
  'history.techniques': takes(game).gives<TechniqueId[]>(),
  /** Of the other games won at this game's kind and level, or null if there are none. */
  'history.medianOfOthers': takes(game).gives<number | null>(),
  /** Null when the player cancels. */
  'history.exportCsv': takes(nothing).gives<{ name: string; count: number } | null>(),
};
