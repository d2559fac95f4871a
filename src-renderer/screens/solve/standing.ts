import type { Outcome } from '../../../src-shared/ipc/paper.ts';
import type { Grade, ProperGrade } from '../../../src-shared/ipc/solve.ts';
import { blankCount, digitsIn, wrongCells } from '../../../src-shared/puzzle/board-state.ts';
import type { BoardText } from '../../../src-shared/puzzle/board-text.ts';
import { filledCount, gridStringOf } from '../../../src-shared/puzzle/grid.ts';
import type { Status } from '../../../src-shared/puzzle/verdict.ts';
import { certainBoard, isEmpty, textOf, type Draft } from './draft.ts';

/** What there is to say about the draft without being asked. None of it gives a digit away. */
export type Standing = { readonly grade: Grade } & (
  | { readonly kind: 'empty' | 'typing' | 'faulty' }
  | { readonly kind: 'proper'; readonly grade: ProperGrade }
  /** A full, valid grid with all its digits in one layer. */
  | { readonly kind: 'complete' }
  /** The clues alone have several solutions, but with the answers they have one. */
  | { readonly kind: 'missed-clue'; readonly full: boolean }
  /** Clues and answers look to be in one layer. The status is of all the digits together. */
  | { readonly kind: 'one-layer'; readonly status: Status }
);

/** No paper prints 45 digits of 81. */
const ATTEMPT_SHARE = 45 / 81;

/** `gradeOf` is asked about the clues, and where those are not proper, about all the digits. */
export async function standingOf(
  draft: Draft,
  gradeOf: (puzzle: BoardText) => Promise<Grade>,
): Promise<Standing> {
  const { rules, givens } = textOf(draft);
  const grade = await gradeOf({ rules, givens });
  if (isEmpty(draft)) return { kind: 'empty', grade };

  const { layout, entered, photo } = draft;
  const digits = digitsIn(certainBoard(draft));
  const filled = filledCount(digits);
  const clues = draft.board.filter(({ given }) => given).length;
  const isMany = (count: number): boolean => count >= ATTEMPT_SHARE * digits.length;
  const full = filled === digits.length;

  if (grade.status === 'unique') {
    if (clues === digits.length) return { kind: 'complete', grade };
    if (filled > clues || !isMany(clues) || draft.layer === 'answers') {
      return { kind: 'proper', grade };
    }
    return entered ? { kind: 'one-layer', status: 'unique', grade } : { kind: 'typing', grade };
  }
  if (!entered && !full) return { kind: 'typing', grade };

  const { status } = await gradeOf({ rules, givens: gridStringOf(digits) });
  const lacksClues = clues <= layout.size;
  if (status === 'unique' && !lacksClues) return { kind: 'missed-clue', full, grade };
  if (status === 'unique' && full) return { kind: 'complete', grade };
  if (!entered) return { kind: 'typing', grade };
  // A puzzle that was copied out by hand has no print to tell its clues by.
  const isOneLayer = isMany(clues) || (lacksClues && filled > clues && (photo || isMany(filled)));
  return isOneLayer ? { kind: 'one-layer', status, grade } : { kind: 'faulty', grade };
}

export function outcomeOf(draft: Draft, standing: Standing): Outcome {
  const board = certainBoard(draft);
  const outcome = (kind: Outcome['kind'], count = 0): Outcome => ({ kind, count });
  const soFar = (): Outcome =>
    blankCount(board) > 0 ? outcome('to-go', blankCount(board)) : outcome('correct');

  const wrong = standing.kind === 'proper' ? wrongCells(board, standing.grade.solution) : [];
  if (wrong.length > 0) return outcome('mistakes', wrong.length);
  if (draft.doubts.length > 0) return outcome('questions', draft.doubts.length);
  switch (standing.kind) {
    case 'empty':
    case 'typing':
      return outcome('unfinished');
    case 'faulty':
      return outcome('faulty');
    case 'one-layer':
      return standing.status === 'unique' ? soFar() : outcome('faulty');
    case 'proper':
      return board.some(({ digit, given }) => digit && !given) ? soFar() : outcome('unanswered');
    default:
      return soFar();
  }
}
