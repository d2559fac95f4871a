import { expect, test } from 'vitest';
import { BLANK } from '../../../src-shared/puzzle/board-state.ts';
import { layoutFor, packBoard, unpackBoard } from '../../../src-shared/puzzle/board-text.ts';
import { temporaryStore } from '../../store/testing/temporary.ts';
import { storedDraft } from './stored-draft.ts';

const line = (start) => start.padEnd(81, '.');
const masks = (...first) => Array.from({ length: 81 }, (_, cell) => first[cell] ?? 0);

test('a draft of format 1 opens with every layer, and keeps them when it is saved again', () => {
  const store = temporaryStore();
  const json = JSON.stringify({
    givens: line('1'),
    answers: line('.23'),
    revealed: line('..45'),
    notes: masks(0, 0b11, 0, 0, 0x101),
    ruledOut: masks(0, 0, 0, 0, 0b100),
    name: 'Saturday’s paper',
    spoiled: true,
  });
  store.write((db) => db.prepare("INSERT INTO stored_values VALUES ('solve-draft', ?)").run(json));

  const draft = storedDraft(store);
  const { board: text, solutionSeen } = draft.get();
  const board = unpackBoard(text);
  expect([text.name, solutionSeen]).toEqual(['Saturday’s paper', true]);
  expect(board.slice(0, 5)).toEqual([
    { ...BLANK, digit: 1, given: true },
    { ...BLANK, digit: 2, corner: 0b11 },
    { ...BLANK, digit: 4, revealedOver: 3 },
    { ...BLANK, digit: 5, revealedOver: 0 },
    { ...BLANK, corner: 0x101, ruledOut: 0b100 },
  ]);

  draft.set({ board: packBoard(layoutFor(text), board), solutionSeen });
  expect(unpackBoard(draft.get().board)).toEqual(board);
});
