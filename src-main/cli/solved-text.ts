import { solveMany, STATUSES } from '../../src-shared/solver/verdict.ts';
import { dataViewOf, LINE_FEED, writeGrid } from './grid-bytes.ts';
import type { Outcome } from './parallel/job.ts';

const UNIQUE = STATUSES.indexOf('unique');
const ZEROS = 0x30303030;

const WORDS = STATUSES.map((status) => Buffer.from(`${status}\n`));
const JSON_START = Buffer.from('{"puzzle":"');
const JSON_STATUSES = STATUSES.map((status) =>
  Buffer.from(`","status":"${status}${status === 'unique' ? '","solution":"' : ''}`),
);
const JSON_END = Buffer.from('"}\n');
const LONGEST_JSON = JSON_START.length + JSON_STATUSES[UNIQUE].length + JSON_END.length + 2 * 81;

/** As `writeGrid`, but quicker for having no blanks to look for. */
function writeSolution(text: DataView, at: number, cells: DataView, from: number): number {
  for (let cell = 0; cell < 80; cell += 4) {
    text.setInt32(at + cell, (cells.getInt32(from + cell, true) + ZEROS) | 0, true);
  }
  text.setInt32(at + 77, (cells.getInt32(from + 77, true) + ZEROS) | 0, true);
  return at + 81;
}

function writeBytes(text: Uint8Array, at: number, bytes: Uint8Array): number {
  text.set(bytes, at);
  return at + bytes.length;
}

/** Solves packed grids and words the verdicts, with no object or string for each. */
export function solvedText(cells: Uint8Array, form: 'lines' | 'json'): Outcome {
  const { statuses, solutions } = solveMany(cells);
  const json = form === 'json';
  const text = Buffer.allocUnsafeSlow(statuses.length * (json ? LONGEST_JSON : 82));
  const [puzzleView, solutionView, textView] = [cells, solutions, text].map(dataViewOf);
  let end = 0;
  let improper = false;
  for (let index = 0; index < statuses.length; index++) {
    const status = statuses[index];
    if (json) {
      end = writeGrid(textView, writeBytes(text, end, JSON_START), puzzleView, 81 * index);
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
