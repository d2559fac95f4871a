import { engineFor } from '../../../src-shared/engines.ts';
import { Failure } from '../../../src-shared/failure.ts';
import { cellName } from '../../../src-shared/puzzle/cells.ts';
import type { Grid } from '../../../src-shared/puzzle/grid.ts';
import type { Layout } from '../../../src-shared/puzzle/layout.ts';
import type { Rules } from '../../../src-shared/puzzle/rules.ts';
import type { Status } from '../../../src-shared/puzzle/verdict.ts';
import type { PrintDoubt } from '../../../src-shared/scan/scan.ts';
import { english } from '../output/english.ts';
import { verdictSentence } from './verdict-text.ts';

/** `unclear`: the regions or cages, as they were read, describe no grid or cannot be settled. */
export async function verdictOnReading(
  givens: Grid,
  rules: Rules,
): Promise<{ status: Status | 'unclear'; sentence: string }> {
  try {
    const { status } = engineFor(rules).verdictOf(givens);
    return { status, sentence: verdictSentence(givens, status, rules) };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    const cause = await english(error.reason);
    return { status: 'unclear', sentence: `Part of the grid was hard to read. ${cause}` };
  }
}

function cellsOf(layout: Layout, doubt: PrintDoubt): string[] {
  const cells = doubt.kind === 'wall' ? doubt.cells : doubt.kind === 'sum' ? [doubt.cell] : [];
  return cells.map((cell) => cellName(layout, cell));
}

export const namedDoubt = (layout: Layout, doubt: PrintDoubt): object => ({
  kind: doubt.kind === 'wall' ? `${doubt.of}-wall` : doubt.kind,
  cells: cellsOf(layout, doubt),
  read: doubt.read,
  settled: doubt.settled,
});

export function printDoubtText(layout: Layout, doubt: PrintDoubt): string {
  const [cell, neighbour] = cellsOf(layout, doubt);
  const what =
    doubt.kind === 'wall'
      ? `the ${doubt.of} wall between ${cell} and ${neighbour}`
      : doubt.kind === 'sum'
        ? `the sum in ${cell}`
        : `the ${doubt.kind}`;
  return doubt.settled ? `${what} (corrected to fit the rules)` : what;
}
