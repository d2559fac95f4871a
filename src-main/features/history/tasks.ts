import { engineFor } from '../../../src-shared/engines.ts';
import { hintRequestAt, reviewOf, type PlayedGame } from '../../../src-shared/history/review.ts';
import { candidateGridOf } from '../../../src-shared/puzzle/candidate-grid.ts';
import { gridOf } from '../../../src-shared/puzzle/grid.ts';
import type { Hint } from '../../../src-shared/puzzle/hint.ts';
import { ALL_TECHNIQUE_IDS, type TechniqueId } from '../../../src-shared/puzzle/techniques.ts';

export async function easiestMoves(game: PlayedGame): Promise<Hint[]> {
  const logic = await engineFor(game.record.rules).loadLogic();
  const { layout, frames, stalls } = reviewOf(game);
  return stalls.map(({ frame }) =>
    logic.nextHint(hintRequestAt(layout, frames[frame], game.record.solution)),
  );
}

export async function techniquesNeeded({
  rules,
  givens,
}: PlayedGame['record']): Promise<TechniqueId[]> {
  const engine = engineFor(rules);
  const logic = await engine.loadLogic();
  const { steps } = logic.explain(candidateGridOf(engine.layout, gridOf(givens), { unique: true }));
  return ALL_TECHNIQUE_IDS.filter((id) => steps.some(({ technique }) => technique === id));
}
