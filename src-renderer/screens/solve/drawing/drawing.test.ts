import { describe, expect, test } from 'vitest';
import { savedDraft } from '../../../../src-shared/ipc/solve.ts';
import * as v from 'valibot';
import { givensIn } from '../../../../src-shared/puzzle/board-state.ts';
import { KINDS } from '../../../../src-shared/puzzle/kinds.ts';
import { t } from '../../../../src-shared/text/index.ts';
import { rulesProblemMessage } from '../../../../src-shared/text/kinds.ts';
import { createRandom } from '../../../../src-shared/random.ts';
import { afterAction, draftOf, savedOf } from '../draft.ts';
import { withKind } from '../kind-choice.ts';
import { afterKey, withLayer } from '../typing.ts';
import { afterDrag, afterDrawingKey, toolFor } from './input.ts';
import { faultsOf, shownLayoutOf } from './view.ts';

const KEYS = {
  '>': 'ArrowRight',
  '<': 'ArrowLeft',
  '^': 'ArrowUp',
  v: 'ArrowDown',
  '/': 'Enter',
  b: 'Backspace',
  x: 'Delete',
};
const empty = (kind) => withKind(draftOf({ board: { givens: '.'.repeat(81) } }), kind);

function press(draft, key, held = {}) {
  const event = { key: KEYS[key] ?? key, code: '', ...held };
  const tool = toolFor(draft);
  return (tool ? afterDrawingKey(tool, draft, event) : afterKey(draft, event)) ?? { draft };
}
const typing = (draft, keys) =>
  [...keys].reduce((typed, key) => press(typed.draft, key), { draft });
const typed = (draft, keys) => typing(draft, keys).draft;
function dragged(draft, [first, ...cells]) {
  const tool = toolFor(draft);
  const start = tool.move(draft, first).draft;
  return cells.reduce((next, cell) => afterDrag(tool, draft, next, cell).draft, start);
}
const cagesOf = ({ rules }) => rules.cages.map(({ sum, cells }) => `${sum}:${cells}`).join(' ');
const undone = (draft) => afterAction(draft, { type: 'undo' });

describe('cages', () => {
  const killer = empty(KINDS.killer);

  test.each([
    ['arrows, then the sum', '>8v17', '8:0,1 17:2,11', 3],
    ['a T, by going back over a cell', '>><v20', '20:0,1,2,10', 3],
    ['one cell, with Enter', '5/>3', '5:0 3:1,2', 3],
    ['the sum first', '15>8v/', '15:0,1 8:2,11', 3],
    ['Backspace over a digit and a cell', '>>1bb9', '9:0,1', 2],
    ['Backspace into the cage before', '>8b9', '9:0,1', 2],
    ['a new sum for an old cage', '>8<12', '12:0,1', 2],
    ['Delete', '>8>9<x', '8:0,1', 2],
    ['no line round the edge', '<^>4', '4:0,1', 2],
  ])('%s', (_, keys, cages, cursor) => {
    const draft = typed(killer, keys);
    expect([cagesOf(draft), draft.caret.cell]).toEqual([cages, cursor]);
  });

  test('an impossible sum is named, and the cells wait for another', () => {
    const { draft, refusal } = typing(killer, '>18');
    expect(t(refusal)).toContain('cannot add up to 18: 2 cells make from 3 to 17');
    expect(cagesOf(typed(draft, '17'))).toBe('17:0,1');
  });

  test('on 16×16 a sum that could go on waits for Enter', () => {
    const draft = typed(empty({ size: 16, killer: true }), '>3');
    expect([draft, typed(draft, '1'), typed(draft, '/')].map(cagesOf)).toEqual([
      '',
      '31:0,1',
      '3:0,1',
    ]);
  });

  test('an arrow into another cage is refused, and a drag takes the cell and says so', () => {
    const first = typed(killer, 'v9');
    expect(t(typing(first, 'v<').refusal)).toContain('row 2, column 1 is in one already');
    const { draft, refusal } = typing(dragged(first, [9, 11]), '12');
    expect([cagesOf(draft), t(refusal)]).toEqual([
      '9:0 12:9,10,11',
      'Cages cannot overlap, so row 2, column 1 has left its old cage.',
    ]);
    expect(cagesOf(undone(draft))).toBe('9:0,9');
  });

  test('the puzzle is entered with its last cage', () => {
    const draft = typed(empty({ size: 4, killer: true }), '>>>10>>>10>>>10>>>1');
    expect([draft.entered, typed(draft, '0').entered]).toEqual([false, true]);
  });
});

