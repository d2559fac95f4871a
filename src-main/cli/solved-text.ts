import { solveMany, STATUSES } from '../../src-shared/solver/verdict.ts';
import type { Outcome } from './parallel/job.ts';

/** Where a line's grids go, within its fixed text; -1 for a grid that it lacks. */
interface Template {
  readonly bytes: Uint8Array;
  readonly puzzle: number;
  readonly solution: number;
}

const PUZZLE = 'P'.repeat(81);
const SOLUTION = 'S'.repeat(81);
const UNIQUE = STATUSES.indexOf('unique');

const templateOf = (line: string): Template => ({
  bytes: Buffer.from(`${line}\n`),
  puzzle: line.indexOf(PUZZLE),
  solution: line.indexOf(SOLUTION),
});

const TEMPLATES = {
  lines: STATUSES.map((status) => templateOf(status === 'unique' ? SOLUTION : status)),
  json: STATUSES.map((status) => {
    const solution = status === 'unique' ? SOLUTION : undefined;
    return templateOf(JSON.stringify({ puzzle: PUZZLE, status, solution }));
  }),
};

const viewOf = (bytes: Uint8Array): DataView =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** Writes a grid four cells at a time. `.` is two below `0`, so each blank loses two. */
function writeGrid(cells: DataView, from: number, text: DataView, to: number): void {
  for (let cell = 0; cell < 81; cell += 4) {
    const at = Math.min(cell, 77);
    const digits = cells.getInt32(from + at, true);
    const blanks = ~(digits + 0x0f0f0f0f) & 0x10101010;
    text.setInt32(to + at, digits + 0x30303030 - (blanks >> 3), true);
  }
}

/** Solves packed grids straight into bytes: a string for each would cost as much as solving it. */
export function solvedText(cells: Uint8Array, form: 'lines' | 'json'): Outcome {
  const { statuses, solutions } = solveMany(cells);
  const templates = TEMPLATES[form];
  const text = new Uint8Array(statuses.length * templates[UNIQUE].bytes.length);
  const [puzzleView, solutionView, textView] = [cells, solutions, text].map(viewOf);
  let length = 0;
  let improper = false;
  for (let index = 0; index < statuses.length; index++) {
    const { bytes, puzzle, solution } = templates[statuses[index]];
    text.set(bytes, length);
    if (puzzle >= 0) writeGrid(puzzleView, 81 * index, textView, length + puzzle);
    if (solution >= 0) writeGrid(solutionView, 81 * index, textView, length + solution);
    else improper = true;
    length += bytes.length;
  }
  return { text: text.subarray(0, length), improper };
}
