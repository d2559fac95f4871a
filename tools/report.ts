import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

/** One measured figure. `met` is left out where there is no target. */
export interface Row {
  readonly name: string;
  readonly measured: string;
  readonly target?: string;
  readonly met?: boolean;
}

/** The default export of a `*.suite.ts` file. It is given the command's `--flags`. */
export type Suite = (flags: readonly string[]) => Iterable<Row> | AsyncIterable<Row>;

const SUFFIX = '.suite.ts';

const tableRow = (...cells: string[]): string =>
  `| ${cells.map((cell, at) => cell.padEnd([58, 36, 22, 4][at])).join(' | ')} |`;

/**
 * Runs the folder's suites, or those named on the command line, and prints a Markdown table for
 * each. Returns the number of missed targets.
 */
export async function runSuites(folder: string): Promise<number> {
  const words = process.argv.slice(2);
  const flags = words.filter((word) => word.startsWith('--'));
  const asked = words.filter((word) => !word.startsWith('--'));
  const known = readdirSync(folder)
    .filter((file) => file.endsWith(SUFFIX))
    .map((file) => file.slice(0, -SUFFIX.length));
  const unknown = asked.find((name) => !known.includes(name));
  if (unknown) throw new Error(`There is no suite "${unknown}". Choose from: ${known.join(', ')}.`);

  let misses = 0;
  for (const name of asked.length > 0 ? asked : known) {
    const address = pathToFileURL(join(folder, name + SUFFIX)).href;
    const { default: suite } = (await import(address)) as { default: Suite };
    console.log(`\n${tableRow(name, 'Measured', 'Target', '')}\n${tableRow('-', '-', '-', '-')}`);
    for await (const { name, measured, target = '', met } of suite(flags)) {
      if (met === false) misses++;
      console.log(tableRow(name, measured, target, met === undefined ? '' : met ? 'ok' : 'MISS'));
    }
  }
  console.log(misses === 0 ? '\nNo target was missed.' : `\nTargets missed: ${misses}.`);
  return misses;
}
