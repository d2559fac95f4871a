import { digitsOf, maskOf } from '../grid/candidates.ts';
import { CELLS } from '../grid/cells.ts';
import { gridOf, type Grid } from '../grid/grid.ts';
import { inGuise, randomGuise, type Guise } from '../grid/guise.ts';
import { Failure } from '../failure.ts';
import { createRandom, shuffled, type Random, type Seed } from '../random.ts';
import { explain } from './explain.ts';
import { easiestStep } from './ladder.ts';
import { afterStep, positionOf, type Position } from './position.ts';
import BANK from './practice-bank.json' with { type: 'json' };
import { Sheet } from './sheet.ts';
import { stallsOf } from './stalls.ts';
import type { Step } from './step.ts';
import { TECHNIQUES, type TechniqueId } from './techniques.ts';

export interface Practice {
  /** A puzzle with one solution. */
  readonly givens: Grid;
  /** Part of the way through it, where the technique is the easiest step. */
  readonly position: Position;
  readonly step: Step;
}

const SINGLES: readonly TechniqueId[] = ['full-house', 'hidden-single', 'naked-single'];

/** The first point in a puzzle's solution where the technique is the next step. */
function firstNeed(givens: Grid, technique: TechniqueId): Position | undefined {
  if (SINGLES.includes(technique)) {
    let position = positionOf(givens, { unique: true });
    for (const step of explain(position, TECHNIQUES[technique].level).steps) {
      if (step.technique === technique) return position;
      position = afterStep(position, step);
    }
    return undefined;
  }
  for (const { position, step } of stallsOf(givens)) {
    if (step.technique === technique) return position;
  }
  return undefined;
}

function disguised({ grid, candidates, unique }: Position, guise: Guise): Position {
  const moved = new Uint16Array(81);
  for (const cell of CELLS) {
    moved[guise.cells[cell]] = maskOf(
      digitsOf(candidates[cell]).map((digit) => guise.digits[digit]),
    );
  }
  return { grid: inGuise(grid, guise), candidates: moved, unique };
}

/** A puzzle of the bank in a random guise, if the ladder still needs the technique for it. */
export function practiceFrom(
  givens: Grid,
  technique: TechniqueId,
  random: Random,
): Practice | undefined {
  const need = firstNeed(givens, technique);
  if (!need) return undefined;
  const guise = randomGuise(random);
  const position = disguised(need, guise);
  const step = easiestStep(new Sheet(position));
  return step?.technique === technique
    ? { givens: inGuise(givens, guise), position, step }
    : undefined;
}

/** A fresh position in which a technique is the next step; the same for the same seed. */
export function practicePosition(technique: TechniqueId, seed: Seed): Practice {
  const random = createRandom(`${technique} ${seed}`);
  // A guise can reorder two equally easy steps, and the next puzzle then serves.
  for (const line of shuffled<string>(BANK[technique], random)) {
    const practice = practiceFrom(gridOf(line), technique, random);
    if (practice) return practice;
  }
  throw new Failure('internal', `There is no position to practise ${TECHNIQUES[technique].name}.`);
}
