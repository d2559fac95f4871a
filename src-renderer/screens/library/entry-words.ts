import type { Entry } from '../../../src-shared/library.ts';
import { t } from '../../../src-shared/text/index.ts';

const WHY_IMPROPER = {
  multiple: 'Several solutions',
  unsolvable: 'No solution',
  conflict: 'A digit repeats',
};
const PLAYED = { won: 'Solved', playing: 'Started', 'given-up': 'Given up' };

export const titleOf = ({ board, number }: Entry): string => board.name ?? `Puzzle ${number}`;

/** For where the puzzle stands alone, away from its collection. */
export const fullTitleOf = ({ board, collection, number }: Entry): string =>
  board.name ?? `${collection} ${number}`;

export const isImproper = ({ grade }: Entry): boolean =>
  grade !== null && grade.status !== 'unique';

export function levelWords({ grade }: Entry): string {
  if (!grade) return 'Rating…';
  return grade.level ? t(`level.${grade.level}`) : 'Improper';
}

/** The hardest technique, or why there is none. */
export function techniqueWords({ grade, clues }: Entry): string {
  if (!grade) return '';
  if (grade.status !== 'unique') return WHY_IMPROPER[grade.status];
  if (!grade.isFinal) return 'Rating…';
  if (grade.hardest) return t(`technique.${grade.hardest}`);
  return clues === 81 ? 'Already complete' : 'Beyond Nonet’s logic';
}

export const playedWords = ({ played }: Entry): string => (played ? PLAYED[played] : '');
