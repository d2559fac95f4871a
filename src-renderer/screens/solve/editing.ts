import { EMPTY_GRID_STRING } from '../../../src-shared/classic/grid.ts';
import type { Draft } from '../../../src-shared/ipc/solve.ts';
import { bitOf } from '../../../src-shared/puzzle/candidates.ts';
import type { Candidate, Cell, Digit } from '../../../src-shared/puzzle/cells.ts';
import type { GridString } from '../../../src-shared/puzzle/grid.ts';
import type { HintEffect } from '../../assist/hint-stages.ts';

export type Layer = 'clues' | 'answers';

const noMasks = (): number[] => new Array<number>(81).fill(0);

export const draftOf = (givens: GridString, answers = EMPTY_GRID_STRING, name = ''): Draft => ({
  givens,
  answers: [...answers].map((answer, cell) => (givens[cell] === '.' ? answer : '.')).join(''),
  revealed: EMPTY_GRID_STRING,
  notes: noMasks(),
  ruledOut: noMasks(),
  name: name.slice(0, 300),
  spoiled: false,
});

export const digitAt = (line: GridString, cell: Cell): Digit => Number(line[cell]) || 0;

const written = (line: GridString, { cell, digit }: Candidate): GridString =>
  line.slice(0, cell) + (digit || '.') + line.slice(cell + 1);

/** Every digit on the board, whoever put it there. */
export const digitsIn = ({ givens, revealed, answers }: Draft): GridString =>
  Array.from(givens, (_, cell) =>
    [givens[cell], revealed[cell], answers[cell]].find((digit) => digit !== '.'),
  )
    .map((digit) => digit ?? '.')
    .join('');

/** What was deduced from the old clues need not hold for the new. */
export function withClue(draft: Draft, clue: Candidate): Draft {
  if (digitAt(draft.givens, clue.cell) === clue.digit) return draft;
  const fresh = draftOf(written(draft.givens, clue), draft.answers, draft.name);
  return { ...fresh, notes: draft.notes, spoiled: draft.spoiled };
}

function withAnswer(draft: Draft, answer: Candidate): Draft {
  const { cell, digit } = answer;
  if (digitAt(draft.givens, cell) || digitAt(digitsIn(draft), cell) === digit) return draft;
  const revealed = written(draft.revealed, { cell, digit: 0 });
  return { ...draft, answers: written(draft.answers, answer), revealed };
}

/** A grid that holds all the clues and more, taken as the answers to them. Otherwise undefined. */
export function withAttempt(draft: Draft, attempt: GridString): Draft | undefined {
  const { givens } = draft;
  const holdsClues = [...givens].every((clue, cell) => clue === '.' || clue === attempt[cell]);
  if (!holdsClues || givens === EMPTY_GRID_STRING || givens === attempt) return undefined;
  return { ...draft, answers: draftOf(givens, attempt).answers, revealed: EMPTY_GRID_STRING };
}

export const withRevealed = (draft: Draft, revealed: Candidate): Draft => ({
  ...draft,
  revealed: written(draft.revealed, revealed),
  spoiled: true,
});

export function withHint(draft: Draft, effect: HintEffect): Draft {
  const { placements = [], eliminations = [], erase, note } = effect;
  const [notes, ruledOut] = [[...draft.notes], [...draft.ruledOut]];
  for (const { cell, digit } of eliminations) {
    notes[cell] &= ~bitOf(digit);
    ruledOut[cell] |= bitOf(digit);
  }
  if (note) notes[note.cell] |= bitOf(note.digit);
  const placed = placements.reduce(withRevealed, { ...draft, notes, ruledOut });
  return erase === undefined ? placed : withAnswer(placed, { cell: erase, digit: 0 });
}

/** Where the next key lands. */
export interface Caret {
  /** 81 once the last cell has been typed. */
  readonly cell: Cell;
  /** Whether typing brought it here, rather than a click or an arrow. */
  readonly typed: boolean;
}

export interface Typed {
  readonly draft: Draft;
  readonly caret: Caret;
  /** Why the key did nothing. */
  readonly refusal?: string;
}

const write = (draft: Draft, layer: Layer, entry: Candidate): Draft =>
  layer === 'clues' ? withClue(draft, entry) : withAnswer(draft, entry);

/** A digit, or 0 for a blank, goes in and the caret moves on: a whole grid is 81 keys. */
export function afterDigit(draft: Draft, layer: Layer, caret: Caret, digit: Digit): Typed {
  const { cell } = caret;
  if (cell > 80) {
    return { draft, caret, refusal: 'All 81 cells are typed. Click a cell to change it.' };
  }
  const clue = digitAt(draft.givens, cell);
  if (layer === 'answers' && clue && digit && digit !== clue) {
    const refusal = `That cell is a printed clue. Type its ${clue} or a space to pass it.`;
    return { draft, caret, refusal };
  }
  return { draft: write(draft, layer, { cell, digit }), caret: { cell: cell + 1, typed: true } };
}

export function afterErase(draft: Draft, layer: Layer, caret: Caret): Typed {
  const cell = Math.min(caret.cell, 80);
  const refusal =
    layer === 'answers' && digitAt(draft.givens, cell)
      ? 'That cell is a printed clue. Switch to Printed clues to change it.'
      : undefined;
  return { draft: write(draft, layer, { cell, digit: 0 }), caret: { cell, typed: false }, refusal };
}

/** Takes back the last key; but on a digit that the user has just picked, it erases that. */
export function afterBackspace(draft: Draft, layer: Layer, caret: Caret): Typed {
  const erased = afterErase(draft, layer, caret);
  if (!caret.typed && erased.draft !== draft) return erased;
  const cell = Math.max(caret.cell - 1, 0);
  return { draft: write(draft, layer, { cell, digit: 0 }), caret: { cell, typed: true } };
}
