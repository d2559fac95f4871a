import { gridStringOf, type GridString } from '../puzzle/grid.ts';
import { recipeOf } from '../puzzle/kinds.ts';
import type { Rules } from '../puzzle/rules.ts';
import { kindName } from '../text/kinds.ts';
import { message, type Message } from '../text/message.ts';
import { streamPuzzles, type Chunks } from './read.ts';
import { problem, unpacked, type Reading, type ReadPuzzle } from './reading.ts';

interface CollectOptions<Kept> {
  readonly mostPuzzles: number;
  readonly mostProblems: number;
  /** What to keep of a puzzle. It is called in input order, for the first `mostPuzzles` only. */
  readonly keep: (puzzle: ReadPuzzle, index: number) => Kept;
  /** Reads on to the end, only to count. Otherwise it stops at the first puzzle too many. */
  readonly countAll?: boolean;
  /** Otherwise a puzzle that is not classic 9×9 is a problem that names its kind. */
  readonly takesVariants?: boolean;
}

/** A problem in the plain form that is sent between processes. */
export interface ProblemText {
  readonly message: Message;
  readonly nearMiss?: GridString;
  readonly nearMissRules?: Rules;
}

/** Each count is of all that was read, so it exceeds its list if anything was left out. */
export interface Collected<Kept> {
  readonly puzzles: readonly Kept[];
  readonly puzzleCount: number;
  readonly problems: readonly ProblemText[];
  readonly problemCount: number;
}

function classicOnly(reading: Reading): Reading {
  if (reading.kind === 'problem' || !reading.rules) return reading;
  const { line, rules } = reading;
  return problem(message('variant.classicOnly', { line, kind: kindName(recipeOf(rules)) }), line);
}

/** The first puzzles and problems of an input of any size. */
export async function collectPuzzles<Kept>(
  chunks: Chunks,
  {
    mostPuzzles,
    mostProblems,
    keep,
    countAll = false,
    takesVariants = false,
  }: CollectOptions<Kept>,
): Promise<Collected<Kept>> {
  const puzzles: Kept[] = [];
  const problems: ProblemText[] = [];
  const found = { puzzles, puzzleCount: 0, problems, problemCount: 0 };
  for await (const batch of streamPuzzles(chunks)) {
    for (const read of unpacked(batch)) {
      const reading = takesVariants ? read : classicOnly(read);
      if (reading.kind === 'problem') {
        if (++found.problemCount > mostProblems) continue;
        const { message, nearMiss, nearMissRules } = reading;
        problems.push({ message, nearMiss: nearMiss && gridStringOf(nearMiss), nearMissRules });
      } else if (++found.puzzleCount <= mostPuzzles) {
        puzzles.push(keep(reading, puzzles.length));
      } else if (!countAll) {
        return found;
      }
    }
  }
  return found;
}
