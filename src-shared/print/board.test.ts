import { expect, test } from 'vitest';
import { layoutFor, unpackBoard } from '../puzzle/board-text.ts';
import type { Rules } from '../puzzle/rules.ts';
import { boardShapes } from './board.ts';
import { INK, type Path } from './drawing.ts';

function shapesOf(rules: Rules) {
  const board = { rules, givens: '.'.repeat(81) };
  return boardShapes(layoutFor(board), unpackBoard(board), { x: 0, y: 0, side: 90 });
}

const linesIn = (colour: string, rules: Rules) =>
  (shapesOf(rules).filter((shape) => shape.colour === colour) as Path[]).flatMap(({ lines }) =>
    lines.map((line) => line.flatMap(({ x, y }) => [x, y])),
  );

test('an X is printed with its diagonals, a Windoku with its windows, and a classic with neither', () => {
  expect(linesIn(INK.diagonal, { size: 9, diagonals: true })).toEqual([
    [0, 0, 90, 90],
    [90, 0, 0, 90],
  ]);

  const corners = [10, 20, 30, 50, 60, 70];
  const shaded = linesIn(INK.shade, { size: 9, windows: true });
  expect(shaded.map(([x, y]) => `${x},${y}`).sort()).toEqual(
    corners.flatMap((x) => corners.map((y) => `${x},${y}`)),
  );

  expect([INK.diagonal, INK.shade].flatMap((ink) => linesIn(ink, { size: 9 }))).toEqual([]);
});

test('a cage is dashed inside its cells, with its sum in the first', () => {
  const shapes = shapesOf({ size: 9, cages: [{ sum: 17, cells: [10, 11] }] });
  const [outline] = shapes.filter((shape) => shape.kind === 'path' && shape.dash) as Path[];
  const isInside = ({ x, y }) => x > 10 && x < 30 && y > 10 && y < 20;
  expect(outline.lines.flat().map(isInside)).toEqual(Array(5).fill(true));
  const [sum] = shapes.filter((shape) => shape.kind === 'label');
  expect([sum.text, isInside(sum), sum.x < 15]).toEqual(['17', true, true]);
});
