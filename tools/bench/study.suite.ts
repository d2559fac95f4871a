import { compare } from '../../src-shared/lab/compare.ts';
import { outcomeText } from '../../src-shared/lab/figure.ts';
import { ALGORITHM_ALIASES } from '../../src-shared/lab/ids.ts';
import { dataTable } from '../reference-data.ts';
import type { Row } from '../report.ts';
import { cpuMs } from './statistics.ts';

/** The mean nodes that aritrakar/sudoku-csp published, by short name and puzzle. */
export const PUBLISHED_NODES: Readonly<Record<string, Readonly<Record<string, number>>>> = {
  b: { easy: 388_242, medium: 7_710_000, hard: 245_000_000, evil: 448_000_000 },
  btfc: { easy: 4566, medium: 5328, hard: 237_808, evil: 2_990_000 },
  btfch: { easy: 815, medium: 2236, hard: 61_352, evil: 645_198 },
};

export const STUDY = { order: 'random', seed: 1, runs: 10, budget: 10_000_000_000 } as const;

export const figure = (value: number): string =>
  value.toLocaleString('en-GB', { maximumFractionDigits: value < 10 ? 2 : 0 });

/** Repeats the published study in full. That takes many minutes, so only with `--study`. */
export default function* study(flags: readonly string[]): Iterable<Row> {
  if (!flags.includes('--study')) {
    yield { name: 'The full study', measured: 'not run: ask for it with --study' };
    return;
  }
  for (const [alias, algorithm] of [...ALGORITHM_ALIASES].reverse()) {
    for (const { puzzle, label } of dataTable('puzzles/csp-study.tsv')) {
      const row = compare({ ...STUDY, puzzle, algorithm }, cpuMs);
      const name = `${alias}, ${label} (${outcomeText(row)})`;
      yield {
        name: `${name}: nodes`,
        measured: `${figure(row.nodes.mean)} ± ${figure(row.nodes.sd)}`,
        target: `published ${figure(PUBLISHED_NODES[alias][label])}`,
      };
      yield { name: `${name}: ms`, measured: `${figure(row.ms.mean)} ± ${figure(row.ms.sd)}` };
    }
  }
}
