import type { Row, Rows } from '../report.ts';

/** What each row of a suite last measured, by the row's name. */
export type Records = Readonly<Partial<Record<string, string>>>;

export interface JudgedRow extends Row {
  readonly result: string;
  readonly failed: boolean;
}

/** `3 of 4 (75%)` is 0.75. A plain number is itself. */
function valueOf(figure: string): number {
  const share = /^(\d+) of (\d+)/.exec(figure);
  return share ? Number(share[1]) / Number(share[2]) : Number(figure);
}

function judged(row: Row, recorded: string | undefined): JudgedRow {
  const pass = (result: string): JudgedRow => ({ ...row, result, failed: false });
  const fail = (reason: string): JudgedRow => ({ ...row, result: `FAIL: ${reason}`, failed: true });
  const missed = row.met === false;
  if (row.skipped) return pass('skipped');
  if (!row.better) return missed ? fail('misses its target') : pass('ok');
  if (recorded === undefined) return fail('no figure is recorded');

  const gain = (valueOf(row.measured) - valueOf(recorded)) * (row.better === 'higher' ? 1 : -1);
  if (gain === 0) return pass(missed ? 'misses its target, as recorded' : 'ok');
  if (gain > 0) {
    return pass(`${missed ? 'misses its target, but ' : ''}beats the recorded ${recorded}`);
  }
  return fail(`worse than the recorded ${recorded}`);
}

/** A row fails if it is worse than its record, has none, or is recorded and no longer measured. */
export async function* againstRecords(rows: Rows, records: Records): AsyncGenerator<JudgedRow> {
  const unmeasured = new Set(Object.keys(records));
  let complete = true;
  for await (const row of rows) {
    unmeasured.delete(row.name);
    if (row.skipped) complete = false;
    yield judged(row, records[row.name]);
  }
  if (!complete) return;
  for (const name of unmeasured) {
    yield { name, measured: '', result: 'FAIL: recorded, but not measured', failed: true };
  }
}
