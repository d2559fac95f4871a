import * as v from 'valibot';
import type { Action } from '../editing/actions.ts';
import { MODES } from '../editing/edits.ts';
import { LONGEST_TITLE } from '../game/record.ts';
import type { GameView, Lobby, Outcome } from '../game/view.ts';
import {
  cell,
  digit,
  level,
  line,
  masks,
  nothing,
  rowId,
  takes,
  text,
  wholeNumber,
} from './method.ts';

const mode = v.picklist(MODES);
const cells = v.pipe(v.array(cell), v.minLength(1), v.maxLength(81));
const candidates = v.pipe(v.array(v.strictObject({ cell, digit })), v.maxLength(729));
const placements = v.pipe(
  v.array(v.strictObject({ cell, digit: wholeNumber(0, 9) })),
  v.maxLength(81),
);

const action: v.GenericSchema<Action> = v.variant('type', [
  v.strictObject({ type: v.literal('enter'), mode, cells, digit, toggle: v.optional(v.boolean()) }),
  v.strictObject({ type: v.literal('erase'), mode, cells }),
  v.strictObject({ type: v.literal('fill-notes'), mode: v.picklist(['corner', 'centre']) }),
  v.strictObject({
    type: v.literal('hint'),
    placements,
    eliminations: candidates,
    restored: candidates,
  }),
  v.strictObject({ type: v.literal('reveal'), cell }),
  v.strictObject({ type: v.picklist(['undo', 'redo', 'restart', 'rewind']) }),
]);

const ownPuzzle = v.strictObject({
  givens: line,
  digits: v.optional(line),
  notes: v.optional(masks),
  title: v.optional(text(LONGEST_TITLE)),
  seen: v.optional(v.boolean()),
});

const game = v.strictObject({ id: rowId });

export const playMethods = {
  'play.current': takes(nothing).gives<GameView | null>(),
  'play.lobby': takes(nothing).gives<Lobby>(),
  'play.start': takes(v.strictObject({ level, daily: v.boolean() })).gives<GameView>(),
  'play.startFrom': takes(ownPuzzle).gives<GameView>(),
  'play.open': takes(game).gives<GameView>(),
  'play.remove': takes(game).gives(),
  'play.act': takes(v.strictObject({ id: rowId, action })).gives<Outcome>(),
  'play.startClock': takes(game).gives<GameView>(),
  'play.takeHelp': takes(
    v.strictObject({ id: rowId, help: v.picklist(['hint', 'check']) }),
  ).gives<GameView>(),
  'play.giveUp': takes(game).gives<GameView>(),
  'play.pause': takes(v.boolean()).gives<GameView | null>(),
  /** Whether the board is on screen. The clock runs only while it is. */
  'play.showing': takes(v.boolean()).gives(),
};

export interface PlayEvents {
  /** Each second of a running clock. */
  'play.tick': { readonly id: number; readonly elapsedMs: number };
}
