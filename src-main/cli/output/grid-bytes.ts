// Packed grids straight to text: a string for each would cost as much as solving it.
import { dataViewOf, LINE_FEED } from '../../../src-shared/formats/bytes.ts';

/** Four cells as four characters. `.` is two below `0` (0x30), so each blank loses two. */
const asCharacters = (four: number): number =>
  (four + 0x30303030 - ((~(four + 0x0f0f0f0f) & 0x10101010) >> 3)) | 0;

/** Writes 81 cells, the last four overlapping those before, and returns where the text ends. */
export function writeGrid(text: DataView, at: number, cells: DataView, from: number): number {
  for (let cell = 0; cell < 80; cell += 4) {
    text.setInt32(at + cell, asCharacters(cells.getInt32(from + cell, true)), true);
  }
  text.setInt32(at + 77, asCharacters(cells.getInt32(from + 77, true)), true);
  return at + 81;
}

/** A line for each grid. */
export function gridLines(cells: Uint8Array): Uint8Array {
  const text = new Uint8Array((cells.length / 81) * 82);
  const [textView, cellView] = [dataViewOf(text), dataViewOf(cells)];
  for (let from = 0, at = 0; from < cells.length; from += 81, at += 82) {
    text[writeGrid(textView, at, cellView, from)] = LINE_FEED;
  }
  return text;
}
