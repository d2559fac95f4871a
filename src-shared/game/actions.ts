import { changesOf, type Action, type PlayerAction } from '../editing/actions.ts';
import type { Cell } from '../puzzle/cells.ts';
import { digitAt } from '../puzzle/grid.ts';
import { lastCorrectBoard, type Game } from './game.ts';
import type { Help, Move } from './record.ts';

/** What the player asks for. Only its effect, a Move, is saved. */
export type GameAction =
  PlayerAction | { readonly type: 'reveal'; readonly cell: Cell } | { readonly type: 'rewind' };

/** Fills in what only the game knows: its solution and its log. */
function resolved(game: Game, action: GameAction): Action {
  if (action.type === 'reveal') return { ...action, digit: digitAt(game.solution, action.cell) };
  return action.type === 'rewind' ? { type: 'replace', board: lastCorrectBoard(game) } : action;
}

/** The move that an action makes, or nothing where it changes nothing. It may throw a Failure. */
export function moveOf(
  game: Game,
  action: GameAction,
  { atMs, tidyNotes }: { atMs: number; tidyNotes: boolean },
): Move | undefined {
  const changes = changesOf(game, resolved(game, action), { tidyNotes });
  const kind = action.type === 'enter' ? action.mode : action.type;
  return changes.length > 0 ? { kind, atMs, changes } : undefined;
}

/** A rewind is help even when it moves nothing: it has told the player that all is right. */
export const helpIn = ({ type }: GameAction): Help | undefined =>
  type === 'hint' || type === 'reveal' || type === 'rewind' ? type : undefined;
