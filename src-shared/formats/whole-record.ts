/** A record with all that the Library knows of a puzzle, so that a collection reads back whole. */
import { digitsOf, maskOf, type Candidates } from '../puzzle/candidates.ts';
import { cellName, symbolOf } from '../puzzle/cells.ts';
import { gridOf, gridStringOf } from '../puzzle/grid.ts';
import { isJsonObject } from './json-values.ts';
import { cleanName } from './names.ts';
import { digitsIn } from './position.ts';
import type { ParsedPuzzle } from './reading.ts';
import { recordOf } from './record-line.ts';

const notesByCell = (notes: Candidates): Record<string, string> =>
  Object.fromEntries(
    [...notes].flatMap((mask, cell) =>
      mask
        ? [
            [
              cellName({ size: Math.sqrt(notes.length) }, cell),
              digitsOf(mask).map(symbolOf).join(''),
            ],
          ]
        : [],
    ),
  );

export const wholeRecordOf = (position: ParsedPuzzle): object => ({
  ...recordOf(position.givens, position.rules),
  name: cleanName(position.name),
  progress: position.placed && gridStringOf(digitsIn(position)),
  notes: position.notes && notesByCell(position.notes),
});

/** A record's `notes`, such as `{"r1c2": "37"}`, for a grid of this many cells. */
export function notesIn(field: unknown, cellCount: number): Candidates | undefined {
  if (!isJsonObject(field)) return undefined;
  const size = Math.sqrt(cellCount);
  return Uint16Array.from({ length: cellCount }, (_, cell) => {
    const symbols = field[cellName({ size }, cell)];
    if (typeof symbols !== 'string') return 0;
    return maskOf([...gridOf(symbols.slice(0, size))].filter((one) => one > 0 && one <= size));
  });
}
