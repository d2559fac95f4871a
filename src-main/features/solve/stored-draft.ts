import * as v from 'valibot';
import { classicGrid, classicMasks } from '../../../src-shared/ipc/method.ts';
import { savedDraft, type SavedDraft } from '../../../src-shared/ipc/solve.ts';
import { emptyBoardText } from '../../../src-shared/puzzle/board-text.ts';
import { CLASSIC } from '../../../src-shared/puzzle/layout.ts';
import type { Store } from '../../store/store.ts';
import { storedValue, type StoredValue } from '../../store/values.ts';

export const EMPTY_DRAFT: SavedDraft = { board: emptyBoardText(CLASSIC) };

const format1Draft = v.pipe(
  v.strictObject({
    givens: classicGrid,
    answers: classicGrid,
    revealed: classicGrid,
    notes: classicMasks,
    ruledOut: classicMasks,
    name: v.string(),
    spoiled: v.boolean(),
  }),
  v.transform(({ answers, spoiled, ...layers }): SavedDraft => ({
    board: { ...layers, digits: answers },
    solutionSeen: spoiled,
  })),
);

export const storedDraft = (store: Store): StoredValue<SavedDraft> =>
  storedValue(store, 'solve-draft', v.union([savedDraft, format1Draft]), EMPTY_DRAFT);
