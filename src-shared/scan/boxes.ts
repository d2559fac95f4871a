// Where the lines between cells are dotted, too faint or absent, the nine boxes alone give the grid.
import { areaOf, isConvex, perspectiveOf, type Crossing, type Quad } from './geometry.ts';
import { range } from './statistics.ts';

const SMALLEST_BOX = 45;

/** The first of four lines in a row, if they are the only ones that most crossings lie on. */
function firstOfFour(lines: readonly number[]): number | undefined {
  const full = [...new Set(lines)].filter(
    (line) => lines.filter((other) => other === line).length >= 3,
  );
  const first = Math.min(...full);
  return full.length === 4 && Math.max(...full) === first + 3 ? first : undefined;
}

/** If the lattice is three by three, the crossings that would divide each of its boxes into nine. */
export function dividedBoxes(lattice: readonly Crossing[]): Crossing[] | undefined {
  if (lattice.length < 16 || lattice.length > 24) return undefined;
  const left = firstOfFour(lattice.map(({ column }) => column));
  const top = firstOfFour(lattice.map(({ row }) => row));
  if (left === undefined || top === undefined) return undefined;
  const corners = range(16).flatMap((at) =>
    lattice.filter(({ column, row }) => column === left + (at % 4) && row === top + (at >> 2)),
  );
  if (corners.length < 16) return undefined;
  const boxes = range(9).map((box): Quad => {
    const at = box + Math.floor(box / 3);
    return [corners[at], corners[at + 1], corners[at + 5], corners[at + 4]];
  });
  if (!boxes.every((box) => isConvex(box) && areaOf(box) > SMALLEST_BOX ** 2)) return undefined;
  return range(100).map((at) => {
    const [column, row] = [at % 10, Math.floor(at / 10)];
    const [across, down] = [column, row].map((line) => Math.min(2, Math.floor(line / 3)));
    const view = perspectiveOf(boxes[down * 3 + across]);
    return { ...view(column / 3 - across, row / 3 - down), column, row };
  });
}
