import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

/** One measured figure. `met` is left out where there is no target. */
export interface Row {
  readonly name: string;
  readonly measured: string;
  readonly target?: string;
  readonly met?: boolean;
  /** Which way is better, for a figure that is the same on every run and so can be recorded. */
  readonly better?: 'higher' | 'lower';
  /** Why nothing was measured. */
  readonly skipped?: string;
}

export type Rows = Iterable<Row> | AsyncIterable<Row>;

/** The default export of a `*.suite.ts` file. It is given the command's `--flags`. */
export type Suite = (flags: readonly string[]) => Rows;

const SUFFIX = '.suite.ts';

const tableRow = (...cells: string[]): string =>
  `| ${cells.map((cell, at) => cell.padEnd([58, 36, 22, 4][at])).join(' | ')} |`;

/**
 * Runs the folder's suites, or those named on the command line, prints a Markdown table for each,
 * and returns all the rows. `judge` gives each row the result that ends its line.
 */
export async function runSuites<Judged extends Row & { readonly result: string }>(
  folder: string,
  judge: (suite: string, measure: () => Rows) => AsyncIterable<Judged>,
): Promise<Judged[]> {
  const words = process.argv.slice(2);
  const flags = words.filter((word) => word.startsWith('--'));
  const asked = words.filter((word) => !word.startsWith('--'));
  const known = readdirSync(folder)
    .filter((file) => file.endsWith(SUFFIX))
    .map((file) => file.slice(0, -SUFFIX.length));
  const unknown = asked.find((name) => !known.includes(name));
  if (unknown) throw new Error(`There is no suite "${unknown}". Choose from: ${known.join(', ')}.`);

  const rows: Judged[] = [];
  for (const name of asked.length > 0 ? asked : known) {
    const address = pathToFileURL(join(folder, name + SUFFIX)).href;
    const { default: suite } = (await import(address)) as { default: Suite };
    console.log(`\n${tableRow(name, 'Measured', 'Target', '')}\n${tableRow('-', '-', '-', '-')}`);
    for await (const row of judge(name, () => suite(flags))) {
      console.log(tableRow(row.name, row.measured, row.target ?? '', row.result));
      rows.push(row);
    }
  }
  return rows;
}
