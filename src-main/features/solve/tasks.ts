import { engineFor } from '../../../src-shared/engines.ts';
import { boardTextOf } from '../../../src-shared/formats/board-text.ts';
import type { ParsedPuzzle } from '../../../src-shared/formats/reading.ts';
import type { PuzzlesInFile, Examination } from '../../../src-shared/ipc/solve.ts';
import { digitsIn } from '../../../src-shared/puzzle/board-state.ts';
import { layoutFor, unpackBoard, type BoardText } from '../../../src-shared/puzzle/board-text.ts';
import { candidatesOf } from '../../../src-shared/puzzle/candidates.ts';
import { gridOf, gridStringOf } from '../../../src-shared/puzzle/grid.ts';
import { CLASSIC } from '../../../src-shared/puzzle/layout.ts';
import { rulesProblems } from '../../../src-shared/puzzle/rules-problems.ts';

export { grade } from './grade.ts';

const PUZZLES_OFFERED = 60;
const PROBLEMS_SHOWN = 5;

export async function examine(puzzle: BoardText): Promise<Examination> {
  const layout = layoutFor(puzzle);
  const grid = gridOf(puzzle.givens);
  // No engine takes an impossible sum.
  if (rulesProblems(layout.rules).length > 0) {
    const { findTypos } = await import('../../../src-shared/variants/killer-slips/find.ts');
    return { ms: 0, status: 'unsolvable', ...findTypos(layout, grid) };
  }
  const engine = engineFor(layout.rules);
  const start = performance.now();
  const verdict = engine.verdictOf(grid);
  const ms = performance.now() - start;
  if (verdict.status === 'unique') {
    return { ms, status: 'unique', solution: gridStringOf(verdict.solution) };
  }
  const diagnosis = await engine.loadDiagnosis();
  const typos = diagnosis.findTypos(grid);
  if (verdict.status !== 'multiple') return { ms, ...typos, ...verdict };
  const [solution] = verdict.solutions;
  const cells = diagnosis.undecidedCells(grid, solution);
  return { ms, ...typos, status: 'multiple', solution: gridStringOf(solution), cells };
}

/** Loads the solver, so that the first Solve does not wait for it. */
export function warmUp(): void {
  engineFor(CLASSIC.rules).verdictOf(new Uint8Array(CLASSIC.cells.length));
}

/** Where a file lists candidates, those that it leaves out are ruled out. */
function withRuledOut(puzzle: ParsedPuzzle): BoardText {
  const text = boardTextOf(puzzle);
  const { notes, notesAreCandidates } = puzzle;
  if (!notes || !notesAreCandidates) return text;
  const possible = candidatesOf(layoutFor(text), digitsIn(unpackBoard(text)));
  return { ...text, ruledOut: Array.from(possible, (mask, cell) => mask & ~notes[cell]) };
}

export async function read(bytes: Uint8Array): Promise<PuzzlesInFile> {
  const { collectPuzzles } = await import('../../../src-shared/formats/collect.ts');
  return collectPuzzles([bytes], {
    mostPuzzles: PUZZLES_OFFERED,
    mostProblems: PROBLEMS_SHOWN,
    keep: withRuledOut,
    countAll: true,
    takesVariants: true,
  });
}
