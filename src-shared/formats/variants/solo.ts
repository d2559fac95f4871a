import { isSudokuSize } from '../../puzzle/rules.ts';
import { message } from '../../text/message.ts';
import { problem, type Reading } from '../reading.ts';
import { CELLS_ONLY } from '../symbols.ts';
import { cagesOfLabels, withCages } from './cages.ts';
import { piecesOf } from './region-map.ts';
import { readSquare } from './sizes.ts';
import { faultIn, regionsOf } from './stated-rules.ts';

const PARAMS = String.raw`(?:(\d\d?)x(\d\d?)|(\d\d?)(?=j))([jxk]{0,3})(?:a|r[24]|md?[248])?(?:d[tbiaeu])?`;
const ID = new RegExp(String.raw`(?<![\w.])${PARAMS}:([\da-z_]+)(?!\w|\.\S)((?:,[\da-z_]+){0,3})`);
const RECIPE = new RegExp(String.raw`^\s*${PARAMS}#\S+\s*$`);

const runOf = (letter: string): number => parseInt(letter, 36) - 9;

/** A number is a clue, and a letter a run of blanks. */
const cellsOf = (givens: string): string[] =>
  (givens.match(/\d+|[a-z]/g) ?? []).flatMap((token) =>
    /\d/.test(token) ? [token] : Array<string>(runOf(token)).fill('.'),
  );

/** Whether each inner edge is a wall. Versions of Solo differ on the length of `z`. */
function wallsOf(code: string, size: number): boolean[] | undefined {
  if (/\d/.test(code)) return undefined;
  const decoded = (longest: number): boolean[] =>
    [...code].flatMap((symbol) => {
      if (symbol === 'z') return Array<boolean>(longest).fill(false);
      return [...Array<boolean>(symbol === '_' ? 0 : runOf(symbol)).fill(false), true];
    });
  return [25, 26].map(decoded).find((walls) => walls.length === 2 * size * (size - 1) + 1);
}

/** Upright edges come first, by row; then the others, by column. */
const piecesWithin = (walls: readonly boolean[], size: number): number[] =>
  piecesOf(size, (first, isBeside) => {
    const [row, column] = [Math.floor(first / size), first % size];
    return walls[isBeside ? row * (size - 1) + column : (size + column) * (size - 1) + row];
  });

const boxesOf = (height: number, size: number): number[] =>
  Array.from({ length: size * size }, (_, cell) => {
    const [row, column] = [Math.floor(cell / size), cell % size];
    return row - (row % height) + Math.floor((column * height) / size) + 1;
  });

/** A game id of Simon Tatham's Solo, anywhere on a line or in a link. */
export function readSoloId(text: string, line: number): Reading | undefined {
  if (!/\d[xj]/.test(text) || text.length > 5000) return undefined;
  if (RECIPE.test(text)) return problem(message('variant.soloSeed', { line }), line);
  const match = ID.exec(text.replace(/%3A/gi, ':').replace(/%2C/gi, ','));
  if (!match) return undefined;
  const [, high, wide, side, flags, givens, rest] = match;
  const size = side ? Number(side) : Number(high) * Number(wide);
  // `9x9:` may as well be a label before a bare line, and `640x480:` is a picture's size.
  const isBare = CELLS_ONLY.test(givens) && !/\d_\d/.test(givens);
  if (size > 31 || isBare || !/[a-z_]/.test(givens)) return undefined;
  const fault = isSudokuSize(size) ? undefined : faultIn({ size }, line);
  if (fault) return fault;

  const [isJigsaw, isKiller] = ['j', 'k'].map((flag) => flags.includes(flag));
  const fields = rest.split(',').slice(1);
  const nextPieces = (): number[] | undefined => {
    const walls = wallsOf(fields.shift() ?? '', size);
    return walls && piecesWithin(walls, size);
  };
  const cells = cellsOf(givens);
  const regions = isJigsaw ? nextPieces() : boxesOf(Number(high), size);
  const cages = isKiller ? nextPieces() : [];
  const sums = isKiller ? cellsOf(fields.shift() ?? '') : cells;
  if (!regions || !cages || cells.length !== size * size || sums.length !== size * size) {
    return problem(message('variant.soloDamaged', { line }), line);
  }
  return withCages(
    readSquare(cells, line),
    { size, regions: regionsOf(regions), diagonals: flags.includes('x') },
    cagesOfLabels(cages, sums.map(Number), line),
  );
}
