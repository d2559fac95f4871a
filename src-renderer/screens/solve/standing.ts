import { Failure } from '../../../src-shared/failure.ts';
import type { PaperStatus } from '../../../src-shared/ipc/paper.ts';
import type { Grade, ProperGrade } from '../../../src-shared/ipc/solve.ts';
import {
  blankCount,
  digitsIn,
  givensIn,
  wrongCells,
} from '../../../src-shared/puzzle/board-state.ts';
import type { BoardText } from '../../../src-shared/puzzle/board-text.ts';
import { filledCount, gridStringOf } from '../../../src-shared/puzzle/grid.ts';
import type { Status } from '../../../src-shared/puzzle/verdict.ts';
import type { Message } from '../../../src-shared/text/message.ts';
import { areDrawn, uncagedCells } from './draft-rules.ts';
import { certainBoard, isEmpty, questionCount, type Draft } from './draft.ts';

const UNJUDGED = { status: 'unjudged' } as const;

/** What there is to say about the draft without being asked. None of it gives a digit away. */
export type Standing = { readonly grade: Grade | typeof UNJUDGED } & (
  | { readonly kind: 'empty' | 'typing' | 'pending' | 'faulty' }
  /** The user cancelled the verdict, or the solver gave up for this reason. */
  | { readonly kind: 'cancelled'; readonly reason?: Message }
  /** The regions or cages are unfinished, or break their own rules. */
  | { readonly kind: 'drawing' }
  /** The clues are no classic puzzle, but are a proper one of these kinds. */
  | { readonly kind: 'lookalike'; readonly kinds: readonly ('x' | 'windoku')[] }
  | { readonly kind: 'proper'; readonly grade: ProperGrade }
  /** A full, valid grid with all its digits in one layer. */
  | { readonly kind: 'complete' }
  /** The clues alone have several solutions, but with the answers they have one. */
  | { readonly kind: 'missed-clue'; readonly full: boolean }
  /** Clues and answers look to be in one layer. The status is of all the digits together. */
  | { readonly kind: 'one-layer'; readonly status: Status }
);

export const PENDING: Standing = { kind: 'pending', grade: UNJUDGED };

type GradeOf = (puzzle: BoardText) => Promise<Grade>;

/** No paper prints 45 digits of 81. Children's grids and large ones are fuller. */
const attemptShare = (size: number): number => (size === 9 ? 45 / 81 : 0.8);

/** Where no solver is needed, or where half a puzzle would be slow to judge and tell nothing. */
export function unjudgedStandingOf(draft: Draft): Standing | undefined {
  const { rules, entered, layer } = draft;
  if (isEmpty(draft)) return { kind: 'empty', grade: UNJUDGED };
  if (!areDrawn(rules)) return { kind: 'drawing', grade: UNJUDGED };
  const waits = rules.cages ? uncagedCells(rules).length > 0 : rules.size > 9;
  return waits && !entered && layer !== 'answers' ? { kind: 'typing', grade: UNJUDGED } : undefined;
}

/** `gradeOf` is asked about the clues, and where those are not proper, about all the digits. */
export async function standingOf(draft: Draft, gradeOf: GradeOf): Promise<Standing> {
  try {
    return unjudgedStandingOf(draft) ?? (await judgedStandingOf(draft, gradeOf));
  } catch (error) {
    if (!(error instanceof Failure) || !['cancelled', 'budget'].includes(error.code)) throw error;
    const reason = error.code === 'budget' ? error.reason : undefined;
    return { kind: 'cancelled', reason, grade: UNJUDGED };
  }
}

async function judgedStandingOf(draft: Draft, gradeOf: GradeOf): Promise<Standing> {
  const { layout, entered, photo } = draft;
  const { rules } = layout;
  const grade = await gradeOf({ rules, givens: givensIn(draft.board) });
  const digits = digitsIn(certainBoard(draft));
  const filled = filledCount(digits);
  const clues = draft.board.filter(({ given }) => given).length;
  const isMany = (count: number): boolean => count >= attemptShare(layout.size) * digits.length;
  const full = filled === digits.length;

  if (grade.status === 'unique') {
    if (clues === digits.length) return { kind: 'complete', grade };
    if (filled > clues || !isMany(clues) || draft.layer === 'answers') {
      return { kind: 'proper', grade };
    }
    return entered ? { kind: 'one-layer', status: 'unique', grade } : { kind: 'typing', grade };
  }
  if (!entered && !full) return { kind: 'typing', grade };
  if (grade.looksLike?.length) return { kind: 'lookalike', kinds: grade.looksLike, grade };
  // Having no clues is no sign of anything in a Killer.
  if (rules.cages && !isMany(clues)) return { kind: 'faulty', grade };

  const { status } = await gradeOf({ rules, givens: gridStringOf(digits) });
  const lacksClues = clues <= layout.size;
  if (status === 'unique' && !lacksClues) return { kind: 'missed-clue', full, grade };
  if (status === 'unique' && full) return { kind: 'complete', grade };
  if (!entered) return { kind: 'typing', grade };
  // A puzzle that was copied out by hand has no print to tell its clues by.
  const isOneLayer = isMany(clues) || (lacksClues && filled > clues && (photo || isMany(filled)));
  return isOneLayer ? { kind: 'one-layer', status, grade } : { kind: 'faulty', grade };
}

export function outcomeOf(draft: Draft, standing: Standing): PaperStatus {
  const board = certainBoard(draft);
  const outcome = (kind: PaperStatus['kind'], count = 0): PaperStatus => ({ kind, count });
  const soFar = (): PaperStatus =>
    blankCount(board) > 0 ? outcome('to-go', blankCount(board)) : outcome('correct');

  const wrong = standing.kind === 'proper' ? wrongCells(board, standing.grade.solution) : [];
  if (wrong.length > 0) return outcome('mistakes', wrong.length);
  if (questionCount(draft) > 0) return outcome('questions', questionCount(draft));
  switch (standing.kind) {
    case 'empty':
    case 'typing':
    case 'drawing':
    case 'cancelled':
      return outcome('unfinished');
    case 'faulty':
    case 'lookalike':
      return outcome('faulty');
    case 'one-layer':
      return standing.status === 'unique' ? soFar() : outcome('faulty');
    case 'proper':
      return board.some(({ digit, given }) => digit && !given) ? soFar() : outcome('unanswered');
    default:
      return soFar();
  }
}
