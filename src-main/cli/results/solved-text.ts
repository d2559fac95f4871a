import { solveMany, STATUSES } from '../../../src-shared/classic/solver/verdict.ts';
import { dataViewOf } from '../../../src-shared/formats/bytes.ts';
import { writeGrid } from '../output/grid-bytes.ts';
import type { BatchResult } from '../parallel/job.ts';

const UNIQUE = STATUSES.indexOf('unique');

const WORDS = STATUSES.map((status) => Buffer.from(`${status}\n`));
const JSON_START = Buffer.from('{"puzzle":"');
const JSON_STATUSES = STATUSES.map((status) =>
  Buffer.from(`","status":"${status}${status === 'unique' ? '","solution":"' : ''}`),
);
const JSON_END = Buffer.from('"}\n');
const LONGEST_JSON = JSON_START.length + JSON_STATUSES[UNIQUE].length + JSON_END.length + 2 * 81;

function writeBytes(text: Uint8Array, at: number, bytes: Uint8Array): number {
  text.set(bytes, at);
  return at + bytes.length;
}

/** Solves packed grids and words the verdicts, with no string for each. */
export function solvedText(cells: Uint8Array, form: 'lines' | 'json'): BatchResult {
  const { statuses, solutions } = solveMany(cells, 'lines');
  const improper = STATUSES.some((_, status) => status !== UNIQUE && statuses.includes(status));
  const json = form === 'json';
  if (!json && !improper) return { text: solutions };

  const text = Buffer.allocUnsafeSlow(statuses.length * (json ? LONGEST_JSON : 82));
  const [puzzleView, textView] = [cells, text].map(dataViewOf);
  let end = 0;
  for (let index = 0; index < statuses.length; index++) {
    const status = statuses[index];
    const line = solutions.subarray(82 * index, 82 * index + (json ? 81 : 82));
    if (json) {
      end = writeGrid(textView, writeBytes(text, end, JSON_START), puzzleView, 81 * index);
      end = writeBytes(text, end, JSON_STATUSES[status]);
      if (status === UNIQUE) end = writeBytes(text, end, line);
      end = writeBytes(text, end, JSON_END);
    } else end = writeBytes(text, end, status === UNIQUE ? line : WORDS[status]);
  }
  return { text: text.subarray(0, end), improper };
}
