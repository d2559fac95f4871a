import type { Entry } from '../../../src-shared/library.ts';
import { layoutFor } from '../../../src-shared/puzzle/board-text.ts';
import { recipeOf } from '../../../src-shared/puzzle/kinds.ts';
import { t } from '../../../src-shared/text/index.ts';
import { kindName } from '../../../src-shared/text/kinds.ts';

export const titleOf = ({ board, number }: Entry): string =>
  board.name ?? t('library.untitled', { number });

export const isImproper = ({ grade }: Entry): boolean =>
  grade !== null && grade.status !== 'unique';

export const kindWords = ({ board }: Entry): string =>
  t(kindName(recipeOf(layoutFor(board).rules)));

export function levelWords({ grade }: Entry): string {
  if (!grade) return t('library.beingRated');
  return grade.level ? t(`level.${grade.level}`) : t('library.improper');
}

/** The hardest technique, or why there is none. */
export function techniqueWords({ grade, clues, board }: Entry): string {
  if (!grade) return '';
  if (grade.status !== 'unique') return t(`library.whyImproper.${grade.status}`);
  if (!grade.isFinal) return t('library.beingRated');
  if (grade.hardest) return t(`technique.${grade.hardest}`);
  return t(clues === board.givens.length ? 'library.complete' : 'library.beyondLogic');
}

export const playedWords = ({ played }: Entry): string =>
  played ? t(`library.played.${played}`) : '';
