import * as v from 'valibot';
import type { Day } from '../game/record.ts';
import type { PlayedGame } from '../history/review.ts';
import type { GamePage, Overview } from '../history/summary.ts';
import type { Step } from '../puzzle/step.ts';
import { level, nothing, rowId, takes, wholeNumber } from './method.ts';

const month = v.pipe(v.string(), v.regex(/^\d{4}-\d\d$/));
const game = v.strictObject({ id: rowId });
const filter = v.strictObject({
  level: v.optional(level),
  status: v.optional(v.picklist(['playing', 'won', 'given-up'])),
  day: v.optional(v.pipe(v.string(), v.isoDate())),
});

export const historyMethods = {
  'history.overview': takes(nothing).gives<Overview>(),
  'history.days': takes(month).gives<Record<Day, number>>(),
  'history.games': takes(v.strictObject({ filter, page: wholeNumber(0, 1e9) })).gives<GamePage>(),
  'history.game': takes(game).gives<PlayedGame>(),
  /** One for each of the game's stalls, or null where logic found none. */
  'history.easiestMoves': takes(game).gives<(Step | null)[]>(),
  /** Null when the player cancels. */
  'history.exportCsv': takes(nothing).gives<{ name: string; count: number } | null>(),
};
