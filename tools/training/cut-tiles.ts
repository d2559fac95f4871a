// Cuts the photos into cells with the product's own geometry, so that training sees what it sees.
// Usage: cut-tiles.ts FOLDER
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeImage } from '../../src-main/features/scan/decode.ts';
import { findGrids } from '../../src-shared/scan/find-grids.ts';
import { inkOf } from '../../src-shared/scan/ink.ts';
import { pyramidOf } from '../../src-shared/scan/picture.ts';
import { cutTile, WHOLE_CELL } from '../../src-shared/scan/tiles.ts';
import { isPenInk, NOTES_LABEL, PARTS, PHOTO_SETS, photosOf } from './photos.ts';

/** Wider than the network's tile, to leave room for shifting and turning. */
const SIDE = 48;
const [PRINTED, HANDWRITTEN, UNKNOWN] = [0, 1, 2];

const folder = process.argv[2];
if (!folder) throw new Error('Name the folder to write to.');

const records: Uint8ClampedArray[] = [];
for (const [setNumber, set] of PHOTO_SETS.entries()) {
  for (const { name, path, digits, clues, notes, part } of photosOf(set)) {
    // The labels follow the pixels as they are stored.
    const picture = await decodeImage(readFileSync(path), { obeyTag: false });
    const pyramid = pyramidOf(picture);
    const mesh = findGrids(pyramid).at(0)?.mesh;
    if (!mesh) {
      console.warn(`No grid in ${set}/${name}`);
      continue;
    }
    const writingOf = (cell: number): number => {
      if (digits[cell] === 0) return UNKNOWN;
      if (clues) return clues[cell] ? PRINTED : HANDWRITTEN;
      if (set !== 'pen') return UNKNOWN;
      return isPenInk(inkOf(picture, mesh, cell)) ? HANDWRITTEN : UNKNOWN;
    };
    digits.forEach((digit, cell) => {
      const tile = cutTile(pyramid, mesh, cell, WHOLE_CELL, SIDE);
      const labels = [
        notes.includes(cell) ? NOTES_LABEL : digit,
        writingOf(cell),
        setNumber,
        PARTS.indexOf(part),
      ];
      records.push(Uint8ClampedArray.from(labels), new Uint8ClampedArray(tile));
    });
  }
}
mkdirSync(folder, { recursive: true });
writeFileSync(
  join(folder, 'tiles.bin'),
  Buffer.concat(records.map(({ buffer }) => Buffer.from(buffer))),
);
console.log(`${records.length / 2} tiles`);
