import LZString from 'lz-string';
import { digitsOf } from '../../puzzle/candidates.ts';
import { cellName, type Cell } from '../../puzzle/cells.ts';
import { layoutOf } from '../../puzzle/layout.ts';
import { inGroups } from '../lists.ts';
import { cleanName } from '../names.ts';
import type { ParsedPuzzle } from '../reading.ts';

/** A link in the form of f-puzzles, which states rules where SudokuPad's own only draws them. */
export function sudokuPadLink(position: ParsedPuzzle): string {
  const { givens, placed, notes, rules = { size: 9 } } = position;
  const { size, regions, diagonals, windows, cages } = rules;
  const layout = layoutOf({ size, regions, windows });
  const namesOf = (cells: readonly Cell[]): string[] =>
    cells.map((cell) => cellName(layout, cell).toUpperCase());
  const cells = layout.cells.map((cell) => ({
    value: givens[cell] || placed?.[cell] || undefined,
    given: givens[cell] > 0 || undefined,
    centerPencilMarks: notes?.[cell] ? digitsOf(notes[cell]) : undefined,
    region: regions && layout.numberOf(layout.regionOf(cell)) - 1,
  }));
  const windowCells = layout.houses.filter((_, house) => layout.kindOf(house) === 'window');
  const document = {
    size,
    title: cleanName(position.name),
    grid: inGroups(cells, size),
    ...(diagonals && { 'diagonal+': true, 'diagonal-': true }),
    ...(windows && { extraregion: windowCells.map((house) => ({ cells: namesOf(house) })) }),
    killercage: cages?.map((cage) => ({ cells: namesOf(cage.cells), value: `${cage.sum}` })),
  };
  const packed = LZString.compressToBase64(JSON.stringify(document));
  return `https://sudokupad.app/fpuzzles${encodeURIComponent(packed)}\n`;
}
