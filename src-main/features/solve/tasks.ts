import { EMPTY_GRID_STRING } from '../../../src-shared/classic/grid.ts';
import { findSlides } from '../../../src-shared/classic/solver/slides.ts';
import { findTypos } from '../../../src-shared/classic/solver/typos.ts';
import { undecidedCells } from '../../../src-shared/classic/solver/undecided.ts';
import { verdictOf } from '../../../src-shared/classic/solver/verdict.ts';
import type { ParsedPuzzle } from '../../../src-shared/formats/reading.ts';
import {
  EMPTY_DRAFT,
  type Contents,
  type Draft,
  type Examination,
} from '../../../src-shared/ipc/solve.ts';
import { candidatesOf } from '../../../src-shared/puzzle/candidates.ts';
import { gridOf, gridStringOf, type GridString } from '../../../src-shared/puzzle/grid.ts';
import { CLASSIC } from '../../../src-shared/puzzle/layout.ts';

const PUZZLES_OFFERED = 60;
const PROBLEMS_SHOWN = 5;

export function examine(givens: GridString): Examination {
  const grid = gridOf(givens);
  const start = performance.now();
  const verdict = verdictOf(grid);
  const ms = performance.now() - start;
  if (verdict.status === 'unique') {
    return { ms, status: 'unique', solution: gridStringOf(verdict.solution) };
  }
  const typos = { ...findTypos(grid), slides: findSlides(grid) };
  if (verdict.status !== 'multiple') return { ms, ...typos, ...verdict };
  const [solution] = verdict.solutions;
  const cells = undecidedCells(grid, solution);
  return { ms, ...typos, status: 'multiple', solution: gridStringOf(solution), cells };
}

/** Loads the solver, so that the first Solve does not wait for it. */
export function warmUp(): void {
  verdictOf(gridOf(EMPTY_GRID_STRING));
}

function draftOf({ givens, placed, notes, notesAreCandidates, name = '' }: ParsedPuzzle): Draft {
  const draft = { ...EMPTY_DRAFT, givens: gridStringOf(givens), name: name.slice(0, 300) };
  if (placed) draft.answers = gridStringOf(placed);
  if (notes) draft.notes = [...notes];
  if (notes && notesAreCandidates) {
    const possible = candidatesOf(
      CLASSIC,
      givens.map((given, cell) => given || (placed?.[cell] ?? 0)),
    );
    draft.ruledOut = Array.from(possible, (mask, cell) => mask & ~notes[cell]);
  }
  return draft;
}

export async function read(bytes: Uint8Array): Promise<Contents> {
  const { collectPuzzles } = await import('../../../src-shared/formats/collect.ts');
  return collectPuzzles([bytes], {
    mostPuzzles: PUZZLES_OFFERED,
    mostProblems: PROBLEMS_SHOWN,
    keep: draftOf,
    countAll: true,
  });
}
