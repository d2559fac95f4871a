import { engineFor } from '../../../src-shared/engines.ts';
import type { SnapshotWithAnswer, PuzzleFile } from '../../../src-shared/ipc/lab.ts';
import type { NamedFile } from '../../../src-shared/ipc/named-file.ts';
import * as trials from '../../../src-shared/lab/compare.ts';
import { RunGroup } from '../../../src-shared/lab/run-group.ts';
import type { Setup } from '../../../src-shared/lab/search.ts';
import { gridOf, gridStringOf, type GridString } from '../../../src-shared/puzzle/grid.ts';
import type { Level } from '../../../src-shared/puzzle/levels.ts';
import { CLASSIC_RULES } from '../../../src-shared/puzzle/rules.ts';
import type { Seed } from '../../../src-shared/random.ts';

const REPORT_EVERY_MS = 100;
const now = (): number => performance.now();

const engine = engineFor(CLASSIC_RULES);

interface Shown {
  readonly key: string;
  readonly group: RunGroup;
  readonly answer: GridString | null;
}

interface RunsAtStep {
  readonly setups: Setup[];
  readonly step: number;
}

/** The runs on show. They last until others are asked for, or the thread is ended. */
let current: Shown | undefined;

function answerTo(puzzle: GridString): GridString | null {
  const verdict = engine.verdictOf(gridOf(puzzle));
  if (verdict.status === 'multiple') return gridStringOf(verdict.solutions[0]);
  return verdict.status === 'unique' ? gridStringOf(verdict.solution) : null;
}

function shown(setups: Setup[]): Shown {
  const key = JSON.stringify(setups);
  if (current?.key !== key) {
    current = { key, group: new RunGroup(setups, now), answer: answerTo(setups[0].puzzle) };
  }
  return current;
}

export function seek({ setups, step }: RunsAtStep): SnapshotWithAnswer {
  const { group, answer } = shown(setups);
  return { ...group.seek(step), answer };
}

export const nextBacktrack = ({ setups, step }: RunsAtStep): number =>
  shown(setups).group.nextBacktrack(step);

export function compare(
  trial: trials.Trial,
  report: (soFar: trials.Comparison) => void,
): trials.Comparison {
  let reportedAt = now();
  return trials.compare(trial, now, (soFar) => {
    if (now() - reportedAt < REPORT_EVERY_MS) return;
    reportedAt = now();
    report(soFar);
  });
}

export async function generate(request: { level: Level; seed: Seed }): Promise<GridString> {
  const generator = await engine.loadGenerator();
  return gridStringOf(generator.generate(request).givens);
}

export async function read({ name, bytes }: NamedFile): Promise<PuzzleFile> {
  const { firstPuzzles } = await import('./first-puzzles.ts');
  return firstPuzzles(name, bytes);
}
