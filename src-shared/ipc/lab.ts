import * as v from 'valibot';
import type { Comparison } from '../lab/compare.ts';
import { ALGORITHM_IDS, HEURISTICS, ORDERS, type Heuristic } from '../lab/ids.ts';
import { LAB_LIMITS } from '../lab/limits.ts';
import type { Snapshot } from '../lab/run-group.ts';
import type { GridString } from '../puzzle/grid.ts';
import type { Message } from '../text/message.ts';
import { bytes, level, classicGrid, nothing, takes, text, wholeNumber } from './method.ts';
import { LARGEST_INPUT_BYTES } from './named-file.ts';

export interface PuzzleFile {
  readonly name: string;
  /** At least one. */
  readonly puzzles: readonly GridString[];
  /** What was left out, if anything was. */
  readonly remarks: readonly Message[];
}

export interface SnapshotWithAnswer extends Snapshot {
  /** A solution from the fast solver, for a run that has not found one. */
  readonly answer: GridString | null;
}

const seed = v.union([wholeNumber(0, Number.MAX_SAFE_INTEGER), text(100)]);

const heuristics: v.GenericSchema<readonly Heuristic[]> = v.pipe(
  v.array(v.picklist(HEURISTICS)),
  v.maxLength(HEURISTICS.length),
);

const setup = v.strictObject({
  puzzle: classicGrid,
  algorithm: v.picklist(ALGORITHM_IDS),
  heuristics: v.optional(heuristics),
  order: v.picklist(ORDERS),
  seed,
  budget: wholeNumber(1, LAB_LIMITS.budget),
});

const tableRow = v.pipe(v.array(v.union([text(400), v.number()])), v.maxLength(30));
const table = v.pipe(
  v.array(tableRow),
  v.maxLength(1 + LAB_LIMITS.puzzlesFromFile * ALGORITHM_IDS.length),
);

const runsAtStep = v.strictObject({
  setups: v.pipe(v.array(setup), v.minLength(1), v.maxLength(LAB_LIMITS.racers)),
  step: wholeNumber(0, Number.MAX_SAFE_INTEGER),
});

const LARGEST_CHART_BYTES = 2 ** 22;

export const labMethods = {
  'lab.seek': takes(runsAtStep).gives<SnapshotWithAnswer>(),
  'lab.nextBacktrack': takes(runsAtStep).gives<number>(),
  /** Ends the thread that holds the runs on show. */
  'lab.closeRuns': takes(nothing).gives(),
  'lab.compare': takes(
    v.strictObject({ ...setup.entries, runs: wholeNumber(1, LAB_LIMITS.runs) }),
  ).gives<Comparison>(),
  'lab.cancelComparison': takes(nothing).gives(),
  'lab.generate': takes(v.strictObject({ level, seed })).gives<GridString>(),
  'lab.openFile': takes(nothing).gives<PuzzleFile | null>(),
  'lab.read': takes(
    v.strictObject({ name: text(300), bytes: bytes(LARGEST_INPUT_BYTES) }),
  ).gives<PuzzleFile>(),
  /** Gives the name that it was saved under. */
  'lab.saveCsv': takes(table).gives<string | null>(),
  /** The name that the user chooses decides which of the two is saved. */
  'lab.saveChart': takes(
    v.strictObject({ svg: text(LARGEST_CHART_BYTES), png: bytes(LARGEST_CHART_BYTES) }),
  ).gives<string | null>(),
};

export interface LabEvents {
  /** How the comparison that is under way would stand if it were cancelled now. */
  'lab.progress': Comparison;
}
