import { createHash } from 'node:crypto';
import type { BoardText } from '../../../src-shared/puzzle/board-text.ts';
import { storedRules } from '../../store/stored-rules.ts';
import type { NumberedBoard } from './changes.ts';
import type { Source } from './collections.ts';

/** For a classic puzzle it is the clues alone, which stored hashes depend on. */
const identityOf = ({ givens, rules }: BoardText): string => givens + storedRules(rules);

function hashOf(boards: readonly BoardText[], textOf: (board: BoardText) => string): string {
  const hash = createHash('sha256');
  for (const board of boards) hash.update(textOf(board));
  return hash.digest('hex');
}

export const sourceOf = (boards: readonly BoardText[]): Source => ({
  puzzles: hashOf(boards, identityOf),
  ...(boards.some(({ name }) => name) && { names: hashOf(boards, ({ name = '' }) => `${name}\n`) }),
});

/**
 * Numbered from 1, and then put in the index's own order, so that a batch touches a few of its
 * pages and not one for each puzzle.
 */
export function inStoringOrder(boards: readonly BoardText[]): NumberedBoard[] {
  const sorted = boards
    .map((board, index) => ({ board, number: index + 1, key: identityOf(board) }))
    .sort((a, b) => (a.key < b.key ? -1 : Number(a.key > b.key)));
  let repeat = 0;
  return sorted.map(({ board, number, key }, at) => {
    repeat = at > 0 && key === sorted[at - 1].key ? repeat + 1 : 0;
    return { ...board, number, ...(repeat > 0 && { repeat }) };
  });
}
