import * as v from 'valibot';
import { MODES } from '../editing/edits.ts';
import type { GameAction } from '../game/actions.ts';
import { isDay } from '../game/days.ts';
import { LONGEST_TITLE } from '../game/record.ts';
import type { GameView, Lobby, ActionResult } from '../game/view.ts';
import { COLOUR_COUNT } from '../puzzle/board-state.ts';
import { KIND_IDS } from '../puzzle/kinds.ts';
import { LARGEST_SIZE } from '../puzzle/rules.ts';
import { boardText, boardTextFields, checkedAgainstRules, MOST_CELLS } from './board-text.ts';
import { level, nothing, rowId, takes, text, wholeNumber } from './method.ts';

// These only bound the size. The editing core holds an action to the game's own layout.
const cell = wholeNumber(0, MOST_CELLS - 1);
const digit = wholeNumber(1, LARGEST_SIZE);
const mode = v.picklist(MODES);
const cells = v.pipe(v.array(cell), v.minLength(1), v.maxLength(MOST_CELLS));
const candidates = v.pipe(
  v.array(v.strictObject({ cell, digit })),
  v.maxLength(MOST_CELLS * LARGEST_SIZE),
);
const placements = v.pipe(
  v.array(v.strictObject({ cell, digit: wholeNumber(0, LARGEST_SIZE) })),
  v.maxLength(MOST_CELLS),
);

const action: v.GenericSchema<GameAction> = v.variant('type', [
  v.strictObject({ type: v.literal('enter'), mode, cells, digit, toggle: v.optional(v.boolean()) }),
  v.strictObject({ type: v.literal('erase'), mode, cells, autoNotes: v.optional(v.boolean()) }),
  v.strictObject({ type: v.literal('strike'), cells, digit, toggle: v.optional(v.boolean()) }),
  v.strictObject({
    type: v.literal('colour-note'),
    cells,
    digit,
    colour: wholeNumber(1, COLOUR_COUNT),
  }),
  v.strictObject({
    type: v.literal('strike-combination'),
    cell,
    digits: wholeNumber(1, 2 ** LARGEST_SIZE - 1),
  }),
  v.strictObject({ type: v.literal('fill-notes'), mode: v.picklist(['corner', 'centre']) }),
  v.strictObject({
    type: v.literal('hint'),
    placements,
    eliminations: candidates,
    restored: candidates,
  }),
  v.strictObject({ type: v.literal('reveal'), cell }),
  v.strictObject({ type: v.literal('finish'), early: v.boolean() }),
  v.strictObject({ type: v.picklist(['undo', 'redo', 'restart', 'rewind']) }),
  v.strictObject({ type: v.picklist(['bookmark', 'back-to-bookmark', 'remove-bookmark']) }),
]);

const ownPuzzle = checkedAgainstRules(
  v.strictObject({
    ...boardTextFields,
    title: v.optional(text(LONGEST_TITLE)),
  }),
);

const day = v.pipe(text(10), v.check(isDay, 'A day is written as 2031-04-09'));
const game = v.strictObject({ id: rowId });

export const playMethods = {
  'play.current': takes(nothing).gives<GameView | null>(),
  /** With the daily puzzles of that day, or else of today. */
  'play.lobby': takes(v.optional(day)).gives<Lobby>(),
  /** Classic, unless a kind is given. `daily` is true for today's puzzle. */
  'play.start': takes(
    v.strictObject({
      kind: v.optional(v.picklist(KIND_IDS)),
      level,
      daily: v.union([v.boolean(), day]),
    }),
  ).gives<GameView>(),
  'play.startFrom': takes(ownPuzzle).gives<GameView>(),
  'play.open': takes(game).gives<GameView>(),
  'play.remove': takes(game).gives(),
  'play.act': takes(v.strictObject({ id: rowId, action })).gives<ActionResult>(),
  'play.takeHelp': takes(
    v.strictObject({ id: rowId, help: v.picklist(['hint', 'check']) }),
  ).gives<GameView>(),
  'play.giveUp': takes(game).gives<GameView>(),
  'play.pause': takes(v.boolean()).gives<GameView | null>(),
  /**
   * A screen showed something of this puzzle's solution, so no game of it takes a best time.
   * `digits` are what all its solutions share, if that is known, which saves solving it again.
   */
  'play.solutionSeen': takes(boardText).gives(),
  /** Whether the board is on screen. The clock runs only while it is. */
  'play.showing': takes(v.boolean()).gives(),
};

export interface PlayEvents {
  /** Each second of a running clock. */
  'play.tick': { readonly id: number; readonly elapsedMs: number };
  /** The window lost the focus, and the player has asked for a pause when it does. */
  'play.pauseWanted': undefined;
}
