// Nine by nine cells can be found in any larger grid, such as a 16×16, and can be laid over a 6×6.
import { gridAround } from './find-grids.ts';
import { FAINTEST_LINE, sideDarkness } from './lines.ts';
import { cellSizeOf, crossingsOf, fitMesh, pointAt, sizeOf, turned, type Mesh } from './mesh.ts';
import { planeFor, sample, type Pyramid } from './picture.ts';
import { mean, median, range, sum } from './statistics.ts';

/** A box's line has at least this many times the ink of a cell's. */
const HEAVIER = 1.2;
/** A cell with a symbol in it has this much contrast, as a share of the brightest level. */
const SYMBOL_CONTRAST = 0.25;

const INNER_LINES = range(8).map((line) => line + 1);

function levelAt(pyramid: Pyramid, mesh: Mesh, across: number, down: number): number {
  const { x, y } = pointAt(mesh, across, down);
  return sample(planeFor(pyramid, cellSizeOf(mesh), 30), x, y);
}

/** How many rows the boxes begin below the mesh, if every third of its lines across is a heavy one. */
function offsetOfBoxes(pyramid: Pyramid, mesh: Mesh): number | undefined {
  const weightAt = (line: number, across: number): number => {
    const levels = range(13).map((at) => levelAt(pyramid, mesh, across, line + (at - 6) / 45));
    return Math.abs((levels[0] + levels[12]) / 2 - mean(levels));
  };
  const weights = range(9).map((line) => median(range(9).map((at) => weightAt(line, at + 0.5))));
  return [0, 1, -1].find((offset) => {
    const weightsOf = (isHeavy: boolean): number[] =>
      INNER_LINES.filter((line) => ((line - offset) % 3 === 0) === isHeavy).map(
        (line) => weights[line],
      );
    const [heavy, thin] = [weightsOf(true), weightsOf(false)];
    return Math.min(...heavy) > Math.max(HEAVIER * median(thin), ...thin);
  });
}

/** Whether the boxes are ruled through their middles, rather than in thirds. */
function isHalved(pyramid: Pyramid, mesh: Mesh): boolean {
  const darknessOf = (lines: readonly number[]): number =>
    median(
      lines.flatMap((line) =>
        range(9).map((at) =>
          sideDarkness(pyramid, pointAt(mesh, at, line), pointAt(mesh, at + 1, line)),
        ),
      ),
    );
  return darknessOf([1.5, 4.5, 7.5]) > 2 * Math.max(FAINTEST_LINE, darknessOf([1, 2, 4, 5, 7, 8]));
}

/** Whether there are more cells to the right, ruled alike, and some with symbols in them. */
function goesOn(pyramid: Pyramid, mesh: Mesh): boolean {
  const size = sizeOf(mesh);
  // The best of three, as a line is not quite where it is expected beyond the mesh.
  const ruling = (from: number): number[] =>
    range(size - 1).map((above) =>
      Math.max(
        ...[0.94, 1, 1.06].map((by) =>
          sideDarkness(
            pyramid,
            pointAt(mesh, from, above + by),
            pointAt(mesh, from + 1, above + by),
          ),
        ),
      ),
    );
  const inside = median(ruling(size - 1));
  const beyond = ruling(size).filter((darkness) => darkness > 0.4 * inside);
  if (inside === 0 || beyond.length < 0.75 * (size - 1)) return false;
  const symbols = range(2 * size).map((at) => {
    const [column, row] = [size + Math.floor(at / size), at % size];
    const levels = range(64).map((point) =>
      levelAt(pyramid, mesh, column + 0.29 + 0.06 * (point % 8), row + 0.29 + 0.06 * (point >> 3)),
    );
    return Number(Math.min(...levels) < (1 - SYMBOL_CONTRAST) * Math.max(...levels));
  });
  return sum(symbols) >= 2;
}

/**
 * The Sudoku that a mesh lies on, if any: it may be larger. A 9×9 may stand on squared paper, in a
 * spreadsheet or against a crossword: there its boxes tell where it is. The planes show dark on light.
 */
export function wholeGrid(pyramid: Pyramid, mesh: Mesh): Mesh | undefined {
  const turns = range(4).map((count) => turned(mesh, count));
  const isNine = sizeOf(mesh) === 9;
  if (isNine && turns.slice(0, 2).some((turn) => isHalved(pyramid, turn))) return undefined;
  if (!turns.some((turn) => goesOn(pyramid, turn))) return mesh;
  const [down, right] = isNine
    ? [turns[0], turns[3]].map((turn) => offsetOfBoxes(pyramid, turn))
    : [];
  if (down === undefined || right === undefined) {
    const around = gridAround(pyramid, mesh);
    return around && sizeOf(around) > sizeOf(mesh) ? around : undefined;
  }
  if (down === 0 && right === 0) return mesh;
  const crossings = crossingsOf(mesh).map((at) => ({
    ...at,
    column: at.column - right,
    row: at.row - down,
  }));
  return fitMesh(pyramid, crossings, 9);
}
