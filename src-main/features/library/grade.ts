import { engineFor } from '../../../src-shared/engines.ts';
import type { EntryGrade } from '../../../src-shared/library.ts';
import { hardestAmong } from '../../../src-shared/logic/hardest.ts';
import { candidateGridOf } from '../../../src-shared/puzzle/candidate-grid.ts';
import { layoutFor } from '../../../src-shared/puzzle/board-text.ts';
import { gridOf } from '../../../src-shared/puzzle/grid.ts';
import { ALL_TECHNIQUE_IDS, type TechniqueId } from '../../../src-shared/puzzle/techniques.ts';
import { boardOf, type PuzzleKey } from './rows.ts';

/** Chains can take seconds to find, so evil puzzles get their level first and their rating later. */
export type Pass = 'levels' | 'chains';

export interface Graded extends PuzzleKey, Omit<EntryGrade, 'isFinal'> {
  /** Null where the puzzle is left for the pass with chains. */
  readonly techniques: readonly TechniqueId[] | null;
}

/** Results are handed over this often, so that they show, and little is lost at a quit. */
const SLICE_MS = 300;

async function graded(puzzle: PuzzleKey, pass: Pass): Promise<Graded> {
  const engine = engineFor(layoutFor(boardOf(puzzle)).rules);
  const grid = gridOf(puzzle.givens);
  const { status } = engine.verdictOf(grid);
  const unrated = { ...puzzle, status, rating: null, hardest: null };
  if (status !== 'unique') return { ...unrated, level: null, techniques: [] };
  const logic = await engine.loadLogic();
  if (pass === 'levels' && logic.levelOf(grid) === 'evil')
    return { ...unrated, level: 'evil', techniques: null };

  const { level, rating } = logic.rate(grid);
  const { steps } = logic.explain(candidateGridOf(engine.layout, grid, { unique: true }));
  const used = new Set(steps.map((step) => step.technique));
  const techniques = ALL_TECHNIQUE_IDS.filter((technique) => used.has(technique));
  const hardest = rating === null ? null : hardestAmong(engine.layout, techniques);
  return { ...puzzle, status, level, rating, hardest, techniques };
}

/** Grades the first of these puzzles, and as many more as there is time for. */
export async function gradeSome({
  puzzles,
  pass,
}: {
  puzzles: readonly PuzzleKey[];
  pass: Pass;
}): Promise<Graded[]> {
  const deadline = performance.now() + SLICE_MS;
  const grades: Graded[] = [];
  for (const puzzle of puzzles) {
    grades.push(await graded(puzzle, pass));
    if (performance.now() > deadline) break;
  }
  return grades;
}
