// The public photo sets, and the one split of them that training and conformance share.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { CELLS } from '../../src-shared/classic/cells.ts';
import type { Cell } from '../../src-shared/puzzle/cells.ts';
import { gridStringOf, type Grid } from '../../src-shared/puzzle/grid.ts';
import type { Ink } from '../../src-shared/scan/ink.ts';
import { dataPath } from '../reference-data.ts';

export const PHOTO_SETS = ['printed', 'pasted-handwriting', 'pen', 'hand-filled'] as const;
export type PhotoSet = (typeof PHOTO_SETS)[number];

/** Thresholds are chosen on `tuning`. Every photo of one puzzle is in the same part. */
export const PARTS = ['training', 'validation', 'tuning'] as const;
type Part = (typeof PARTS)[number];

/** The label of a cell of pencil notes. */
export const NOTES_LABEL = 10;

export interface Photo {
  readonly name: string;
  readonly path: string;
  /** Every digit in the grid, printed or handwritten. */
  readonly digits: Grid;
  /** The printed digits alone. Unknown where there is no printed twin. */
  readonly clues?: Grid;
  /** The cells that hold pencil notes and no answer. */
  readonly notes: readonly Cell[];
  readonly part: Part;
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

const hashOf = (puzzle: string): number =>
  createHash('sha256').update(puzzle).digest().readUInt32BE();

const namesIn = (set: PhotoSet): string[] =>
  readdirSync(dataPath('photos', set))
    .filter((file) => file.endsWith('.jpg'))
    .map((file) => file.slice(0, -'.jpg'.length))
    .sort();

/** Of its 40 puzzles, in the order of their names' hashes, 10 are for validation and 8 for tuning. */
function handFilledPhotos(): Photo[] {
  const names = namesIn('hand-filled');
  const puzzleOf = (name: string): string => name.slice(0, 5);
  const puzzles = [...new Set(names.map(puzzleOf))].sort((a, b) => hashOf(a) - hashOf(b));
  return names.map((name) => {
    const labels = labelsOf('hand-filled', name);
    const place = puzzles.indexOf(puzzleOf(name));
    return {
      name,
      path: dataPath('photos', 'hand-filled', `${name}.jpg`),
      digits: labels.map((label) => (label === NOTES_LABEL ? 0 : label)),
      notes: CELLS.filter((cell) => labels[cell] === NOTES_LABEL),
      part: place < 10 ? 'validation' : place < 18 ? 'tuning' : 'training',
    };
  });
}

export function photosOf(set: PhotoSet): Photo[] {
  if (set === 'hand-filled') return handFilledPhotos();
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
    const part = hashOf(gridStringOf(clues ?? digits)) % 5 === 0 ? 'validation' : 'training';
    return { name, path, digits, clues, notes: [], part };
  });
}

/** The pen set is printed in black, so a digit with this much colour was written by hand. */
export const isPenInk = ({ red, blue }: Ink): boolean => Math.hypot(red, blue) > 0.13;
