import { solveMany, STATUSES } from '../../src-shared/solver/verdict.ts';
import type { Outcome } from './parallel/job.ts';

const UNIQUE = STATUSES.indexOf('unique');
const LINE_FEED = 10;
const ZEROS = 0x30303030;

const WORDS = STATUSES.map((status) => Buffer.from(`${status}\n`));
const JSON_START = Buffer.from('{"puzzle":"');
const JSON_STATUSES = STATUSES.map((status) =>
  Buffer.from(`","status":"${status}${status === 'unique' ? '","solution":"' : ''}`),
);
const JSON_END = Buffer.from('"}\n');
const LONGEST_JSON = JSON_START.length + JSON_STATUSES[UNIQUE].length + JSON_END.length + 2 * 81;

const viewOf = (bytes: Uint8Array): DataView =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

// Each of the three writers returns where the text now ends.

/** Four digits at a time, the last four overlapping those before. */
function writeSolution(text: DataView, at: number, cells: DataView, from: number): number {
  for (let cell = 0; cell < 80; cell += 4) {
    text.setInt32(at + cell, (cells.getInt32(from + cell, true) + ZEROS) | 0, true);
  }
  text.setInt32(at + 77, (cells.getInt32(from + 77, true) + ZEROS) | 0, true);
  return at + 81;
}

const CHARACTERS = Buffer.from('.123456789');

function writePuzzle(text: Uint8Array, at: number, cells: Uint8Array, from: number): number {
  for (let cell = 0; cell < 81; cell++) text[at + cell] = CHARACTERS[cells[from + cell]];
  return at + 81;
}

function writeBytes(text: Uint8Array, at: number, bytes: Uint8Array): number {
  text.set(bytes, at);
  return at + bytes.length;
}

/** Solves packed grids straight into bytes: a string for each would cost as much as solving it. */
export function solvedText(cells: Uint8Array, form: 'lines' | 'json'): Outcome {
  const { statuses, solutions } = solveMany(cells);
  const json = form === 'json';
  const text = Buffer.allocUnsafeSlow(statuses.length * (json ? LONGEST_JSON : 82));
  const [solutionView, textView] = [viewOf(solutions), viewOf(text)];
  let end = 0;
  let improper = false;
  for (let index = 0; index < statuses.length; index++) {
    const status = statuses[index];
    if (json) {
      end = writePuzzle(text, writeBytes(text, end, JSON_START), cells, 81 * index);
      end = writeBytes(text, end, JSON_STATUSES[status]);
    }
    if (status === UNIQUE) end = writeSolution(textView, end, solutionView, 81 * index);
    else improper = true;
    if (json) end = writeBytes(text, end, JSON_END);
    else if (status === UNIQUE) text[end++] = LINE_FEED;
    else end = writeBytes(text, end, WORDS[status]);
  }
  return { text: text.subarray(0, end), improper };
}
