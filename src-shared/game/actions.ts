import type { Action, PlayerAction } from '../editing/actions.ts';
import { changesOf } from '../editing/changes.ts';
import { Failure } from '../failure.ts';
import type { Cell } from '../puzzle/cells.ts';
import { digitAt } from '../puzzle/grid.ts';
import { message } from '../text/message.ts';
import { finishedBySingles, isAtLastCells } from './finishing.ts';
import { lastCorrectBoard, type Game } from './game.ts';
import type { AskedHelp, Move } from './record.ts';

/** What the player asks for. Only its effect, a Move, is saved. */
export type GameAction =
  | PlayerAction
  | { readonly type: 'reveal'; readonly cell: Cell }
  | { readonly type: 'rewind' | 'back-to-bookmark' }
  /** Fills in the singles that are left. It is `early` before the last few cells. */
  | { readonly type: 'finish'; readonly early: boolean }
  | Bookmarking;

type Bookmarking = { readonly type: 'bookmark' } | { readonly type: 'remove-bookmark' };

/** Fills in what only the game knows: its solution and its log. */
function resolved(game: Game, action: Exclude<GameAction, Bookmarking>): Action {
  switch (action.type) {
    case 'reveal':
      return { ...action, digit: digitAt(game.solution, action.cell) };
    case 'rewind':
      return { type: 'replace', board: lastCorrectBoard(game) };
    case 'back-to-bookmark':
      if (!game.bookmark) throw new Failure('invalid', message('editing.noBookmark'));
      return { type: 'replace', board: game.bookmark };
    case 'finish': {
      const allowed = action.early || isAtLastCells(game.board);
      const board = allowed && finishedBySingles(game.layout, game.board);
      if (!board) throw new Failure('invalid', message('editing.notOnlySingles'));
      return { type: 'replace', board };
    }
    default:
      return action;
  }
}

/** The move that an action makes, or nothing where it changes nothing. It may throw a Failure. */
export function moveOf(
  game: Game,
  action: GameAction,
  { atMs, tidyNotes }: { atMs: number; tidyNotes: boolean },
): Move | undefined {
  if (action.type === 'bookmark' || action.type === 'remove-bookmark') {
    return { kind: action.type, atMs, changes: [] };
  }
  const changes = changesOf(game, resolved(game, action), { tidyNotes });
  const kind = action.type === 'enter' ? action.mode : action.type;
  return changes.length > 0 ? { kind, atMs, changes } : undefined;
}

/** A rewind can be help even when it moves nothing: it has told the player that all is right. */
export function helpIn(action: GameAction): AskedHelp | undefined {
  if (action.type === 'finish') return action.early ? 'reveal' : undefined;
  const { type } = action;
  return type === 'hint' || type === 'reveal' || type === 'rewind' ? type : undefined;
}
