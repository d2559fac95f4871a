import { countOf, digitsOf, lowestDigit } from '../../puzzle/candidates.ts';
import type { Cell } from '../../puzzle/cells.ts';
import type { Layout } from '../../puzzle/layout.ts';
import { removal, type Chain, type Step, type Wing } from '../../puzzle/step.ts';
import { easiestFirst, plusTenths } from '../scale.ts';
import type { SolvingState } from '../solving-state.ts';
import { cellLink, conjugatesBothWays, houseLink, twoDigitCells } from './links.ts';

/** A pivot with x and y (and z, in an XYZ-Wing) that sees one cell with x and z, one with y and z. */
export function* wings(
  state: SolvingState,
  technique: 'xy-wing' | 'xyz-wing',
): Iterable<Step<Wing>> {
  const { candidates } = state;
  const { cells, sees } = state.layout;
  const size = technique === 'xy-wing' ? 2 : 3;
  const pairs = state.cached(twoDigitCells);
  for (const pivot of cells) {
    if (countOf(candidates[pivot]) !== size) continue;
    const pincers = pairs.filter(
      (cell) => countOf(candidates[cell] & candidates[pivot]) === size - 1 && sees(cell, pivot),
    );
    for (const a of pincers) {
      for (const b of pincers) {
        const shared = candidates[a] & candidates[b];
        if (a >= b || countOf(shared) !== 1) continue;
        if ((candidates[a] ^ candidates[b]) !== (candidates[pivot] & ~shared)) continue;
        const digit = lowestDigit(shared);
        const eliminations = state.seeing(size === 2 ? [a, b] : [a, b, pivot], digit);
        if (eliminations.length === 0) continue;
        yield removal(technique, size === 2 ? 4.2 : 4.4, eliminations, {
          kind: 'wing',
          digit,
          pivot,
          pincers: [
            { cell: a, digit: lowestDigit(candidates[a] & ~shared) },
            { cell: b, digit: lowestDigit(candidates[b] & ~shared) },
          ],
        });
      }
    }
  }
}

/** Two cells with the same two digits, which cannot both hold one of them. */
export function* wWings(state: SolvingState): Iterable<Step<Chain>> {
  const { sees } = state.layout;
  const bridges = state.cached(conjugatesBothWays);
  const pairs = state.cached(twoDigitCells);
  for (const a of pairs) {
    for (const b of pairs) {
      if (a >= b || state.candidates[a] !== state.candidates[b]) continue;
      const digits = digitsOf(state.candidates[a]);
      for (const [digit, joint] of [digits, digits.toReversed()]) {
        const eliminations = state.seeing([a, b], digit);
        if (eliminations.length === 0) continue;
        const bridge = bridges[joint].find(
          ({ first, second }) => sees(a, first) && sees(b, second) && first !== b && second !== a,
        );
        if (!bridge) continue;
        const links = [cellLink(state, a, digit), houseLink(bridge), cellLink(state, b, joint)];
        yield removal('w-wing', 4.4, eliminations, { kind: 'chain', links, loop: false });
      }
    }
  }
}

/** An even number of cells with the same two digits, each seeing the next: the ends differ. */
export function remotePairs(state: SolvingState): Step<Chain>[] {
  const pairs = state.cached(twoDigitCells);
  const steps: Step<Chain>[] = [];
  for (const start of pairs) {
    const alike = pairs.filter((cell) => state.candidates[cell] === state.candidates[start]);
    if (alike.length < 4) continue;
    const digits = digitsOf(state.candidates[start]);
    for (const path of shortestPaths(state.layout, start, alike)) {
      const end = path[path.length - 1];
      if (path.length < 4 || path.length % 2 === 1 || end < start) continue;
      const eliminations = digits.flatMap((digit) => state.seeing([start, end], digit));
      if (eliminations.length === 0) continue;
      const links = path.map((cell, index) => cellLink(state, cell, digits[index % 2]));
      const rating = plusTenths(4, path.length - 4);
      steps.push(
        removal('remote-pair', rating, eliminations, { kind: 'chain', links, loop: false }),
      );
    }
  }
  return easiestFirst(steps);
}

function shortestPaths({ sees }: Layout, start: Cell, through: readonly Cell[]): Cell[][] {
  const paths = new Map([[start, [start]]]);
  for (const [end, path] of paths) {
    for (const cell of through) {
      if (!paths.has(cell) && sees(end, cell)) paths.set(cell, [...path, cell]);
    }
  }
  return [...paths.values()];
}
