import { hintRequestAt, reviewOf, type PlayedGame, type Review } from '../history/review.ts';
import { candidateGridOf } from '../puzzle/candidate-grid.ts';
import type { Logic, Practice } from '../puzzle/engine.ts';
import { gridOf } from '../puzzle/grid.ts';
import { ALL_TECHNIQUE_IDS, type TechniqueId } from '../puzzle/techniques.ts';

/** A point in a game where the player did not see the easiest step. */
export interface StuckPoint {
  readonly technique: TechniqueId;
  /** Counted as the review does. */
  readonly frame: number;
  readonly reason: 'stall' | 'hint';
}

/** What a finished game says about the player's techniques. */
export interface GameLessons {
  /** Those that the puzzle needed, and that the player got past without stalling or help. */
  readonly used: readonly TechniqueId[];
  /** The first point for each technique, the hardest technique first. */
  readonly stuck: readonly StuckPoint[];
}

/** With more wrong digits than this, the game may have been won by trial and error. */
const MOST_MISTAKES = 2;

/** The position after so many moves, less any wrong digits, and its easiest step. */
export function practiceAt(
  logic: Logic,
  { record }: PlayedGame,
  frame: number,
  { layout, frames }: Review,
): Practice | undefined {
  if (frame >= frames.length) return undefined;
  const request = hintRequestAt(layout, frames[frame], record.solution);
  const hint = logic.nextHint(request);
  if (hint.kind !== 'step') return undefined;
  const position = { grid: request.grid, candidates: hint.candidates, unique: true };
  return { rules: record.rules, givens: gridOf(record.givens), position, step: hint.step };
}

function stuckPoints(logic: Logic, game: PlayedGame, review: Review): StuckPoint[] {
  // A hint that only took out a wrong digit says nothing about a technique.
  const hinted = review.hints.filter((frame) => review.frames[frame - 1].wrong.length === 0);
  const points = [
    ...hinted.map((frame) => ({ frame: frame - 1, reason: 'hint' as const })),
    ...review.stalls.map(({ frame }) => ({ frame, reason: 'stall' as const })),
  ].flatMap((point) => {
    const technique = practiceAt(logic, game, point.frame, review)?.step.technique;
    return technique ? { ...point, technique } : [];
  });
  return ALL_TECHNIQUE_IDS.toReversed().flatMap(
    (id) => points.find(({ technique }) => technique === id) ?? [],
  );
}

/** Whether the record shows every point at which the player was helped. */
const isOwnWork = ({ record }: PlayedGame, { mistakes, hints }: Review): boolean =>
  record.status === 'won' &&
  !record.replay &&
  !record.help.includes('head-start') &&
  (hints.length > 0 || !record.help.includes('hint')) &&
  mistakes.length <= MOST_MISTAKES;

export function lessonsOfGame(logic: Logic, game: PlayedGame): GameLessons {
  const review = reviewOf(game);
  const stuck = stuckPoints(logic, game, review);
  if (!isOwnWork(game, review)) return { used: [], stuck };
  const start = candidateGridOf(review.layout, gridOf(game.record.givens), { unique: true });
  const needed = new Set(logic.explain(start).steps.map(({ technique }) => technique));
  for (const { technique } of stuck) needed.delete(technique);
  return { used: [...needed], stuck };
}