describe('regions', () => {
  const jigsaw = empty({ size: 4, jigsaw: true });
  const MAP = '1112132233424443';
  const faults = (draft) => faultsOf(draft).map((fault) => t(rulesProblemMessage(fault)));

  test('arrows trace them, the last fills itself in, and the clues come next', () => {
    const draft = typed(jigsaw, '>>>vv>v>^');
    expect([draft.rules.regions, draft.layer]).toEqual(['1111233423342244', 'clues']);
  });

  test('typed as numbers, a region in pieces is named', () => {
    expect(faults(typed(jigsaw, MAP))).toEqual([
      'Region 3 is in 2 pieces. Its cells must join edge to edge.',
    ]);
  });

  test('a drag is one step for Undo, and a wrong size is named once the cursor has left', () => {
    const short = dragged(jigsaw, [0, 2]);
    expect([short.rules.regions.slice(0, 4), faults(short)]).toEqual(['111.', []]);
    expect(undone(short).rules).toEqual(jigsaw.rules);
    expect(faults(dragged(short, [4, 7, 11]))).toEqual([
      'Region 1 has 3 cells, but needs 4.',
      'Region 2 has 5 cells, but needs 4.',
    ]);
  });
});

describe('the kind', () => {
  test('cages, regions and digits come back after any other kinds', () => {
    const kind = { size: 9, killer: true, jigsaw: true };
    let draft = typed(empty(kind), '>>v');
    draft = typed(withLayer(typed(withLayer(draft, 'cages'), '>8'), 'clues'), '  9');
    const back = [...Object.values(KINDS), kind].reduce(withKind, draft);
    expect([back.rules, givensIn(back.board), back.paper]).toEqual([
      draft.rules,
      givensIn(draft.board),
      draft.paper,
    ]);
  });

  test('clues typed before the size was chosen keep their places', () => {
    const draft = withKind(typed(empty(KINDS.classic), '1 2/3'), KINDS['4x4']);
    expect(givensIn(draft.board)).toBe('1.2.3...........');
  });

  test('letters are digits on a large grid', () => {
    expect(givensIn(typed(empty(KINDS['12x12']), 'aD C9').board).slice(0, 5)).toBe('A.C9.');
  });
});

test('whatever is pressed, the draft can be drawn, saved and undone', () => {
  const random = createRandom('drawing');
  const oneOf = (items) => items[random.below(items.length)];
  const kinds = [4, 5, 6].flatMap((size) => [
    { size, killer: true, tallBoxes: true },
    { size, jigsaw: true, diagonals: true },
  ]);
  let draft = empty(kinds[0]);
  for (let step = 0; step < 1500; step++) {
    const cell = () => random.below(draft.board.length);
    const roll = random.below(40);
    if (roll === 0) draft = withKind(draft, oneOf(kinds));
    else if (roll === 1) draft = undone(draft);
    else if (roll < 5 && toolFor(draft)) draft = dragged(draft, [cell(), cell()]);
    else if (roll < 7 && toolFor(draft)) draft = toolFor(draft).shiftClick(draft, cell()).draft;
    else draft = press(draft, oneOf([...'>>><vvv^/bx01234567']), { shiftKey: roll === 7 }).draft;
    expect(v.is(savedDraft, savedOf(draft))).toBe(true);
    expect(shownLayoutOf(draft).cells).toHaveLength(draft.board.length);
  }
  while (draft.done.length > 0) draft = undone(draft);
  expect(draft.rules).toEqual({ size: 9 });
});
