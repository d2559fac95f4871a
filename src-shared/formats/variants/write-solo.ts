import type { Cell } from '../../puzzle/cells.ts';
import { layoutOf } from '../../puzzle/layout.ts';
import type { Rules } from '../../puzzle/rules.ts';
import type { ParsedPuzzle } from '../reading.ts';
import { piecesOf } from './region-map.ts';

const LARGEST_KILLER = 9;

const letterFor = (run: number): string => (run + 9).toString(36);

/** Numbers, with a letter for each run of up to 26 blanks. */
const numbersCode = (numbers: ArrayLike<number>): string =>
  Array.from(numbers, (number) => (number ? `${number}_` : '.'))
    .join('')
    .replace(/_(?!\d)/g, '')
    .replace(/\.{1,26}/g, (run) => letterFor(run.length));

/** The inner edges, upright ones by row and then the others by column, and a last wall. */
function wallsCode(size: number, labelOf: (cell: Cell) => number): string {
  const edges = (cellAt: (line: number, step: number) => Cell): string =>
    Array.from({ length: size * (size - 1) }, (_, edge) => {
      const [line, step] = [Math.floor(edge / (size - 1)), edge % (size - 1)];
      return labelOf(cellAt(line, step)) === labelOf(cellAt(line, step + 1)) ? '.' : '|';
    }).join('');
  const all = `${edges((row, step) => row * size + step)}${edges((column, step) => step * size + column)}|`;
  return all.replace(/(\.{0,25})\||\.{25}/g, (_, open?: string) =>
    open === undefined ? 'z' : open ? letterFor(open.length) : '_',
  );
}

const cageIndexAt = ({ cages = [] }: Rules, cell: Cell): number =>
  cages.findIndex(({ cells }) => cells.includes(cell));

/** Solo has no windows, and knows a cage only by its walls: so they cover the grid, each in one piece. */
export function isSoloKind(rules: Rules): boolean {
  const { size, windows, cages } = rules;
  if (windows) return false;
  if (!cages?.length) return true;
  const pieces = piecesOf(
    size,
    (cell, isBeside) =>
      cageIndexAt(rules, cell) !== cageIndexAt(rules, cell + (isBeside ? 1 : size)),
  );
  const isCover = cages.flatMap(({ cells }) => cells).length === size * size;
  return size <= LARGEST_KILLER && isCover && Math.max(...pieces) === cages.length;
}

export function soloId({ givens, rules = { size: 9 } }: ParsedPuzzle): string {
  const { size, regions, diagonals, cages = [] } = rules;
  const { boxShape, regionOf } = layoutOf({ size, regions });
  const shape = regions ? `${size}j` : `${boxShape.height}x${boxShape.width}`;
  const fields = [numbersCode(givens), ...(regions ? [wallsCode(size, regionOf)] : [])];
  if (cages.length > 0) {
    const sums = Array<number>(size * size).fill(0);
    for (const { sum, cells } of cages) sums[Math.min(...cells)] = sum;
    fields.push(
      wallsCode(size, (cell) => cageIndexAt(rules, cell)),
      numbersCode(sums),
    );
  }
  return `${shape}${diagonals ? 'x' : ''}${cages.length > 0 ? 'k' : ''}:${fields.join()}\n`;
}
