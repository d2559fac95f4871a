import { expect, test } from 'vitest';
import { layoutFor, unpackBoard } from '../puzzle/board-text.ts';
import type { Rules } from '../puzzle/rules.ts';
import { boardShapes } from './board.ts';
import { INK, type Stroke } from './drawing.ts';

function strokesIn(colour: string, rules: Rules) {
  const board = { rules, givens: '.'.repeat(81) };
  const shapes = boardShapes(layoutFor(board), unpackBoard(board), { x: 0, y: 0, side: 90 });
  return shapes.filter((shape) => shape.colour === colour) as Stroke[];
}

test('an X is printed with its diagonals, a Windoku with its windows, and a classic with neither', () => {
  const diagonals = strokesIn(INK.diagonal, { size: 9, diagonals: true });
  expect(diagonals.map(({ from, to }) => [...from, ...to])).toEqual([
    [0, 0, 90, 90],
    [90, 0, 0, 90],
  ]);

  const shaded = strokesIn(INK.shade, { size: 9, windows: true });
  const middles = [15, 25, 35, 55, 65, 75];
  expect(shaded.map(({ from }) => `${from}`).sort()).toEqual(
    middles.flatMap((x) => middles.map((y) => `${x},${y}`)),
  );
  expect(shaded.every(({ width }) => width === 10)).toBe(true);

  expect([INK.diagonal, INK.shade].flatMap((ink) => strokesIn(ink, { size: 9 }))).toEqual([]);
});
