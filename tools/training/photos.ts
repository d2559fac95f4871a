// The public photo sets, and the one split of them that training and conformance share.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { gridStringOf, type Grid } from '../../src-shared/puzzle/grid.ts';
import type { Ink } from '../../src-shared/scan/ink.ts';
import { dataPath } from '../reference-data.ts';

export const PHOTO_SETS = ['printed', 'pasted-handwriting', 'pen'] as const;
export type PhotoSet = (typeof PHOTO_SETS)[number];

export interface Photo {
  readonly name: string;
  readonly path: string;
  /** Every digit in the grid, printed or handwritten. */
  readonly digits: Grid;
  /** The printed digits alone. Unknown for the pen set, and where there is no printed twin. */
  readonly clues?: Grid;
  /** Kept out of training, together with every other photo of the same puzzle. */
  readonly heldOut: boolean;
}

/** The labels of these two photos are in each other's files. */
const SWAPPED: Partial<Record<string, string>> = {
  sudoku_0270: 'sudoku_0271',
  sudoku_0271: 'sudoku_0270',
};

function labelsOf(set: PhotoSet, name: string): Grid {
  const words = readFileSync(dataPath('photos', set, `${SWAPPED[name] ?? name}.dat`), 'utf8')
    .trim()
    .split(/\s+/);
  const digits = Uint8Array.from(words.slice(-81), Number);
  // A 9 that is labelled blank.
  if (name === 'sudoku_0241') digits[7 * 9 + 2] = 9;
  return digits;
}

const isHeldOut = (puzzle: Grid): boolean =>
  createHash('sha256').update(gridStringOf(puzzle)).digest().readUInt32BE() % 5 === 0;

const namesIn = (set: PhotoSet): string[] =>
  readdirSync(dataPath('photos', set))
    .filter((file) => file.endsWith('.jpg'))
    .map((file) => file.slice(0, -'.jpg'.length))
    .sort();

export function photosOf(set: PhotoSet): Photo[] {
  const printed = new Map(namesIn('printed').map((name) => [name, labelsOf('printed', name)]));
  return namesIn(set).map((name) => {
    const digits = labelsOf(set, name);
    // A photo whose printed twin is missing may still show a puzzle that another photo shows.
    const clues =
      printed.get(name) ??
      [...printed.values()].find((grid) =>
        grid.every((clue, cell) => !clue || clue === digits[cell]),
      );
    const path = dataPath('photos', set, `${name}.jpg`);
    return { name, path, digits, clues, heldOut: isHeldOut(clues ?? digits) };
  });
}

/** The pen set is printed in black, so a digit with this much colour was written by hand. */
export const isPenInk = ({ red, blue }: Ink): boolean => Math.hypot(red, blue) > 0.13;
