import { struckIn } from '../../src-shared/editing/combinations.ts';
import type { Move } from '../../src-shared/game/record.ts';
import type { GameView } from '../../src-shared/game/view.ts';
import type { BoardState, Change } from '../../src-shared/puzzle/board-state.ts';
import { cageAt, canMeetSum } from '../../src-shared/puzzle/cages.ts';
import { digitsOf } from '../../src-shared/puzzle/candidates.ts';
import { symbolOf, type Cell } from '../../src-shared/puzzle/cells.ts';
import { digitAt } from '../../src-shared/puzzle/grid.ts';
import type { House, Layout } from '../../src-shared/puzzle/layout.ts';
import type { Settings } from '../../src-shared/settings.ts';
import { paragraph, series, t } from '../../src-shared/text/index.ts';
import { message, type Message } from '../../src-shared/text/message.ts';
import { cellMessage, houseMessage } from '../../src-shared/text/places.ts';
import { capitalised, clockText } from '../../src-shared/text/wording.ts';
import { colourLetter } from './cell-view.ts';

type Seen = Pick<GameView, 'board' | 'solution'>;

type Mistakes = Settings['mistakes'];

/** What the board marks on a digit, and no more: speech must not give away what sight would not. */
function faultsOf(
  layout: Layout,
  { cell, after }: Change,
  seen: Seen,
  mistakes: Mistakes,
): Message[] {
  if (mistakes === 'never' || !after.digit) return [];
  const digits = seen.board.map(({ digit }) => digit);
  const repeatsIn = (cells: readonly Cell[]): boolean =>
    cells.some((other) => other !== cell && digits[other] === after.digit);
  const houses = layout.housesOf[cell]
    .filter((house) => repeatsIn(layout.houses[house]))
    .map((house) => houseMessage(layout, house));
  if (houses.length > 0) return [message('board.move.repeats', { houses })];
  const cage = cageAt(layout.rules, cell);
  if (cage && repeatsIn(cage.cells)) return [message('board.move.repeatsInCage')];
  if (cage && !canMeetSum(layout.size, cage, digits)) {
    return [message('board.move.badSum', { sum: cage.sum })];
  }
  const isWrong = mistakes === 'at-once' && after.digit !== digitAt(seen.solution, cell);
  return isWrong ? [message('board.move.wrong')] : [];
}

function changeMessage({ before, after }: Change, where: Message): Message {
  if (before.digit !== after.digit) {
    return after.digit
      ? message('board.move.entered', { digit: symbolOf(after.digit), where })
      : message('board.move.erased', { digit: symbolOf(before.digit), where });
  }
  for (const kind of ['corner', 'centre'] as const) {
    const digits = digitsOf(before[kind] ^ after[kind]).map(symbolOf);
    if (digits.length === 0) continue;
    const how = after[kind] > before[kind] ? 'Added' : 'Removed';
    return message(`board.move.${kind}${how}`, { count: digits.length, digits, where });
  }
  const struck = digitsOf(before.struck ^ after.struck).map(symbolOf);
  if (struck.length > 0) {
    const how = after.struck > before.struck ? 'struck' : 'restored';
    return message(`board.move.${how}`, { digits: struck, where });
  }
  const [was, is] = [struckIn(before.struckCombinations), struckIn(after.struckCombinations)];
  const toggled = [...was, ...is].find((one) => was.includes(one) !== is.includes(one));
  if (toggled) {
    const how = is.includes(toggled) ? 'struck' : 'restored';
    return message(`cageHelper.${how}`, { digits: [...toggled].join(' '), where });
  }
  if (before.noteColours !== after.noteColours) return message('board.move.noteColour', { where });
  if (before.colour === after.colour) return message('board.move.candidates', { where });
  return after.colour
    ? message('board.move.coloured', { letter: colourLetter(after.colour), where })
    : message('board.move.colourRemoved', { where });
}

function effectWords(layout: Layout, move: Move, seen: Seen, mistakes: Mistakes): string {
  // The notes that a digit tidies away are not worth a word each.
  const placed = move.changes.filter(({ before, after }) => before.digit !== after.digit);
  const changes = placed.length > 0 ? placed : move.changes;
  if (changes.length === 1) {
    const [only] = changes;
    const change = changeMessage(only, cellMessage(layout, only.cell));
    return paragraph([change, ...faultsOf(layout, only, seen, mistakes)]);
  }
  const where = message('board.move.cells', { count: changes.length });
  const [first, ...others] = new Set(changes.map((change) => t(changeMessage(change, where))));
  return others.length === 0 ? first : t('board.move.mixed', { where });
}

/** A move, for a screen reader. */
export function moveWords(layout: Layout, move: Move, seen: Seen, mistakes: Mistakes): string {
  if (move.kind === 'fill-notes')
    return t('board.move.notesFilled', { count: move.changes.length });
  if (move.kind === 'bookmark') return t('board.move.bookmarked');
  if (move.kind === 'remove-bookmark') return t('board.move.bookmarkRemoved');
  if (move.kind === 'back-to-bookmark') return t('board.move.backAtBookmark');
  const effect = effectWords(layout, move, seen, mistakes);
  if (move.kind === 'undo') return t('board.move.undone', { move: effect });
  if (move.kind === 'redo') return t('board.move.redone', { move: effect });
  return capitalised(effect);
}

/** A house at a glance. */
export function houseContents(layout: Layout, board: BoardState, house: House): string {
  const present = layout.houses[house].map((cell) => board[cell].digit);
  const digits = layout.digits.filter((digit) => !present.includes(digit)).map(symbolOf);
  const values = {
    house: houseMessage(layout, house),
    contents: series(present.map((digit) => (digit ? symbolOf(digit) : t('board.house.blank')))),
  };
  return capitalised(
    digits.length > 0
      ? t('board.house.unfinished', { ...values, digits })
      : t('board.house.full', values),
  );
}

export function progressWords(board: BoardState, elapsedMs?: number): string {
  const count = board.filter((state) => !state.digit).length;
  return elapsedMs === undefined
    ? t('board.cellsLeft', { count })
    : t('board.cellsLeftAfter', { count, time: clockText(elapsedMs) });
}
