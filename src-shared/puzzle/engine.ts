import type { CandidateGrid } from './candidate-grid.ts';
import type { Cell } from './cells.ts';
import type { Typos } from './fix.ts';
import type { Grid, Puzzle } from './grid.ts';
import type { Hint, HintRequest } from './hint.ts';
import type { Layout } from './layout.ts';
import type { Level } from './levels.ts';
import type { AskedLevel, PuzzleRequest } from './puzzle-request.ts';
import type { Rules } from './rules.ts';
import type { Step } from './step.ts';
import type { TechniqueId } from './techniques.ts';
import type { Verdict } from './verdict.ts';

/** All that can be worked out about the puzzles of one set of rules. */
export interface Engine {
  readonly layout: Layout;
  /** The levels that puzzles of these rules come in. */
  readonly levels: readonly Level[];
  /** Whether a grid is a proper puzzle, and if not, why not. A full valid grid is `unique`. */
  verdictOf(grid: Grid): Verdict;
  /** These three are loaded when first asked for, so a verdict waits for none of them. */
  loadLogic(): Promise<Logic>;
  loadGenerator(): Promise<PuzzleGenerator>;
  loadDiagnosis(): Promise<Diagnosis>;
}

/** What to tell about clues that are no proper puzzle. */
interface Diagnosis {
  findTypos(grid: Grid): Typos;
  /** The cells that hold another digit in some other solution than this one. */
  undecidedCells(givens: Grid, solution: Grid): Cell[];
}

/** Solving as a person does. Givens must be proved to have one solution. */
export interface Logic {
  levelOf(givens: Grid): Level;
  rate(givens: Grid): Rating;
  /** The hardest technique that `explain` uses. Null for a full grid. */
  hardestIn(givens: Grid, ceiling?: Level): TechniqueId | null;
  /** A whole solution by the easiest step each time, with no technique above the ceiling. */
  explain(position: CandidateGrid, ceiling?: Level): Explanation;
  /** Every use of a technique in a position, none applied. */
  usesOf(position: CandidateGrid, technique: TechniqueId): Step[];
  nextHint(request: HintRequest): Hint;
}

export interface Generated<Asked extends AskedLevel = AskedLevel> extends Puzzle {
  readonly rules: Rules;
  readonly level: Asked;
}

export interface PuzzleGenerator {
  /**
   * A proper puzzle, the same for the same request. Throws an `invalid` Failure for a request that
   * cannot be met, and a `budget` one for a puzzle too rare to find.
   */
  generate<Asked extends AskedLevel>(request: PuzzleRequest<Asked>): Generated<Asked>;
  /** The puzzle of a day, written `YYYY-MM-DD`. */
  dailyPuzzle(date: string, level: Level): Generated<Level>;
}

export interface Rating {
  readonly level: Level;
  /** On Sudoku Explainer's scale. Null, like `ratedBy`, where logic does not finish. */
  readonly rating: number | null;
  /** The step that the rating rests on. Explainer has its own order, so a hint may never use it. */
  readonly ratedBy: TechniqueId | null;
}

export interface Explanation {
  readonly steps: readonly Step[];
  /** False where logic ran out. */
  readonly solved: boolean;
}

export interface Practice {
  readonly rules: Rules;
  /** A puzzle with one solution. */
  readonly givens: Grid;
  /** Part of the way through it, where the technique is the easiest step. */
  readonly position: CandidateGrid;
  readonly step: Step;
}
