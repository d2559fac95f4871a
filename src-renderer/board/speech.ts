import { cellWords } from '../../src-shared/classic/cells.ts';
import { houseWords } from '../../src-shared/classic/houses.ts';
import type { Move } from '../../src-shared/game/record.ts';
import type { GameView } from '../../src-shared/game/view.ts';
import type { BoardState, Change } from '../../src-shared/puzzle/board-state.ts';
import { digitsOf } from '../../src-shared/puzzle/candidates.ts';
import type { House, Layout } from '../../src-shared/puzzle/layout.ts';
import type { Settings } from '../../src-shared/settings.ts';
import { listed } from '../../src-shared/text/index.ts';
import { capitalised, clockText, counted } from '../../src-shared/wording.ts';
import { colourLetter } from './cell-view.ts';

type Seen = Pick<GameView, 'position' | 'solution'>;

/** What the board marks on a digit, and no more: speech must not give away what sight would not. */
function faultWords(
  layout: Layout,
  { cell, after }: Change,
  seen: Seen,
  mistakes: Settings['mistakes'],
): string {
  if (mistakes === 'never' || !after.digit) return '';
  const houses = layout.housesOf[cell].filter((house) =>
    layout.houses[house].some(
      (other) => other !== cell && seen.position[other].digit === after.digit,
    ),
  );
  if (houses.length > 0) return ` It repeats in ${listed(houses.map(houseWords))}.`;
  return mistakes === 'at-once' && after.digit !== Number(seen.solution[cell])
    ? ' It is wrong.'
    : '';
}

function changeWords({ before, after }: Change): string {
  if (before.digit !== after.digit)
    return after.digit ? `${after.digit}` : `${before.digit} erased`;
  for (const part of ['corner', 'centre'] as const) {
    const digits = digitsOf(before[part] ^ after[part]);
    if (digits.length === 0) continue;
    const verb = after[part] > before[part] ? 'added' : 'removed';
    return `${part} ${digits.length > 1 ? 'notes' : 'note'} ${listed(digits)} ${verb}`;
  }
  if (before.colour !== after.colour)
    return after.colour ? `colour ${colourLetter(after.colour)}` : 'colour removed';
  return 'candidates updated';
}

function effectWords(
  layout: Layout,
  move: Move,
  seen: Seen,
  mistakes: Settings['mistakes'],
): string {
  // The notes that a digit tidies away are not worth a word each.
  const placed = move.changes.filter(({ before, after }) => before.digit !== after.digit);
  const changes = placed.length > 0 ? placed : move.changes;
  const [first] = changes;
  if (changes.length === 1) {
    return `${changeWords(first)} in ${cellWords(first.cell)}.${faultWords(layout, first, seen, mistakes)}`;
  }
  const alike = changes.every((change) => changeWords(change) === changeWords(first));
  return `${alike ? changeWords(first) : 'changes'} in ${changes.length} cells.`;
}

/** A move, for a screen reader. */
export function moveWords(
  layout: Layout,
  move: Move,
  seen: Seen,
  mistakes: Settings['mistakes'],
): string {
  const effect = effectWords(layout, move, seen, mistakes);
  switch (move.kind) {
    case 'undo':
      return `Undone: ${effect}`;
    case 'redo':
      return `Redone: ${effect}`;
    case 'fill-notes':
      return `Notes filled in ${counted(move.changes.length, 'cell')}.`;
    default:
      return capitalised(effect);
  }
}

/** A row, column or box at a glance. */
export function houseContents(layout: Layout, position: BoardState, house: House): string {
  const digits = layout.houses[house].map((cell) => position[cell].digit);
  const missing = layout.digits.filter((digit) => !digits.includes(digit));
  const contents = digits.map((digit) => digit || 'blank').join(', ');
  const lack = missing.length > 0 ? ` Missing ${listed(missing)}.` : '';
  return `${capitalised(houseWords(house))}: ${contents}.${lack}`;
}

export function progressWords(position: BoardState, elapsedMs?: number): string {
  const left = `${counted(position.filter((state) => !state.digit).length, 'cell')} left`;
  return elapsedMs === undefined ? `${left}.` : `${left} after ${clockText(elapsedMs)}.`;
}
