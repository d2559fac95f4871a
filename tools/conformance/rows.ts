import { MissingData } from '../reference-data.ts';
import type { Row, Rows } from '../report.ts';

export const allOf = (name: string, passed: number, total: number): Row => ({
  name,
  measured: `${passed} of ${total}`,
  better: 'higher',
  target: 'all',
  met: total > 0 && passed === total,
});

export const noneOf = (name: string, failed: number, total: number): Row => ({
  name,
  measured: `${failed} of ${total}`,
  better: 'lower',
  target: 'none',
  met: total > 0 && failed === 0,
});

/** With a target, if there is one, in per cent. */
export function shareOf(
  name: string,
  count: number,
  total: number,
  better: 'higher' | 'lower',
  target?: number,
): Row {
  const percent = (100 * count) / total;
  const row = { name, measured: `${count} of ${total} (${percent.toFixed(2)}%)`, better };
  if (target === undefined) return row;
  return better === 'higher'
    ? { ...row, target: `at least ${target}%`, met: percent >= target }
    : { ...row, target: `at most ${target}%`, met: percent <= target };
}

/** The rows of each part in turn. A part whose data is absent is skipped, and the others run. */
export async function* whereDataIsPresent(...parts: (() => Rows)[]): AsyncGenerator<Row> {
  for (const part of parts) {
    try {
      yield* part();
    } catch (error) {
      if (!(error instanceof MissingData)) throw error;
      yield { name: error.set, measured: 'no data', skipped: error.message };
    }
  }
}
