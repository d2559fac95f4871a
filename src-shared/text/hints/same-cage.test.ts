import { expect, it } from 'vitest';
import { layoutOf } from '../../puzzle/layout.ts';
import { placement, removal } from '../../puzzle/step.ts';
import { reasoningOf } from './reasoning.ts';

/** r3c3 and r4c4 share the cage, but no house. */
const [A, B] = [20, 30];
const layout = layoutOf({ size: 9, cages: [{ sum: 15, cells: [A, 21, B] }] });
const textOf = (step) => reasoningOf(layout, step).join(' ');
const five = (cell, holds = true, causes = []) => ({ cell, digit: 5, holds, causes });
const end = (cell, digit = 5) => ({ cells: [cell], digit });

it('names the cage where two cells of a colour clash in one', () => {
  const colouring = {
    kind: 'colouring',
    digit: 5,
    colours: [[23], [A, B]],
    links: [],
    clash: [A, B],
  };
  expect(textOf(removal('simple-colouring', 4.9, [five(A), five(B)], colouring))).toContain(
    'r3c3 and r4c4 share a cage',
  );
});

it('names the cage where a net repeats a digit in one', () => {
  const branch = [five(A), five(B, true), five(B, false, [five(A)])];
  const net = { kind: 'forcing', branches: [branch] };
  expect(textOf(removal('forcing-net', 8.6, [five(A)], net))).toContain('a cage has two 5s');
});

it('names the cage that links a chain, and no other link', () => {
  const chainThrough = (cell) => ({
    kind: 'chain',
    loop: false,
    links: [
      { from: end(A, 4), to: end(A), house: null },
      { from: end(cell), to: end(cell, 4), house: null },
    ],
  });
  const [byCage, byRow] = [B, 21].map((cell) =>
    textOf(
      removal('xy-chain', 6.6, [{ cell: cell === B ? 29 : 22, digit: 4 }], chainThrough(cell)),
    ),
  );
  expect(byCage).toContain('r3c3 and r4c4 see each other because they are in the same cage.');
  expect(byRow).not.toContain('cage');
});

it('names the cage that keeps a digit out of a cell', () => {
  const lastDigit = { kind: 'last-digit', blockers: [five(A)], ruledOut: [] };
  expect(textOf(placement('naked-single', 2.3, { cell: B, digit: 1 }, lastDigit))).toContain(
    'Its row, column, box and cage',
  );
  const lastPlace = { kind: 'last-place', house: layout.regionOf(B), blockers: [A], ruledOut: [] };
  expect(textOf(placement('hidden-single', 1.2, five(40), lastPlace))).toContain('box or cage');
});
