import { gridStringOf } from '../../puzzle/grid.ts';
import { t } from '../../text/index.ts';
import { readPuzzles } from '../read.ts';
import type { Reading, ReadPuzzle } from '../reading.ts';

export const summaryOf = (reading: Reading) =>
  reading.kind === 'puzzle' ? gridStringOf(reading.givens) : t(reading.message);

const whole = (input: string | string[] | Uint8Array) =>
  Array.isArray(input) ? input.join('\n') : input;

/** Each puzzle's givens, or each problem's message. */
export const read = async (input: string | string[] | Uint8Array) =>
  (await readPuzzles(whole(input))).map(summaryOf);

export async function readOne(input: string | string[]): Promise<ReadPuzzle> {
  const readings = await readPuzzles(whole(input));
  const [first] = readings;
  if (readings.length === 1 && first.kind === 'puzzle') return first;
  throw new Error(`Expected one puzzle, but read:\n${readings.map(summaryOf).join('\n')}`);
}

export async function nearMissOf(input: string | string[]) {
  const [first] = await readPuzzles(whole(input));
  return first.kind === 'problem' && first.nearMiss ? gridStringOf(first.nearMiss) : undefined;
}
